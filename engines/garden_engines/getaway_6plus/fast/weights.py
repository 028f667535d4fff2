"""The expert's weights, in the order of `expert_kernel.features`. `learning.py` prints them."""

WEIGHTS = (-4.81, 0.77, 0.12, -1.46, 1.2, 0.86, 0.39, 0.08, 0.25, 1.01, 0.11)
