"""The lesson, the hints and the rule reference of Tinners' Trail."""
