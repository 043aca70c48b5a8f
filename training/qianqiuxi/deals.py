"""The matches that training starts from: all kinds of picks, and now and then made-up packs."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from paizhuo.engine import Chance, Content
from paizhuo.games.qianqiuxi.catalog import Catalog, catalog_of
from paizhuo.games.qianqiuxi.content import BUILT_IN, built_in_content, built_in_packs, combine
from paizhuo.games.qianqiuxi.game import OPTIONS
from paizhuo.games.qianqiuxi.picks import SOLO_LIMIT, VERSUS_LIMIT
from paizhuo.games.qianqiuxi.state import State
from paizhuo.games.qianqiuxi.tables import Tables

T = TypeVar("T")

MADE_UP_EVERY = 13  # rounds
TABLES = {"none": 8, "open": 9, "draft": 3, "picks": 2}  # how often each value of `rares` is played
ALIKE = 0.65  # the share of drafts in which the seats have many of the same rares


class Luck(Random, Chance):
    """Quicker than the chance of real matches, which has to be unpredictable."""

    def sample(self, items: Sequence[T], count: int, what: str = "") -> list[T]:
        return [Random.choice(self, items)] if count == 1 else Random.sample(self, items, count)

    def choice(self, items: Sequence[T], what: str = "") -> T:
        return Random.choice(self, items)


def is_made_up(number: int) -> bool:
    return number % MADE_UP_EVERY == MADE_UP_EVERY - 1


def catalog_for(number: int) -> Catalog:
    """Of the round with this number."""
    if not is_made_up(number):
        pairs = OPTIONS["packs"]
        return catalog_of(built_in_content(str(pairs[number % len(pairs)])))
    luck = Random(number)
    data = combine(built_in_packs(), luck.sample(BUILT_IN, luck.choice((2, 2, 3))))
    seasons = [card["season"] for card in data["cards"].values()]
    spare = luck.choice((0, 0, 0, 20, 80))
    cards = data["cards"] | {f"spare{n}": next(iter(data["cards"].values())) for n in range(spare)}
    most, scale = luck.choice((2, 4, 10)), luck.choice((0.3, 1, 1, 2))
    data["packs"] = data["packs"][:2]
    data["cards"] = {
        id: card | {"season": luck.choice(seasons), "points": luck.randint(1, most)}
        for id, card in cards.items()
    }
    data["combos"] = {
        id: combo | {"points": min(round(combo["points"] * scale * luck.uniform(0.4, 1.6)), 200)}
        for id, combo in data["combos"].items()
    }
    return catalog_of(Content.of(data))


def undealt(catalog: Catalog, luck: Luck) -> State:
    """A match whose seats have picked at random."""
    (rares,) = luck.choices([*TABLES], [*TABLES.values()])
    (limit,) = luck.choices(OPTIONS["season_limit"], (10, 1, 1))
    options = {"rares": rares, "season_limit": limit}
    state = State(catalog, options, [{}, {}], Tables(catalog), picked=[True, True])
    choices = [] if rares == "none" else catalog.rares
    # No real draft gives both seats one rare, but a guess at keen secret picks is shown as a draft.
    alike = rares == "draft" and luck.random() < ALIKE
    if alike:
        choices = luck.sample(choices, min(luck.randint(VERSUS_LIMIT, 12), len(choices)))
    for seat in (0, 1):
        count = luck.randint(0, SOLO_LIMIT) if rares == "picks" else VERSUS_LIMIT
        state.picks[seat] = catalog.by_base(catalog.one_per_base(choices, count, luck.choice))
        if rares == "draft" and not alike:
            choices = [rare for rare in choices if catalog.base[rare] not in state.picks[seat]]
    return state
