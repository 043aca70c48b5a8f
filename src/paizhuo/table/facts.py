"""What a table's log holds. This is stored data: a change here needs a migration.

People appear by ID alone, so that renaming or deleting an account rewrites no log.
"""

from collections.abc import Iterable
from typing import Literal, TypeAlias, TypedDict

from paizhuo.engine import Json
from paizhuo.protocol.commands import Access, OptionValues, Sync
from paizhuo.protocol.messages import TakeoverReason


class Deal(TypedDict):
    secret: str
    nonces: list[str]


class Opened(TypedDict):
    t: Literal["opened"]
    game: str
    options: OptionValues
    clock: int | None
    access: Access
    sync: Sync
    quick: bool  # made by the lobby: no owner, and the first match is rated
    deal: Deal | None  # an earlier match's, for the first one here


class Sat(TypedDict):
    t: Literal["sat"]
    seat: int
    player: str


class BotSat(TypedDict):
    t: Literal["bot"]
    seat: int
    level: str


class Marked(TypedDict):
    """Vacated before the first match, or left after it began; or resigned."""

    t: Literal["vacated", "left", "resigned"]
    seat: int


class Kicked(TypedDict):
    t: Literal["kicked"]
    who: str


class Configured(TypedDict):
    t: Literal["configured"]
    access: Access


class Sealed(TypedDict):
    """The next match's secret, fixed before anyone adds a nonce."""

    t: Literal["sealed"]
    secret: str
    match: str


class Readied(TypedDict):
    t: Literal["readied"]
    seat: int
    nonce: str


class Started(TypedDict):
    t: Literal["started"]
    revision: int
    setups: list[Json]


class Recap(TypedDict):
    """All that outlives a match, just before a rematch, so that no earlier one is played again."""

    t: Literal["recap"]
    opened: Opened
    seats: list[tuple[str | None, str | None, str | None, int, int]]  # player, bot, nonce, totals
    owner: str | None
    kicked: list[str]
    number: int
    dealt_at: int  # the `seq` that started the last match
    sealed: Sealed


class Acted(TypedDict):
    t: Literal["acted"]
    seat: int
    action: str


class TookOver(TypedDict):
    t: Literal["takeover"]
    seat: int
    reason: TakeoverReason | None


class Finished(TypedDict):
    t: Literal["finished"]
    awards: list[dict[str, Json]]


class Said(TypedDict):
    t: Literal["said"]
    player: str
    text: str
    quick: bool
    spectator: bool


Fact: TypeAlias = (
    Opened
    | Sat
    | BotSat
    | Marked
    | Kicked
    | Configured
    | Sealed
    | Readied
    | Started
    | Recap
    | Acted
    | TookOver
    | Finished
    | Said
)


# The facts of one step, which are stored together or not at all. Before them come its `seq`, and
# a digest of the command and its sender, to recognise a resend.
Entry: TypeAlias = tuple[int, str | None, list[Fact]]


def people_in(log: Iterable[Entry]) -> set[str]:
    named = set()
    for _, _, facts in log:
        for fact in facts:
            if fact["t"] == "sat" or fact["t"] == "said":
                named.add(fact["player"])
            elif fact["t"] == "recap":
                named.update(player for player, *_ in fact["seats"] if player)
    return named
