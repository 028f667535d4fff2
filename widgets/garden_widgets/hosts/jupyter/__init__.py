"""The ports in a Jupyter kernel, for JupyterLab and Voila alike."""
