"""The mathematics of the lessons. Each problem follows from a set-up, by the rules."""
