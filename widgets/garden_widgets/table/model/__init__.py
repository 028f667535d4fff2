"""A game in play, and the state of the page that shows it."""
