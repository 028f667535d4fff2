"""Arboretum in arrays and compiled kernels, tested against the readable rules."""
