"""What the actions and cards of Crossroads are worth to one pawn, in points."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.bot import move_ratings as base
from insuto.games.tokaido.bot.weights import Weights
from insuto.games.tokaido.rules import components as stops
from insuto.games.tokaido.rules.panoramas import is_unclaimed
from insuto.games.tokaido.rules.position import Pawn, Position
from insuto.games.tokaido.variants.crossroads.bot.weights import CrossroadsWeights
from insuto.games.tokaido.variants.crossroads.rules import components as c
from insuto.games.tokaido.variants.crossroads.rules.actions import OPEN, closed_by
from insuto.games.tokaido.variants.crossroads.rules.forecast import calligraphy_so_far
from insuto.games.tokaido.variants.crossroads.rules.scoring import bathhouse_points, meal_bonus
from insuto.games.tokaido.variants.crossroads.rules.stacks import legend_gain
from insuto.kernel.bit_sets import members, size

# By action, the usual change in coins, which decides whether a second action will be open.
USUAL_COINS: Final = [
    *(0, c.CHERRY_COINS, 0, -c.BATHHOUSE_PRICE, stops.FARM_COINS, 0),
    *(-1, -c.AMULET_PRICE, -2, -2, 0, -c.CALLIGRAPHY_PRICE),
]


def expected_best(worths: list[float], drawn: int) -> float:
    """The mean of the best of `drawn` of these, taken at random."""
    left, unmet, total = len(worths), 1.0, 0.0
    for worth in sorted(worths, reverse=True):
        odds = unmet * min(1.0, drawn / left)
        total += odds * worth
        unmet -= odds
        left -= 1
    return total


class Values:
    """With `own`, it reads the pawn's secret cards. Without, it treats them as unknown."""

    def __init__(
        self, weights: Weights, extra: CrossroadsWeights, position: Position, pawn: Pawn, own: bool
    ) -> None:
        self.weights: Final = weights
        self.extra: Final = extra
        self.position: Final = position
        self.pawn: Final = pawn
        self.amulets: Final[int] = position.crossroads.amulets.hands[pawn.seat] if own else 0
        self.written: Final[int] = position.crossroads.calligraphy.hands[pawn.seat] if own else 0
        """A bit for each calligraphy card that the pawn is known to hold."""

    def has(self, calligraphy: int) -> bool:
        return self.written >> calligraphy & 1 == 1

    def road_left(self, space: int) -> float:
        return base.road_left(self.position, space)

    def foresight(self, space: int, change: int) -> float:
        """What Foresight adds to the usual worth of a change in coins."""
        if not self.has(c.FORESIGHT):
            return 0.0
        fading = min(1.0, self.road_left(space) * self.weights.coins_fade)
        return change * max(0.0, c.POINTS_PER_COIN - self.weights.spare_coin * fading)

    def coins(self, space: int, change: int) -> float:
        usual = base.coin_change(self.weights, self.position, self.pawn, space, change)
        return usual + self.foresight(space, change)

    def roll(self, space: int, stake: int, times: int) -> float:
        """The mean worth of paying a stake and gaining some coins for each pip."""
        total = 0.0
        for face in c.DIE_FACES:
            total += self.coins(space, face * times - stake)
        return total / len(c.DIE_FACES)

    def race(self, achievement: int) -> float:
        gain = base.achievement_race(self.weights, self.position, self.pawn, achievement, 1)
        return gain * (5.0 / 3.0 if self.has(c.PERFECTION) else 1.0)

    def donated(self, coins: int) -> float:
        return base.temple_gain(self.weights, self.position, self.pawn, coins)

    def donation(self, space: int, coins: int) -> float:
        return self.donated(coins) + self.coins(space, -coins)

    def panorama(self, panorama: int) -> float:
        pawn, length = self.pawn, stops.PANORAMA_LENGTH[panorama]
        worth = base.panorama_card(self.weights, self.position, pawn, panorama)
        finishes = pawn.panoramas[panorama] + 1 == length
        if self.has(c.CONTEMPLATION):
            share = 1.0 if finishes else self.extra.panorama_finished / length
            worth += c.POINTS_PER_PANORAMA * share
        if finishes and self.has(c.PERFECTION) and is_unclaimed(self.position, panorama):
            worth += c.POINTS_PER_ACHIEVEMENT
        return worth

    def purchase(self, purchase: tuple[int, ...]) -> float:
        pawn = self.pawn
        worth = base.souvenir_purchase(self.weights, self.position, pawn, purchase)
        worth += self.foresight(pawn.space, -pawn.traveller.purchase_cost(purchase))
        return worth + (len(purchase) if self.has(c.NOSTALGIA) else 0)

    def meal(self, meal: int, cost: int) -> float:
        pawn = self.pawn
        worth = base.meal_at_cost(self.weights, self.position, pawn, meal, cost)
        worth += meal_bonus(pawn, meal) + self.foresight(pawn.space, -cost)
        return worth - (c.POINTS_PER_MISSED_MEAL if self.has(c.FASTING) else 0)

    def legend(self, space: int, card: int) -> float:
        """Buying a legendary object."""
        sort, later = c.LEGEND_SORT[card], 0.0
        if sort != c.SWORD:
            later = self.extra.scroll if sort == c.SCROLL else self.extra.offering
        worth = legend_gain(self.pawn, card) + later * self.road_left(space)
        worth += c.POINTS_PER_LEGEND if self.has(c.NOSTALGIA) else 0
        return worth + self.race(stops.COLLECTOR) + self.coins(space, -c.LEGEND_PRICE[card])

    def amulet(self, space: int, card: int) -> float:
        """Holding an amulet. The two that serve at an inn can always wait for the last one."""
        if card in (c.HOSPITALITY, c.DEVOTION):
            return self.extra.amulet[card] * (0.6 + 0.4 * self._time_to_use(space))
        return self.extra.amulet[card] * self._time_to_use(space)

    def keeping(self, space: int, card: int) -> float:
        """What an amulet must bring to be used here."""
        return self.extra.keep[card] * self._time_to_use(space)

    def _time_to_use(self, space: int) -> float:
        return min(1.0, self.road_left(space) * self.extra.amulets_fade)

    def calligraphy(self, space: int, card: int, buying: bool) -> float:
        """What a calligraphy card is likely to score."""
        road, extra = self.road_left(space), self.extra
        so_far = float(calligraphy_so_far(self.position, self.pawn, card, buying))
        if card == c.FORESIGHT:
            so_far *= extra.coins_kept * (1.0 - road)
        elif card == c.PATIENCE:
            so_far = 0.0
        return so_far + extra.calligraphy[card] + extra.early_calligraphy[card] * road

    def buying_calligraphy(self, space: int) -> float:
        """What buying any calligraphy card is worth, apart from the card's own points."""
        worth = self.race(stops.CHATTERBOX) + self.coins(space, -c.CALLIGRAPHY_PRICE)
        return worth + (1.0 if self.has(c.PERFECTION) else 0.0)

    def action(self, space: int, action: int) -> float:
        """An open action, with the choices that follow it made well."""
        return self._gain(space, action) + self.extra.action[action]

    def _gain(self, space: int, action: int) -> float:
        weights, position, pawn = self.weights, self.position, self.pawn
        if action == c.PANORAMA:
            return self.panorama(stops.ROAD[space])
        if action == c.CHERRY:
            points = c.CHERRY_POINTS + int(self.has(c.CONTEMPLATION))
            return points + self.coins(space, c.CHERRY_COINS)
        if action == c.SPRING:
            return base.MEAN_SPRING + pawn.traveller.spring_points + self.race(stops.BATHER)
        if action == c.BATHHOUSE:
            price = self.coins(space, -c.BATHHOUSE_PRICE)
            return bathhouse_points(pawn) + self.race(stops.BATHER) + price
        if action == c.FARM:
            return self.coins(space, stops.FARM_COINS)
        if action == c.GAMBLE:
            return self.roll(space, c.GAMING_ROOM_STAKE, c.GAMING_ROOM_STAKE)
        if action == c.DONATION:
            most = min(pawn.coins, stops.MAX_DONATION)
            return max([self.donation(space, coins) for coins in range(1, most + 1)])
        if action == c.SOUVENIRS:
            worth = base.village_visit(weights, position, pawn, space)
            return worth + (min(1.5, pawn.coins / 3.0) if self.has(c.NOSTALGIA) else 0.0)
        if action == c.ENCOUNTER:
            choice = weights.encounter_choice if pawn.traveller.encounters_drawn > 1 else 0.0
            return base.MEAN_ENCOUNTER + choice + self.race(stops.CHATTERBOX)
        return max(0.0, self._best_card(space, action))

    def _best_card(self, space: int, action: int) -> float:
        """Buying from a stack. Of a secret one, any card that the pawn lacks may be there."""
        crossroads = self.position.crossroads
        if action == c.LEGEND:
            best = 0.0
            for card in members(crossroads.legends):
                if c.LEGEND_PRICE[card] <= self.pawn.coins:
                    best = max(best, self.legend(space, card))
            return best
        if action == c.AMULET:
            worths = [self.amulet(space, card) for card in members(c.FULL_STACK ^ self.amulets)]
            price = self.coins(space, -c.AMULET_PRICE)
            return expected_best(worths, size(crossroads.amulets.left)) + price
        cards = members(c.FULL_STACK ^ self.written)
        worths = [self.calligraphy(space, card, True) for card in cards]
        left = size(crossroads.calligraphy.left)
        return expected_best(worths, left) + self.buying_calligraphy(space)

    def second_action(self, space: int, first: int) -> float:
        """What the other action of a stop is likely to add after this one."""
        pawn, stop = self.pawn, stops.ROAD[space]
        usual, new = c.ACTIONS_AT[stop]
        other = new if first == usual else usual
        if closed_by(self.position, pawn, stop, other, pawn.coins + USUAL_COINS[first]) != OPEN:
            return 0.0
        return max(0.0, self.action(space, other))

    def actions(self, space: int, coins: int, both: bool) -> float:
        """The best use of a stop's actions, which is reached with these coins."""
        stop = stops.ROAD[space]
        worths: list[float] = []
        for action in c.ACTIONS_AT[stop]:
            if closed_by(self.position, self.pawn, stop, action, coins) == OPEN:
                second = self.second_action(space, action) if both else 0.0
                worths.append(self.action(space, action) + second)
        return max(worths)

    def stop(self, space: int) -> float:
        """Stopping on an open space."""
        weights, pawn, stop = self.weights, self.pawn, stops.ROAD[space]
        traveller = pawn.traveller
        if stop == stops.INN:
            worth = base.PLAIN_STOPS.worth(weights, self.position, pawn, space)
            if space == self.position.options.goal and self.has(c.PATIENCE):
                later = self.position.options.pawns - 1 - self.position.pawns_on(space)
                worth -= c.PATIENCE_POINTS[0] - c.PATIENCE_POINTS[later]
            return worth
        worth, coins = base.stop_preference(weights, self.position, space), pawn.coins
        if stop == stops.ENCOUNTER and traveller.encounter_points:
            worth += weights.encounter_bonus
            coins += traveller.encounter_coins
        elif stop == stops.TEMPLE and traveller.temple_coins:
            worth += self.donated(traveller.temple_coins)
        elif stop <= stops.SEA and traveller.panorama_coins:
            worth += self.coins(space, traveller.panorama_coins)
        return worth + self.actions(space, coins, traveller.both_actions_at == stop)

    def secret_cards(self) -> float:
        """What the amulets and calligraphy in hand are likely to bring."""
        space, total = self.pawn.space, 0.0
        for card in members(self.amulets):
            total += self.amulet(space, card)
        for card in members(self.written):
            total += self.calligraphy(space, card, False)
        return total
