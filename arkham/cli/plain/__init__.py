"""Playing by numbered options, in any terminal or through a pipe."""
