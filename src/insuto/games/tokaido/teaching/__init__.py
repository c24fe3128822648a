"""The lesson, the reference and the advice for Tokaido."""
