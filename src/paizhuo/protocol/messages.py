"""What a server sends on the socket.

Seats count from 0. Views, events, previews and answers have the types that each game declares.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from paizhuo.engine import Json
from paizhuo.protocol.commands import Access, OptionValues, Sync

Phase: TypeAlias = Literal["waiting", "playing", "over"]
TakeoverReason: TypeAlias = Literal["asked", "timeout", "away", "resigned"]


class Profile(TypedDict):
    id: str
    name: str  # empty once the account is deleted
    avatar: int  # 0 to 9999; the page draws it


class Occupant(TypedDict):
    """Who has a seat: exactly one of the two is set."""

    player: Profile | None
    bot: str | None  # its level


class SeatInfo(Occupant):
    ready: bool
    total: int  # the running total over this table's matches
    wins: int
    takeover: TakeoverReason | None  # why a bot is playing for this person
    aided: bool  # a bot has had the seat or given a hint in this match, which forfeits any reward
    left: bool


class Result(TypedDict):
    scores: list[int]  # by seat
    winners: list[int]  # none in a draw
    resigned: list[int]
    secret: str  # hex; its SHA-256 is the commitment that was published before the match
    nonces: list[str]  # one for each person, in seat order
    award: dict[str, Json]  # what this match added to the receiver's saved data


class TableInfo(TypedDict):
    game: str
    options: OptionValues
    content: str  # for GET /api/content/{id}
    owner: str | None  # None at a quick match
    access: Access
    sync: Sync
    clock: int  # seconds a turn, or 0
    seats: list[SeatInfo | None]  # they move round by one at each rematch
    phase: Phase
    closed: bool  # someone left, so no further match can start
    number: int  # of the current or last match; 0 before the first
    match: str | None  # its ID, under /api/matches once it is over
    rated: bool  # that match, or the first while waiting
    known_deal: bool  # that match replays an earlier deal: no reward, and no deal to check
    commitment: str | None  # for the next match; set when all seats are filled and none is on
    result: Result | None


class Turn(TypedDict):
    """A decision that is open to the receiver. Answer it with `act`."""

    decision: int
    legal: list[str]  # never empty; only some actions where they are countless
    previews: list[Json]  # one for each legal action, or none at all


class Line(TypedDict):
    seq: int
    player: Profile
    text: str
    quick: bool  # the text is the key of a phrase or emote
    spectator: bool


class Sight(TypedDict):
    """What one seat, or a spectator, is shown of a match."""

    view: Json  # None before the first match
    events: list[Json]  # public, oldest first
    to_act: list[int]  # the seats that may act now
    turn: Turn | None  # set when the receiver may act


class Attendance(TypedDict):
    present: list[bool]  # by seat
    spectators: int
    clocks: list[int | None]  # by seat: the milliseconds left, where a clock is running


class Moves(TypedDict):
    first: int  # how many actions come before these
    actions: list[list[int | str]]  # [seat, action]
    checksum: str  # of the position after them


class Script(Moves):
    """All that a client needs, beside the options and the content, to play the match itself."""

    secret: str
    nonces: list[str]
    setups: list[Json]
    resignations: list[list[int]]  # [seat, how many actions had been played]


class Welcome(TypedDict):
    """Any open `invitation` and the current `search` follow.

    It comes again on the same socket when a cluster has lost a node. Then, as on a new socket,
    watch each table, seek again, and resend the commands that have had no answer.
    """

    t: Literal["welcome"]
    player: Profile


class Ok(TypedDict):
    """The command is durable, and its effects have already been sent."""

    t: Literal["ok"]
    id: str
    table: NotRequired[str]  # for create, join and watch
    seq: NotRequired[int]  # the table's number after the command
    answer: NotRequired[Json]  # for ask and hint; for invite, the invitation's ID


class Terms(TypedDict):
    """What a table plays, for a client to compare with its own before it sits down."""

    game: str
    revision: int
    options: OptionValues
    content: str  # for GET /api/content/{id}


class Wait(TypedDict):
    retry_after: int  # seconds


class Refused(TypedDict):
    """Nothing changed, unless the code is `unavailable`, which asks for the command again."""

    t: Literal["refused"]
    id: str | None  # None for a `hello`, a sign-out, or a message with no readable id
    code: str  # one of the refusal codes, or one of the game's own
    message: str  # in English
    about: NotRequired[Terms | Wait]  # terms for `action_sync` and `other_rules`; else `too_fast`


class Snapshot(Sight, Attendance):
    """The whole table. It replaces whatever the client held, and `events` is the full log."""

    t: Literal["table"]
    table: str
    seq: int
    info: TableInfo
    seat: int | None  # None for a spectator
    chat: list[Line]
    # Under action sync, in place of the view, events and turn. While seats choose in secret it
    # is left out, and each action brings a snapshot with the view.
    script: NotRequired[Script]


class Ending(TypedDict):
    """What changes in the table's `info` when a match ends."""

    seats: list[SeatInfo | None]
    phase: Phase
    commitment: str | None
    result: Result | None


class Update(Sight):
    """One action. `view` has the keys that may have changed, and `events` only the new ones.

    It travels as an array, `[table, seq, view, events, to_act, clocks, turn, id, info]`, without
    the nulls at its end, and with `turn` as `[decision, legal, previews]`. An `id` there is the
    `ok` of the receiver's own `act`. If `seq` is not one more than the last, send `watch`.
    """

    t: Literal["update"]
    table: str
    seq: int
    clocks: list[int | None]  # for each seat in `to_act`; no other clock is running
    info: Ending | None


class Readied(TypedDict):
    """A seat is ready for the next match. Numbered like an update."""

    t: Literal["readied"]
    table: str
    seq: int
    seat: int


class Actions(Moves):
    """An update under action sync."""

    t: Literal["actions"]
    table: str
    seq: int
    clocks: list[int | None]


class Chat(TypedDict):
    """Numbered like an update."""

    t: Literal["chat"]
    table: str
    seq: int
    line: Line | None  # None where the receiver may not hear it


class Presence(Attendance):
    """Someone came or went. It is not numbered."""

    t: Literal["presence"]
    table: str


class Removed(TypedDict):
    """The socket no longer watches the table."""

    t: Literal["removed"]
    table: str
    code: str  # why, as a refusal code


class Beat(TypedDict):
    """Sent every ten seconds. A number above the client's means that it missed an update."""

    t: Literal["beat"]
    tables: dict[str, int]  # by watched table, its `seq`


class Offer(TypedDict):
    id: str  # changes with the terms
    players: list[Profile]  # in the order that they would sit
    confirmed: list[str]  # players' IDs
    options: OptionValues
    swap: bool
    proposer: str | None
    expires_ms: int


class Search(TypedDict):
    """Where the player's quick match stands. Every socket of theirs gets it."""

    t: Literal["search"]
    state: Literal["waiting", "offer", "found", "cancelled", "lapsed"]
    game: str
    preset: str | None
    waited_ms: int
    offer: Offer | None
    table: str | None  # when found: send `join`, then `ready`


class Invitation(TypedDict):
    """Someone asks the receiver to their table. Answer it with `respond`."""

    t: Literal["invitation"]
    invitation: str
    sender: Profile
    table: str
    game: str
    expires_ms: int


class Reply(TypedDict):
    """How an invitation ended. Both players get it."""

    t: Literal["reply"]
    invitation: str
    player: Profile  # who was invited
    answer: Literal["accepted", "declined", "no_answer"]


TableMessage: TypeAlias = Snapshot | Update | Readied | Actions | Chat | Presence | Removed
LobbyMessage: TypeAlias = Search | Invitation | Reply
Message: TypeAlias = Welcome | Ok | Refused | Beat | TableMessage | LobbyMessage
