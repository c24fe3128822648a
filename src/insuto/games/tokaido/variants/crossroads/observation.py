"""The blocks that Crossroads adds to an observation."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.position import ENDED, Pawn, Position
from insuto.games.tokaido.variants.crossroads.rules.components import (
    ACTIONS,
    DIE_FACES,
    FULL_STACK,
    NO_AMULET,
    STACK_SIZE,
)
from insuto.games.tokaido.variants.crossroads.rules.position import (
    CHOOSE_ACTION,
    OFFER_WAGER,
    TAKE_AMULET,
    TAKE_CALLIGRAPHY,
)
from insuto.games.tokaido.variants.crossroads.rules.secret_stack import (
    LOOK,
    RETURN,
    TAKE,
    SecretStack,
)
from insuto.kernel.bit_sets import size
from insuto.kernel.interfaces.observer import Layout, Rows

STACK_SCALES: Final = dict.fromkeys(["cherry", "bathhouse", "amulet", "calligraphy"], STACK_SIZE)
TURN_FLAGS: Final = {"used_fortune": 1, "used_health": 1, "bought_amulet": 1}
PLAYER_SCALES: Final = dict.fromkeys(
    ["cherry_trees", "bathhouses", "amulet_count", "calligraphy_count", "encounter_stops"],
    STACK_SIZE,
)


class HandBlocks:
    def __init__(self, layout: Layout, name: str) -> None:
        self.counts: Final = layout.add_numbers(name, PLAYER_SCALES)
        self.legends: Final = layout.add(f"{name}.legends", STACK_SIZE)
        self.amulets: Final = layout.add(f"{name}.amulets", STACK_SIZE)
        self.calligraphy: Final = layout.add(f"{name}.calligraphy", STACK_SIZE)

    def write(self, position: Position, pawn: Pawn, own: bool, out: Rows) -> None:
        crossroads, extras = position.crossroads, pawn.extras
        amulets = crossroads.amulets.hands[pawn.seat]
        calligraphy = crossroads.calligraphy.hands[pawn.seat]
        counts = [
            extras.cherry_trees,
            extras.bathhouses,
            size(amulets),
            size(calligraphy),
            extras.encounter_stops,
        ]
        out.numbers(self.counts, counts)
        out.count_tuple(self.legends, extras.legends)
        if own:
            out.mark_members(self.amulets, amulets)
        elif crossroads.paying_with != NO_AMULET and pawn is position.pawn:
            out.mark(self.amulets, crossroads.paying_with)
        if own or position.step == ENDED:
            out.mark_members(self.calligraphy, calligraphy)


class CrossroadsBlocks:
    """What the view shows of the expansion."""

    def __init__(self, layout: Layout, players: int) -> None:
        self.step: Final = layout.add("extra_step", OFFER_WAGER + 1 - CHOOSE_ACTION)
        self.stacks: Final = layout.add_numbers("stacks", STACK_SCALES)
        self.legends: Final = layout.add("stacks.legends", STACK_SIZE)
        self.looking_at: Final = layout.add("looking_at", 2 * STACK_SIZE)
        self.actions: Final = layout.add("turn.actions", len(ACTIONS), 2)
        self.flags: Final = layout.add_numbers("turn", TURN_FLAGS)
        self.paying_with: Final = layout.add("turn.paying_with", STACK_SIZE)
        self.die: Final = layout.add("die", max(DIE_FACES) + 1)
        self.hands: Final = [HandBlocks(layout, f"player{n}") for n in range(players)]

    def write(self, position: Position, seat: int | None, out: Rows) -> None:
        crossroads = position.crossroads
        amulets, calligraphy = crossroads.amulets.left, crossroads.calligraphy.left
        out.mark(self.step, position.step - CHOOSE_ACTION)
        left = [crossroads.cherry_trees, crossroads.bathhouses, size(amulets), size(calligraphy)]
        out.numbers(self.stacks, left)
        out.mark_members(self.legends, crossroads.legends)
        if seat == position.pawn.seat and position.step == TAKE_AMULET:
            out.mark_members(self.looking_at, amulets)
        if seat == position.pawn.seat and position.step == TAKE_CALLIGRAPHY:
            out.mark_members(self.looking_at, calligraphy, STACK_SIZE)
        for index, action in enumerate(crossroads.actions):
            out.put(self.actions, action, index + 1)
        out.numbers(
            self.flags, [crossroads.used_fortune, crossroads.used_health, crossroads.bought_amulet]
        )
        out.mark(self.paying_with, crossroads.paying_with)
        out.mark(self.die, crossroads.die)
        for pawn in position.player_pawns():
            self.hands[out.place_of(pawn.seat)].write(position, pawn, pawn.seat == seat, out)


class PossibleCards:
    """Where the cards of a secret stack may be, going by what the seat has seen."""

    def __init__(self, layout: Layout, name: str, players: int) -> None:
        self.in_stack: Final = layout.add(f"stacks.possible_{name}", STACK_SIZE)
        self.in_hands: Final = [
            layout.add(f"player{n}.possible_{name}", STACK_SIZE) for n in range(players)
        ]

    def write(self, stack: SecretStack, seat: int | None, out: Rows) -> None:
        left = in_stack = FULL_STACK
        in_hands, held = [0] * out.players, [0] * out.players
        for operation in stack.history:
            kind, who = operation.kind, operation.seat
            card = 0 if kind == LOOK else 1 << operation.card
            if kind in (TAKE, RETURN):
                left ^= card
                held[who] += 1 if kind == TAKE else -1
            if kind == LOOK:
                if who == seat:
                    in_stack, in_hands = left, [cards & ~left for cards in in_hands]
            elif kind == TAKE and who != seat:
                in_hands[who] |= in_stack
            else:
                in_hands = [cards & ~card for cards in in_hands]
                if kind == RETURN:
                    in_stack |= card
                    in_hands[who] = in_hands[who] if held[who] else 0
                else:
                    in_stack &= ~card
                    in_hands[who] |= card
        out.mark_members(self.in_stack, in_stack)
        for holder, cards in enumerate(in_hands):
            out.mark_members(self.in_hands[out.place_of(holder)], cards)
