"""What a table can be doing. It is in one mode at a time."""
