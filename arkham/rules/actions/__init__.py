"""Taking actions: what they cost, the basic ones, and the tests that three of them make."""
