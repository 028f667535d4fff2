"""What can be asked of any game: its catalogue of questions, real data and tournaments."""
