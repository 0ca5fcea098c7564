"""Notes: Markdown files with no `toml` block."""
