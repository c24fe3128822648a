"""Pictures of a state for a terminal or a notebook."""
