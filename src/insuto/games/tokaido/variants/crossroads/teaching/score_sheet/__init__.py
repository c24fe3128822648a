"""What Crossroads adds to the score sheet, and its wording."""
