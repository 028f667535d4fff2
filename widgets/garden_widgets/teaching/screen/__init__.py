"""A lesson as widgets."""
