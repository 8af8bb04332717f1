"""A home for each keyword that acts in play. Each is read through `values.has_keyword`, so can be gained or lost."""
