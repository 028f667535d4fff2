"""The expert's weights, in the order of `expert_kernel.features`. `learning.py` prints them."""

WEIGHTS = (0.0, -1.73, 0.17, -1.08, 1.55, 0.61, 0.39, 0.07, 0.22, 0.92, 0.09)
