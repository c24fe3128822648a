"""Japan: track crosses narrow water at a price, and two actions are weaker."""
