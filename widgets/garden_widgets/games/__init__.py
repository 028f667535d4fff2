"""A folder for each game: its art, words and panels."""
