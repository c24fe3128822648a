"""The score sheet's further fields, and the laying out of the expansion's cards."""

from __future__ import annotations

from collections import Counter

from insuto.games.tokaido.rules.position import Pawn, Position
from insuto.games.tokaido.variants.crossroads.rules import components as c
from insuto.games.tokaido.variants.crossroads.rules.secret_stack import TAKE
from insuto.kernel.input.form import Entries, Field, numbered

# Objects of one sort score alike, so one card stands for both.
LEGEND_OF = {name: c.LEGEND_SORT.index(sort) for sort, name in enumerate(c.SORTS)}
ARRIVALS = ["last", "last-but-one", "earlier"]  # TX-55


def fields() -> list[Field]:
    counts = numbered(range(c.STACK_SIZE + 1))
    sorts = {sort: f"sort-{sort}" for sort in LEGEND_OF}
    cards = {name: f"calligraphy-{name}" for name in c.CALLIGRAPHIES}
    arrivals = {name: f"score-arrival.{name}" for name in ARRIVALS}
    return [
        Field("cherries", "TX-20", "choice", choices=counts, default="0"),
        Field("bathhouses", "TX-21", "choice", choices=counts, default="0"),
        Field("legends", "TX-40", "pieces", choices=sorts),
        Field("calligraphy", "TX-50", "pieces", choices=cards),
        Field("coins", "TX-52", needed=True, on_request=True),
        Field("arrival", "TX-55", "choice", choices=arrivals, needed=True, on_request=True),
        Field("stops", "TX-71", needed=True, on_request=True, most=30),
    ]


def lay_out(position: Position, entries: Entries) -> None:
    """Give each player the expansion's cards, and refuse more than the box holds."""
    pawns = position.player_pawns()
    for pawn in pawns:
        _lay_out_cards(position, pawn, entries)
    for field, count in (
        ("cherries", sum(pawn.extras.cherry_trees for pawn in pawns)),
        ("bathhouses", sum(pawn.extras.bathhouses for pawn in pawns)),
    ):
        if count > c.STACK_SIZE:
            entries.refuse(field, None, "score-stack", "TX-1", count=count, most=c.STACK_SIZE)
    sorts = Counter(c.LEGEND_SORT[card] for pawn in pawns for card in pawn.extras.legends)
    for sort, count in sorts.items():
        if count > (most := c.LEGEND_SORT.count(sort)):
            values = {"sort": c.SORTS[sort], "count": count, "most": most}
            entries.refuse("legends", None, "score-legends.box", "TX-1", **values)


def _lay_out_cards(position: Position, pawn: Pawn, entries: Entries) -> None:
    seat, extras, stack = pawn.seat, pawn.extras, position.crossroads.calligraphy
    extras.cherry_trees = int(entries.choice("cherries", seat))
    extras.bathhouses = int(entries.choice("bathhouses", seat))
    extras.legends = tuple(LEGEND_OF[sort] for sort in entries.pieces("legends", seat))
    for name in entries.pieces("calligraphy", seat):
        if stack.allows(TAKE, seat, card := c.CALLIGRAPHIES.index(name)):
            stack.apply(TAKE, seat, card)
        else:
            entries.refuse("calligraphy", seat, "score-calligraphy.twice", "TX-1", calligraphy=name)
    if stack.holds(seat, c.FORESIGHT):
        pawn.coins = entries.number("coins", seat)
    if stack.holds(seat, c.PATIENCE):
        after = ARRIVALS.index(entries.choice("arrival", seat) or ARRIVALS[-1])
        pawn.slot = position.options.pawns - 1 - after
    if pawn.traveller.encounter_points:
        # A stop may bring no card, or with Health two, so the cards give only a first guess.
        given = entries.given_number("stops", seat)
        extras.encounter_stops = (
            len(pawn.encounters) + stack.count(seat) if given is None else given
        )
