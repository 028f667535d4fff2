"""Scenes, and the ways to show them. Nothing here knows any one game."""
