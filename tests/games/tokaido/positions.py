"""Sets up Tokaido positions. Seats are A, B, C, D and E, as in the rule sheet's examples."""

import insuto
from insuto.games.tokaido.rules import components as c
from insuto.games.tokaido.rules.turn import next_turn

A, B, C, D, E = range(5)
NEUTRAL = 2
TOKAIDO = insuto.game("tokaido")
CARDS = {"meals": c.MEALS, "souvenirs": c.SOUVENIRS, "encounters": c.ENCOUNTERS}


def at_first_inn(players=3, **options):
    """Everyone at the first inn with 7 coins and no power. A leaves first, then B, and so on."""
    state = TOKAIDO.start(players, initiation=True, **options)
    for pawn in [*range(1, players + 1), *(["neutral"] if players == 2 else [])]:
        state.play(f"queue {pawn}")
    return state


def pawns_at(*spaces, players=None, **options):
    """Pawns on these spaces, which they reached in seat order."""
    state = at_first_inn(players or len(spaces), **options)
    for number, (pawn, space) in enumerate(zip(state.pawns, spaces, strict=True)):
        pawn.space = space
        pawn.slot = spaces[:number].count(space)
    next_turn(state)
    return state


def give(state, seat, traveller=None, **holdings):
    """Hand a player things without taking them from the piles."""
    pawn = state.pawns[seat]
    if traveller:
        pawn.traveller = {each.id: each for each in state.options.travellers}[traveller]
    for name, value in holdings.items():
        if name in CARDS:
            setattr(pawn, name, tuple(CARDS[name].index(card) for card in value.split()))
        elif name in c.PANORAMAS:
            pawn.panoramas[c.PANORAMAS.index(name)] = value
        else:
            setattr(pawn, name, value)
    return state


def draw(state, kind, cards):
    for card in cards.split():
        state.play(f"{kind} {card}")
    return state


def odds(state):
    return {state.text(move).split()[1]: share for move, share in state.chances()}


def player(state, seat):
    return state.view(seat)["players"][seat]


def coins_and_points(state, seat):
    """A player's coins and points."""
    return player(state, seat)["coins"], state.scores()[seat]


def finish(state):
    """Walk everyone straight to the end, eating nothing."""
    while state.actor != insuto.OVER:
        state.apply(state.legal_moves()[0 if state.actor == insuto.CHANCE else -1])
    return state


def near_the_end(players, **options):
    return pawns_at(*range(53, 53 - max(players, 3), -1), players=players, **options)
