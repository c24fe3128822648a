"""The conformance checks, which play a game and test that it keeps the kernel's contract."""

from insuto.lab.conformance.checks import MAX_MOVES, check_game, setups

__all__ = ["MAX_MOVES", "check_game", "setups"]
