"""What each choice of a game with Crossroads is worth to a bot, without looking ahead.

No rating reads a card that the player cannot see. Using an amulet is rated as the best move that
it leads to, less what keeping it is worth.
"""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.bot import move_ratings as base
from insuto.games.tokaido.bot.weights import Weights
from insuto.games.tokaido.rules import position as steps
from insuto.games.tokaido.rules.components import INN, ROAD
from insuto.games.tokaido.rules.move_table import NO_MEAL, NO_PANORAMA, PURCHASES
from insuto.games.tokaido.rules.position import Pawn, Position
from insuto.games.tokaido.rules.road import OPEN, obstacle
from insuto.games.tokaido.rules.setup import traveller_kept
from insuto.games.tokaido.variants.crossroads.bot.values import Values
from insuto.games.tokaido.variants.crossroads.bot.weights import CrossroadsWeights
from insuto.games.tokaido.variants.crossroads.rules import components as c
from insuto.games.tokaido.variants.crossroads.rules import position as new_steps
from insuto.games.tokaido.variants.crossroads.rules.amulets import AmuletDecision
from insuto.games.tokaido.variants.crossroads.rules.move_table import TAKE_NOTHING, USE_NOTHING
from insuto.games.tokaido.variants.crossroads.rules.purchases import devoted_coins, meals_with
from insuto.games.tokaido.variants.crossroads.rules.road import needs_friendship
from insuto.games.tokaido.variants.crossroads.rules.stacks import TakeCard
from insuto.games.tokaido.variants.crossroads.rules.turn import has_both_actions

SPACES_LOOKED_AT_FOR_VITALITY: Final = 2


class CrossroadsStops(base.Stops):
    def __init__(self, own: Values) -> None:
        self.own: Final = own

    def worth(self, weights: Weights, position: Position, pawn: Pawn, space: int) -> float:
        if pawn is self.own.pawn:
            return self.own.stop(space)
        return Values(weights, self.own.extra, position, pawn, False).stop(space)


def rate(
    weights: Weights, extra: CrossroadsWeights, position: Position, moves: list[int]
) -> list[float]:
    """What some legal moves are worth to the actor."""
    values = Values(weights, extra, position, position.pawns[position.actor], True)
    step, use = position.pending(), position.moves.crossroads.use
    if position.step == steps.WALK:
        return _walks(values, moves)
    ratings: list[float] = []
    for move in moves:
        if use.has(move):
            ratings.append(_amulet(values, move - use.first))
        else:
            ratings.append(_choice(values, move - step.first, position.crossroads.paying_with))
    return ratings


def _walks(values: Values, moves: list[int]) -> list[float]:
    position, here = values.position, values.pawn.space
    step = position.pending()
    assert isinstance(step, AmuletDecision)
    spaces = step.own_choices(position)
    walks = base.walks(values.weights, position, spaces, CrossroadsStops(values))
    for number, space in enumerate(spaces):
        if needs_friendship(position, space):
            walks[number] = walks[number] - values.keeping(space, c.FRIENDSHIP)
    ratings: list[float] = []
    for move in moves:
        if position.moves.go.has(move):
            ratings.append(walks[spaces.index(move - step.first)])
        else:
            ratings.append(max(walks) + values.roll(here, 0, 1) - values.keeping(here, c.FORTUNE))
    return ratings


def _amulet(values: Values, amulet: int) -> float:
    if amulet == USE_NOTHING:
        return 0.0
    pawn = values.pawn
    keeping = values.keeping(pawn.space, amulet)
    if amulet == c.VITALITY:
        return values.extra.extra_turn * _next_stop(values) - keeping
    if amulet == c.HEALTH:
        return values.actions(pawn.space, pawn.coins, True) - keeping
    return max([_choice(values, each, amulet) for each in _paid_for(values, amulet)]) - keeping


def _next_stop(values: Values) -> float:
    """The best of the next few spaces for a pawn that leads."""
    position, space, best = values.position, values.pawn.space, 0.0
    for _ in range(SPACES_LOOKED_AT_FOR_VITALITY):
        space += position.options.direction
        if ROAD[space] == INN:
            break
        if obstacle(position, values.pawn, space) == OPEN:
            best = max(best, values.stop(space))
    return best


def _paid_for(values: Values, amulet: int) -> list[int]:
    """The choices that would be left after showing Devotion or Hospitality."""
    position = values.position
    step = position.pending()
    if position.step == steps.EAT:
        return meals_with(position, amulet)
    if position.step == new_steps.CHOOSE_ACTION:
        return [c.BATHHOUSE]
    if isinstance(step, TakeCard):
        return [step.first_card + card for card in step.affordable(position)]
    assert isinstance(step, AmuletDecision)
    return step.own_choices(position)[1:]  # All but the empty purchase.


def _choice(values: Values, choice: int, amulet: int) -> float:
    """A choice of any verb but `go` and `use`, made with an amulet shown or with `NO_AMULET`."""
    position, pawn = values.position, values.pawn
    step, devoted = position.step, amulet == c.DEVOTION
    pending = position.pending()
    if step == new_steps.CHOOSE_ACTION:
        return _action(values, choice) + (values.donated(c.BATHHOUSE_PRICE) if devoted else 0.0)
    if isinstance(pending, TakeCard):
        if choice == TAKE_NOTHING:
            return 0.0
        card = choice - pending.first_card
        return _card(values, card) + (values.donated(pending.price(card)) if devoted else 0.0)
    if step == steps.BUY_SOUVENIRS:
        purchase = PURCHASES[choice]
        gift = values.donated(devoted_coins(pawn, purchase)) if devoted else 0.0
        return values.purchase(purchase) + gift
    if step == steps.EAT:
        if choice == NO_MEAL:
            return 0.0
        cost = 0 if amulet == c.HOSPITALITY else pawn.traveller.meal_cost(choice)
        return values.meal(choice, cost) + (values.donated(cost) if devoted else 0.0)
    if step == steps.DONATE:
        return values.donation(pawn.space, choice)
    if step == new_steps.OFFER_WAGER:
        return values.roll(pawn.space, c.INN_STAKE, c.INN_STAKE) if choice == c.GAMBLE else 0.0
    if step == steps.KEEP_TILE:
        return values.extra.travellers.get(traveller_kept(position, choice).id, 0.0)
    if step in (steps.GUIDE_PANORAMA, steps.INN_PANORAMA) and choice != NO_PANORAMA:
        return values.panorama(choice)
    if step == steps.MOVE_NEUTRAL:
        return base.neutral_move(values.weights, position, choice, CrossroadsStops(values))
    return base.choice_worth(values.weights, position, choice)


def _action(values: Values, action: int) -> float:
    if action == c.NO_ACTION:
        return 0.0
    position, space = values.position, values.pawn.space
    first_of_two = not position.crossroads.actions and has_both_actions(position)
    second = values.second_action(space, action) if first_of_two else 0.0
    return values.action(space, action) + second


def _card(values: Values, card: int) -> float:
    step, space = values.position.step, values.pawn.space
    if step == new_steps.TAKE_LEGEND:
        return values.legend(space, card)
    if step == new_steps.TAKE_AMULET:
        return values.amulet(space, card) + values.coins(space, -c.AMULET_PRICE)
    return values.calligraphy(space, card, True) + values.buying_calligraphy(space)
