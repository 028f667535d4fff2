"""The sampler: build coins, dice, spinners and bags, and experiment with them."""
