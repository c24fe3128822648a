"""A move's name, as the first line of a hint."""

from __future__ import annotations

from insuto.games.viticulture.rules.components import COLOURS
from insuto.games.viticulture.rules.position import Position
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason

COLOUR_OF = {colour[0]: colour for colour in COLOURS}


def name(position: Position, move: int) -> Event:
    key, values = _wording(position.text(move).split(), position.task.effect.step)
    return reason(f"move-{key}", position.rule(), **values)


def _token(text: str) -> dict[str, object]:
    return {"colour": COLOUR_OF[text[0]], "wine": COLOUR_OF[text[0]], "value": int(text[1])}


def _wording(words: list[str], step: str) -> tuple[str, dict[str, object]]:
    match words:
        case [*_, "done"]:
            return "decline" if step == "answer" else "done", {}
        case ["place" | "plan", action, *rest]:
            worker = "grande" if "grande" in rest else "regular"
            return "bonus" if "bonus" in rest else "place", {"action": action, "worker": worker}
        case ["choose", label, number]:
            return "choose", {"choice": f"{label}-{number}"}
        case ["wake" | "shift", row]:
            return "wake", {"row": int(row), "perk": row}
        case ["invite" | "pick", *decks]:
            return "draw", {"deck": decks}
        case ["sell" | "buy" as verb, "field", field]:
            return f"{verb}-field", {"field": int(field)}
        case ["harvest", field]:
            return "harvest", {"field": int(field)}
        case ["plant" | "uproot" | "lift" | "swap" as verb, card, field]:
            return verb.replace("lift", "swap"), {"card": card, "field": int(field)}
        case ["make", *grapes]:
            sums = [sum(int(g[1]) for g in grapes if g[0] == letter) for letter in "rw"]
            key = ("make-one", "make-blush", "make-sparkling")[len(grapes) - 1]
            return key, _token(grapes[0]) | {"red": sums[0], "white": sums[1]}
        case ["spend", kind, token]:
            return f"spend-{kind}", _token(token)
        case ["sell" | "grape" | "age" | "deliver" as verb, token]:
            return verb, _token(token)
        case ["name", seat]:
            return "name", {"seat": int(seat) - 1}
        case ["pass"] | ["inherit" | "planned", _] | ["recall", "grande"]:
            return "-".join(words), {}
        case _:
            noun = {"keep": "parent", "build": "structure", "recall": "action"}.get(words[0])
            return words[0], {noun or "card": words[1]}
