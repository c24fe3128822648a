"""Rust Belt, which is played by the base rules and so needs only its map file."""
