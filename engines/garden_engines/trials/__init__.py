"""A question that can be tried many times, and its results. Nothing here knows any one game."""
