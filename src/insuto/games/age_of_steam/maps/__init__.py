"""The built-in maps, a folder each. docs/contribute/adding-a-map.md says what a folder holds."""
