"""Reading and validating a file."""
