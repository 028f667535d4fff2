"""The ports, as each place that the product runs in provides them."""
