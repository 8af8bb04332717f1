"""`arkham parlour`."""
