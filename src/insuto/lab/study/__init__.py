"""Balance studies: playing or reading games, their statistics, and the HTML report."""
