"""What the server keeps: classes, their work, and every game in progress."""
