"""How a finished game came out, and where each of its rounds began."""

from __future__ import annotations

from insuto.kernel.history import History
from insuto.kernel.state import CHANCE
from insuto.teach.errors import coach_of
from insuto.teach.types import GameResult, RoundStart


def result_of(history: History) -> GameResult:
    end = history.state
    game, state = end.setup.game, history.origin.clone()
    coach = coach_of(game)
    rounds: list[RoundStart] = []
    out_in: list[int | None] = [None] * end.players
    for at, entry in enumerate(history.entries):
        if entry.actor != CHANCE and not entry.forced:
            number = coach.round_of(state)
            if number > (rounds[-1]["round"] if rounds else 0):
                rounds.append({"round": number, "at": at if rounds else 0})
        state.apply(entry.move)
        for seat in coach.bankrupt(state):
            out_in[seat] = out_in[seat] or (rounds[-1]["round"] if rounds else 1)
    return {
        "scores": end.scores(),
        "places": end.places(),
        "sources": [dict(each) for each in game.analysis().sources(end.view(None))],
        "bankrupt_in": out_in,
        "automa": coach.automa_points(end),
        "round_name": coach.round_name,
        "rounds": rounds,
    }
