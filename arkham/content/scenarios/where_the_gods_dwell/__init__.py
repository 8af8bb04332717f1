"""Where the Gods Dwell, the last scenario of The Dream-Quest."""
