"""Case files: a position, steps and expectations in YAML, carried out on the test table."""
