"""The rules. No input or output: the clock and randomness are passed in."""
