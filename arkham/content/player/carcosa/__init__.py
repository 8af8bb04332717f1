"""Player cards of The Path to Carcosa."""
