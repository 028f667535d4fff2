"""The expert's weights, in the order of `judge_kernel`'s names. `tuning.py` prints them."""

WEIGHTS = (
    0.192,
    0.449,
    0.194,
    0.96,
    0.601,
    0.522,
    6.8,
    0.145,
    0.183,
    0.894,
    1.157,
    1.69,
    1.262,
    1.236,
    0.157,
    0.007,
    0.015,
    2.791,
    0.654,
    0.233,
)
