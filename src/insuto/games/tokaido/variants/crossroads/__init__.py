"""The expansion Crossroads, which the option `crossroads` turns on. It is laid out as a game is."""
