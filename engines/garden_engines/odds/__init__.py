"""Solving, simulating and intervals. Nothing here knows any one game."""
