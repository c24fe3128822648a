"""The built-in maps. Each folder holds a `map.json`, and hooks if the map changes a rule."""
