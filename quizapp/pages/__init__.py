"""What is shown, laid out as lines: the same in the app and in print."""
