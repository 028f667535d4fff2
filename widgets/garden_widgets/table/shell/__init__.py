"""Joins the mode on show to the surface, the store and the scheduler."""
