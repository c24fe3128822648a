"""The rules that Crossroads adds, and the steps of the base game that it changes."""
