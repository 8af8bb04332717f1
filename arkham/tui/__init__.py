"""The full-screen interface. It decides no rule, and sees only views, the log and decisions."""
