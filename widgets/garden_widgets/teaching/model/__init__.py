"""Questions, plans and a student’s work."""
