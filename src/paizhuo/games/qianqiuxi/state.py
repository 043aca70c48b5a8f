"""A full position, secrets included."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self, TypedDict

from paizhuo.engine import Options
from paizhuo.games.qianqiuxi.catalog import Catalog
from paizhuo.games.qianqiuxi.tables import Tables
from paizhuo.games.qianqiuxi.take import Take
from paizhuo.games.qianqiuxi.wire import Phase

HAND = 10
POOL = 8
FULL_POOL = 10
MOST_DISCARDS = 10


class Terms(TypedDict, total=False):
    """A seat's private set-up. With no keys, it picks by the versus rule."""

    collection: list[str]  # it picks from these, up to the solo limit
    remembered: list[str]
    gift: str
    thresholds: list[int]  # by number of picks; absent when there is nothing to earn
    follows: bool  # the bot of a solo match: it picks second, as the option `bot_rares` says


@dataclass(slots=True)
class State:
    catalog: Catalog
    options: Options
    terms: list[Terms]  # this and the other pairs are by seat
    tables: Tables
    stage: Literal["pick", "draft", "play", "over"] = "pick"
    picks: list[dict[str, str]] = field(default_factory=lambda: [{}, {}])  # base: rare
    picked: list[bool] = field(default_factory=lambda: [False, False])
    offer: list[str] = field(default_factory=list)  # the draft's
    hands: list[list[str]] = field(default_factory=lambda: [[], []])
    revealed: list[list[str]] = field(default_factory=lambda: [[], []])  # shown to that seat
    pool: list[str] = field(default_factory=list)
    deck: list[str] = field(default_factory=list)
    turn: int = 0
    mover: int = 0
    discards: int = 0  # in this turn
    take: Take | None = None  # while it waits for a target

    def copy(self) -> Self:
        """Of a dealt match, whose picks no longer change."""
        take = self.take and self.take.copy()
        return replace(
            self,
            tables=take.tables if take else self.tables.copy(),
            hands=[*map(list, self.hands)],
            revealed=[*map(list, self.revealed)],
            pool=list(self.pool),
            deck=list(self.deck),
            take=take,
        )

    @property
    def phase(self) -> Phase:
        return (self.take and self.take.stage) or self.stage

    @property
    def solo(self) -> int | None:
        """The seat of a person who plays from their collection against a bot."""
        return next((1 - seat for seat in (0, 1) if self.terms[seat].get("follows")), None)

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.stage == "pick":
            waiting = tuple(seat for seat in (0, 1) if not self.picked[seat])
            solo = self.solo
            return (solo,) if solo is not None and solo in waiting else waiting
        return () if self.stage == "over" else (self.mover,)

    @property
    def any_season(self) -> bool:
        return self.discards >= MOST_DISCARDS

    def can_take(self) -> bool:
        season = self.catalog.season
        seasons = {season[face] for face in self.pool}
        return self.any_season or any(season[face] in seasons for face in self.hands[self.mover])
