"""The built-in boards, with a folder for each, and the reader of any board's data file."""
