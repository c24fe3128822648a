"""Reading, writing and replaying `.insuto` records."""
