"""One file for each screen. Rules live in the core, never here."""
