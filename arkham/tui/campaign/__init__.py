"""A campaign, between its games."""
