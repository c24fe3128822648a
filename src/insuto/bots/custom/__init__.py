"""Custom bots: a user's class, loaded from a file and run in a process of its own."""
