"""What a seat is shown: the typed view, and a preview of each move."""
