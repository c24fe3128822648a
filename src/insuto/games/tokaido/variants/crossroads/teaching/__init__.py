"""The hints, the score sheet and the card lists of Crossroads. Its wording is the game's."""
