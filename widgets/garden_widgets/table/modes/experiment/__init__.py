"""Trials of any question, beside the theory."""
