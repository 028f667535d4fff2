"""HTML made from a view model."""
