"""The static site: how it is built, and in `runtime.py` what runs in its worker."""
