"""The working behind every probability on the page."""
