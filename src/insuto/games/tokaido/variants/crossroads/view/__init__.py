"""What Crossroads adds to a view and to the previews of moves."""
