"""Someone's own bot, loaded from a file and run in a process of its own."""
