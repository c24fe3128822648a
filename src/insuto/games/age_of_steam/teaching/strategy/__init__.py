"""The habits that a study compares, what it found, and the words of the strategy lesson."""
