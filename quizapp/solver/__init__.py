"""The restricted process that runs the code in question files."""
