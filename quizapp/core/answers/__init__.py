"""Reading and grading what is typed, with one module for each kind of ask."""
