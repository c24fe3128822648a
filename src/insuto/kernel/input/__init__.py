"""Text and data files as people type and save them."""
