"""The one table at which every game is played. Nothing here knows any one game."""
