"""Sets up positions of Tokaido with Crossroads."""

from insuto.games.tokaido.variants.crossroads.rules import components as x
from insuto.games.tokaido.variants.crossroads.rules.secret_stack import TAKE
from tests.games.tokaido import positions as base
from tests.games.tokaido.positions import A


def at(*spaces, **options):
    """Pawns with 7 coins on these spaces. By default three wait at the first inn, A to move."""
    if not spaces:
        return base.at_first_inn(options.pop("players", 3), crossroads=True, **options)
    return base.pawns_at(*spaces, crossroads=True, **options)


def give(state, seat, traveller=None, *, amulets="", calligraphy="", legends="", **holdings):
    """Hand a player things. The expansion's cards leave their stacks."""
    crossroads, extras = state.crossroads, state.pawns[seat].extras
    for name in amulets.split():
        crossroads.amulets.apply(TAKE, seat, x.AMULETS.index(name))
    for name in calligraphy.split():
        crossroads.calligraphy.apply(TAKE, seat, x.CALLIGRAPHIES.index(name))
    for name in legends.split():
        crossroads.legends ^= 1 << x.LEGENDS.index(name)
        extras.legends += (x.LEGENDS.index(name),)
    for name in ("cherry_trees", "bathhouses"):
        count = holdings.pop(name, 0)
        setattr(extras, name, getattr(extras, name) + count)
        setattr(crossroads, name, getattr(crossroads, name) - count)
    return base.give(state, seat, traveller, **holdings)


def alone(traveller=None, **holdings):
    """A has these things and is far behind the others, who wait at the first middle inn."""
    return give(at(0, 14, 14), A, traveller, **holdings)


def at_inn(traveller=None, menu="dango soba fugu unagi", options=None, **holdings):
    """A is the first to reach the first middle inn, and this menu has been drawn."""
    state = give(at(**(options or {})), A, traveller, **holdings)
    state.play("go 14")
    return base.draw(state, "meal", menu)


def cards(state, seat, viewer="owner"):
    """A player's cards of the expansion, as their owner or another seat sees them."""
    return state.view(seat if viewer == "owner" else viewer)["crossroads"]["players"][seat]


def stacks(state):
    return state.view(None)["crossroads"]["stacks"]


def step(state):
    return state.view(None)["step"]


def donated(state, seat=A):
    return state.view(None)["pawns"][seat]["donated"]


def source(state, seat, name):
    return base.player(state, seat)["sources"][name]


def finish(state):
    """Walk everyone straight to the end, eating nothing and using no amulet."""
    while state.legal_moves():
        texts = [state.text(move) for move in state.legal_moves()]
        state.play([text for text in texts if text[:3] != "use" or text == "use nothing"][-1])
    return state
