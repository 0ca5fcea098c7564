"""The log's events, and all that follows from them: checks, Learned, review and plans."""
