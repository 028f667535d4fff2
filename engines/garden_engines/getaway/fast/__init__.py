"""Getaway as arrays, for solving and bulk simulation."""
