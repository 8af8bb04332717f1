"""A Thousand Shapes of Horror, scenario II-B of The Dream-Eaters."""
