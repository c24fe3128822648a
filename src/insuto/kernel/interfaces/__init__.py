"""What a game may offer beyond its rules: to the bots, to learners and to the lab."""
