"""Locations and enemies of The Gathering. The scenario itself is not playable."""
