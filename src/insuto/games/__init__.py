"""The games, one folder each. They are found through the `insuto.games` entry point."""
