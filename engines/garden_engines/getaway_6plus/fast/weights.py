"""The expert's weights, in the order of `expert_kernel.features`. `learning.py` prints them."""

WEIGHTS = (-3.0, 0.0, 0.0, -1.0, 2.0, 0.0, 0.5, 0.1, 0.1, 1.0, 0.0)
