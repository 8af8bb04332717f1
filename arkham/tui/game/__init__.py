"""The game screen and its panels."""
