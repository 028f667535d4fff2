"""A game looked back on: what was luck, and what was skill."""
