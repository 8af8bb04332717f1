"""`arkham campaign`."""
