"""Speed and memory, as ratios to a bare Textual app in the same run: `make benchmark`."""
