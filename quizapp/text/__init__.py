"""Markdown, maths and charts, laid out as lines of terminal text."""
