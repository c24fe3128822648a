"""A company of Age of Steam as the master's networks see it, on any map."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot.delivery_reach import best_haul
from insuto.games.age_of_steam.bot.evaluator import SteamEvaluator
from insuto.games.age_of_steam.bot.master_moves import ACTION_KINDS, Builds, SteamChoices
from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.rules import scoring
from insuto.games.age_of_steam.rules.auction import high_bid
from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import MAX_ENGINE, MAX_SHARES, NONE
from insuto.games.age_of_steam.rules.position import BID, BUILD, ENDED, ISSUE, Position
from insuto.kernel.game import Setup
from insuto.kernel.interfaces.encoder import Choices, Encoder, Inputs
from insuto.kernel.interfaces.evaluator import Evaluator
from insuto.kernel.state import State


class SteamEncoder(Encoder):
    def __init__(self, setup: Setup, evaluator: Evaluator | None) -> None:
        super().__init__(evaluator)
        assert isinstance(evaluator, SteamEvaluator)
        self.ratings: Final = evaluator

    def choices(self, state: State, moves: list[int]) -> Choices:
        assert isinstance(state, Position)
        if state.step == BUILD:
            return Builds(self.ratings.weights_for(state), state, moves)
        return SteamChoices(state, moves, self.ratings.rate(state, moves))

    def points(self, state: State, seat: int) -> float:
        assert isinstance(state, Position)
        return float(scoring.score(state, state.companies[seat]))

    def write_seat(self, state: State, seat: int, out: Inputs) -> None:
        assert isinstance(state, Position)
        company = state.companies[seat]
        out.flag(company.bankrupt)
        _write_game(state, out)
        _write_turn(state, company, out)
        _write_company(Valuation(state, seat, self.ratings.weights_for(state)), out)
        _write_rivals(state, company, out)


def _write_game(position: Position, out: Inputs) -> None:
    """A map is known by what it changes, so that someone's own map is played like its nearest."""
    rules = position.map_rules
    out.count(position.players - 2, 4)
    out.flag(rules.discs > 0)
    out.flag(rules.move_turns > 2)
    out.flag(rules.special_link_each)
    out.flag(rules.locomotive_raises_engine)
    out.flag(position.map.has_own_good)
    out.count(position.round, 5)
    out.count(position.options.rounds - position.round, 9)
    out.kind(position.step - ISSUE, ENDED - ISSUE)
    out.count(sum(position.cubes) // 4, 14)


def _write_turn(position: Position, company: Company, out: Inputs) -> None:
    seat, order, bidding = company.seat, position.order, position.step == BID
    out.flag(position.actor == seat)
    out.count(position.queue.count(seat), 3)
    out.count(order.index(seat) if seat in order else 0, 5)
    out.kind(company.action, ACTION_KINDS)
    out.flag(company.may_pass)
    out.flag(company.improved)
    out.count(len(position.queue) if bidding else 0, 5)
    out.count(company.bid, 10)
    out.count(high_bid(position) if bidding and seat in position.queue else 0, 10)
    out.count(position.count if position.step == BUILD and position.actor == seat else 0, 4)
    out.count(len(position.route) if position.actor == seat else 0, 6)


def _write_company(valuation: Valuation, out: Inputs) -> None:
    position, company, hauls = valuation.position, valuation.company, valuation.hauls
    promise, balance = valuation.worth(valuation.links), company.income - position.expenses(company)
    out.amount(promise, -10.0, 170.0, 60)
    out.amount(valuation.budget(company.cash, company.shares, valuation.income_now), -40.0, 24.0)
    out.count(company.cash, 30)
    out.count(company.shares, MAX_SHARES)
    out.count(company.income // 2, 30)
    out.count(company.income % 10, 9)
    out.count(company.engine, MAX_ENGINE)
    out.lead(balance, 12)
    out.lead((company.cash + balance + valuation.income_now) // 2, 8)
    out.count(valuation.income_now, 12)
    out.count(valuation.tokens, 3)
    out.count(len(valuation.links), 14)
    out.count(sum([len(each.pieces) for each in position.network.sections_of(company.seat)]), 4)
    out.count(hauls.span, MAX_ENGINE)
    stops = {stop for link in valuation.links for stop in (link.start, link.end)}
    out.count(len([stop for stop in stops if valuation.colour[stop] != NONE]), 9)
    out.count(len({valuation.colour[stop] for stop in stops} - {NONE}), 5)
    out.count(len([stop for stop in stops if hauls.rivals[stop]]), 7)
    # How many cubes would pay each sum, if the engine were large enough.
    for cubes in (hauls.ready, hauls.later):
        paying = [0] * (MAX_ENGINE + 1)
        for haul in cubes:
            paying[min(MAX_ENGINE, (int(best_haul([haul], MAX_ENGINE)[1]) + 1) // 2)] += 1
        out.count(paying[1], 4)
        out.count(paying[2], 4)
        out.count(paying[3], 5)
        out.count(paying[4], 5)
        out.count(paying[5] + paying[6], 6)


def _write_rivals(position: Position, company: Company, out: Inputs) -> None:
    engine = cash = income = solvent = 0
    for rival in position.companies:
        if rival is not company and not rival.bankrupt:
            solvent += 1
            engine = max(engine, rival.engine)
            income = max(income, rival.income - rival.shares)
            if position.step != BID or rival.seat in position.queue:
                cash = max(cash, rival.cash)
    out.count(solvent, 5)
    out.lead(company.engine - engine, 2)
    out.count(cash // 2, 15)
    out.lead((company.income - company.shares - income) // 2, 6)
