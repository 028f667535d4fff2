"""The ports in a browser's worker. They are plain Python: `static/worker/` drives them."""
