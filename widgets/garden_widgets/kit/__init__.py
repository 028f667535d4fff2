"""What games, the table and the lessons are built from: presenters, commands and the ports."""
