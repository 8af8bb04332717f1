"""Dream On!: tell a dream together against the clock, and then remember it."""
