"""The solo game, played against the Automa."""
