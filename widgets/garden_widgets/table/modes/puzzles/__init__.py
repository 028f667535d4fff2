"""Puzzles: which move is best, and guess the chance."""
