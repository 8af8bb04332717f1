"""Pieces that many cards share."""
