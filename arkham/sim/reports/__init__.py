"""A run's results: as data, and as a page that the terminal and HTML each draw in their own way."""
