"""Fills in score sheets: by hand, or as a person would from the table of a finished game."""

from insuto.games.tinners_trail.rules.position import round_of, row_of
from insuto.service import score_sheets


def score(game, players, options=None, **entries):
    """The reply to a sheet. A field's `-` is written `_`, unless the field has `_` itself."""
    named = {n if n.startswith("first") else n.replace("_", "-"): v for n, v in entries.items()}
    request = {"players": players, "options": options or {}, "entries": named}
    return score_sheets.score(game, request)


def faults(reply):
    return [(each["field"], each["seat"], each["reason"]["rule"]) for each in reply["faults"]]


def notes(reply, prefix="sheet-tie"):
    found = [note for note in reply["notes"] if note["key"].startswith(prefix)]
    return [(note["key"], note["rule"], *note["values"].values()) for note in found]


def on_the_table(state):
    """Every entry that a sheet could ask for, counted without the scoring code."""
    rows = [COUNTERS[state.setup.game.id](state, seat) for seat in range(state.players)]
    entries = {}
    for seat, row in enumerate(rows):
        for field, value in row.items():
            text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
            if field in ONCE:
                entries[field] = [text]
            else:
                entries.setdefault(field, [""] * state.players)[seat] = text
    return entries


def _tokaido(state, seat):
    from insuto.games.tokaido.rules import components as box

    pawn = state.pawns[seat]
    return {
        "traveller": pawn.traveller.id,
        **dict(zip(box.PANORAMAS, pawn.panoramas, strict=True)),
        **{box.ACHIEVEMENTS[each]: seat for each in pawn.achievements if each < box.GOURMET},
        "souvenirs": [box.KINDS[box.SOUVENIR_KIND[card]] for card in pawn.souvenirs],
        "meals": [box.MEAL_PRICE[card] for card in pawn.meals],
        "paid": pawn.paid_for_meals,
        "springs": list(pawn.springs),
        "encounters": ["samurai" if card == box.SAMURAI else "other" for card in pawn.encounters],
        "donations": pawn.donated,
        "neutral": state.pawns[-1].donated,
        **(_crossroads(state, pawn) if state.options.crossroads else {}),
    }


def _crossroads(state, pawn):
    cards = state.view(None)["crossroads"]["players"][pawn.seat]
    later = len(state.pawns) - 1 - pawn.slot
    return {
        "cherries": cards["cherry_trees"],
        "bathhouses": cards["bathhouses"],
        "legends": [card["sort"] for card in cards["legends"]],
        "calligraphy": [card["id"] for card in cards["calligraphy"]],
        "coins": pawn.coins,
        "arrival": {0: "last", 1: "last-but-one"}.get(later, "earlier"),
        "stops": pawn.extras.encounter_stops,
    }


def _tinners_trail(state, seat):
    player, ground = state.seats[seat], state.ground
    columns = {f"round-{round + 1}": [] for round in range(4)}
    for box in player.investments:
        columns[f"round-{round_of(box) + 1}"].append(state.board.costs[row_of(box)])
    mines = [area for area, owner in enumerate(ground.owner) if owner == seat]
    ore = "+".join(f"{ground.tin[area]}+{ground.copper[area]}" for area in mines) or 0
    return {**columns, "money": player.money, "ore": ore, "order": state.order.index(seat) + 1}


def _viticulture(state, seat):
    from insuto.games.viticulture.rules.estate import total_value

    me = state.estates[seat]
    wines, grapes = total_value(me.wines), total_value(me.grapes)
    return {
        "points": me.points,
        "lira": me.lira,
        "wines": wines,
        "grapes": grapes,
        "year": state.year,
    }


def _age_of_steam(state, seat):
    company = state.companies[seat]
    return {
        "bankrupt": "yes" if company.bankrupt else "",
        "income": company.income,
        "shares": company.shares,
        "track": sum(len(link.pieces) or 1 for link in state.network.links_of(seat)),
        "tokens": state.map_rules.tokens(state, company),
        "final-cash": company.cash,
    }


ONCE = {"first_paddy", "first_mountain", "first_sea", "neutral", "year"}
COUNTERS = {
    "tokaido": _tokaido,
    "tinners-trail": _tinners_trail,
    "viticulture": _viticulture,
    "age-of-steam": _age_of_steam,
}
