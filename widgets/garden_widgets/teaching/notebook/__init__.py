"""Runs a lesson’s notebook, to find its steps and parts."""
