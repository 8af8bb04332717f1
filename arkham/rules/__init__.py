"""The Rules Reference. Nothing here names a card or a scenario."""
