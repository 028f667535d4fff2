"""Real results, typed or uploaded: text is split into rows, and columns are given roles."""
