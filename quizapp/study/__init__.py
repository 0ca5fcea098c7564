"""Study sessions: the bank, the rules and the log put together for either interface."""
