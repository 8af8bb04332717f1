"""Random play under every check, for hypothesis and for `arkham fuzz`."""
