"""The page that scores a game played with real cards."""
