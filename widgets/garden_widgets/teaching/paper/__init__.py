"""A lesson as pages to print."""
