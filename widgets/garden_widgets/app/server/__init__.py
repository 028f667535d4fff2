"""The pages under Voila and under Jupyter’s server."""
