"""Player cards of the Return To boxes."""
