"""Drawing the locations and their connections."""
