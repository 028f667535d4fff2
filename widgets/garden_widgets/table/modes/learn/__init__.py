"""Walkthroughs: a game taught on the table, one scripted step at a time."""
