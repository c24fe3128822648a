"""Age of Steam, by Martin Wallace. Comments cite the rule ids that the table shows."""
