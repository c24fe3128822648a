"""Setting up, and the start of each round: prices and the development display."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import ORES, ROUND_MODIFIER, SUPPLY
from insuto.games.tinners_trail.rules.position import NOWHERE, ROLL_PRICE, STOCK, Position
from insuto.games.tinners_trail.rules.time_track import begin_actions
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Draw


class DrawOrder(Draw[Position]):
    """TT-14."""

    def bag(self, game: Position) -> list[int]:
        return [seat for seat in range(game.players) if seat not in game.order]

    def make(self, game: Position, choice: int) -> None:
        game.order += (choice,)
        if game.narrating:
            game.emit("ordered", "TT-14", seat=choice, order=len(game.order))
        if len(game.order) == game.players:
            _stock_next(game)


class Roll(Draw[Position]):
    """TT-7: the three dice, always rolled together."""

    def bag(self, game: Position) -> list[int]:
        return game.board.throws

    def choices(self, game: Position) -> list[int]:
        return game.board.every_roll.copy()

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        return None  # Only rolls that the dice can show have a move.


class Stock(Roll):
    """TT-15."""

    def make(self, game: Position, choice: int) -> None:
        area, dice, ground = game.area, game.board.rolls[choice], game.ground
        printed = game.board.areas[area]
        ground.add_ore(area, printed.tin + dice[0], printed.copper + dice[1])
        ground.water[area] = dice[2]
        if game.narrating:
            tell_contents(game, "stocked", "TT-15", dice, [printed.tin, printed.copper, 0])
        _stock_next(game)


def tell_contents(game: Position, key: str, rule: str, dice: list[int], changes: list[int]) -> None:
    """Report a roll for the area in hand, with what was added to each die."""
    area, ground = game.area, game.ground
    cubes = [ground.tin[area], ground.copper[area], ground.water[area]]
    game.emit(key, rule, area=game.area_id(area), dice=dice.copy(), changes=changes, cubes=cubes)


def _stock_next(game: Position) -> None:
    for area in game.board.stocked:
        if area > game.area:
            game.area = area
            game.draw(STOCK)
            return
    game.area = NOWHERE
    begin_round(game)


def begin_round(game: Position) -> None:
    if game.narrating:
        game.emit("round", "TT-16", round=game.round + 1)
    game.draw(ROLL_PRICE)


def last_price_modifier(game: Position, ore: int, round: int) -> int:
    """TT-18, TT-68: a price at either end of its table is pulled back in the next round."""
    if round == 0:
        return 0
    before, table = game.prices[2 * (round - 1) + ore], game.board.price_tables[ore].prices
    return (1 if before == table[0] else 0) - (1 if before == table[-1] else 0)


class RollPrice(Roll):
    """TT-17 to TT-19, and then the display of TT-20 to TT-23."""

    def make(self, game: Position, choice: int) -> None:
        ore, dice = len(game.prices) % 2, game.board.rolls[choice]
        modifier = ROUND_MODIFIER[game.round] + last_price_modifier(game, ore, game.round)
        total = dice[0] + dice[1] + dice[2] + modifier
        price = game.board.price_tables[ore].price(total)
        game.price_rolls += (choice,)
        game.prices += (price,)
        if game.narrating:
            game.emit(
                "priced",
                "TT-17",
                ore=ORES[ore],
                dice=dice.copy(),
                modifier=modifier,
                total=total,
                price=price,
            )
        if len(game.prices) % 2 == 0:
            game.display[:] = SUPPLY[game.round]
            game.stacks = tuple(sorted(game.board.stacks[: game.round + 1]))
            begin_actions(game)
