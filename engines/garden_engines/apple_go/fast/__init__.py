"""Apple Go as arrays: the solver and the simulator."""
