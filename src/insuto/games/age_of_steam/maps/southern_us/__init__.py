"""Southern U.S.: cotton goes from the towns to the ports, and war comes in round 4."""
