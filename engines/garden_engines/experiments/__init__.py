"""Questions, trials and their results. Nothing here knows any one game."""
