"""What a client sends on the socket.

Each command but `hello` has an `id` of the client's choosing, up to 64 characters, and gets one
`ok` or `refused`. Until then the client sends it again, unchanged, on each new socket; it applies
once. A field that the command does not have is refused as `malformed`.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

OptionValues: TypeAlias = dict[str, str | int | bool]  # GET /api/server lists each game's
Sync: TypeAlias = Literal["state", "action"]
# By game, the revision of the rules that the client can run. Sending it agrees to action sync,
# at which every seat's client can work out all hands and draws.
Rules: TypeAlias = dict[str, int]


class Hello(TypedDict):
    """The first message on every socket. Commands may follow without waiting for `welcome`."""

    t: Literal["hello"]
    version: int  # of the protocol; any but the server's is refused as `wrong_version`
    token: str  # from POST /api/guest or POST /api/signin


class Ping(TypedDict):
    """Asks for a `beat` now, to learn whether the socket is alive."""

    t: Literal["ping"]
    id: str


class Create(TypedDict):
    """Opens a table, sits down and watches it. The `ok` names the table."""

    t: Literal["create"]
    id: str
    game: str
    options: NotRequired[OptionValues]
    seat: NotRequired[int]  # the creator's; 0 by default
    bots: NotRequired[list[str | None]]  # levels for the other seats in order; None: a person
    sync: NotRequired[Sync]  # "action" needs `rules`, and a table that is not public
    rules: NotRequired[Rules]
    clock: NotRequired[int | None]  # seconds a turn; 0: off; None: on only between people
    public: NotRequired[bool]  # listed in the lobby
    deal: NotRequired[str]  # a finished match, to play its deal and options again against bots


class _AtTable(TypedDict):
    id: str
    table: str  # its code, in any letter case and with or without separators


class Join(_AtTable):
    """Takes a free seat, or resumes one's own, and watches the table under state sync.

    A free seat at an action-sync table is refused as `action_sync` until `rules` is sent.
    """

    t: Literal["join"]
    rules: NotRequired[Rules]


class Progress(TypedDict):
    match: int  # `info.number`
    actions: int  # how many of its actions


class Watch(_AtTable):
    """Asks for a `table` snapshot and all that follows. Also how a client resyncs.

    At an action-sync table, a seat that sends the right `rules` here gets a `script` and
    `actions` in place of views. Any other watcher gets state sync.
    """

    t: Literal["watch"]
    rules: NotRequired[Rules]
    have: NotRequired[Progress]  # how much of the script the client holds


class Unwatch(_AtTable):
    """Stops watching. The seat is kept, and shows as away."""

    t: Literal["unwatch"]


class Leave(_AtTable):
    """Gives up the seat. After a match this declines the rematch and closes the table."""

    t: Literal["leave"]


class SeatBot(_AtTable):
    """The owner fills a seat with a bot, or with None frees it, before the first match."""

    t: Literal["bot"]
    seat: int
    level: str | None


class Kick(_AtTable):
    """The owner removes a spectator, or a seated person before the first match, for good."""

    t: Literal["kick"]
    player: str  # their ID


class Access(TypedDict):
    locked: bool  # nobody new may sit down or watch
    spectators: bool  # they are allowed
    public: bool  # listed in the lobby


class Configure(_AtTable):
    """The owner says who may come."""

    t: Literal["configure"]
    access: Access


class Ready(_AtTable):
    """Agrees to the next match or rematch, and adds a nonce to its seed."""

    t: Literal["ready"]
    commitment: str  # `info.commitment`; keep it and the nonce, to check the deal at the end
    nonce: str  # 1 to 64 random letters and digits


class Act(_AtTable):
    """Answers a `turn`. One whose decision has passed is refused as `stale`."""

    t: Literal["act"]
    match: int  # `info.number`
    decision: int  # `turn.decision`
    action: str  # in the game's notation, such as one of `turn.legal`


class Ask(_AtTable):
    """Asks the game to explain something from this seat's view. The `ok` has the answer."""

    t: Literal["ask"]
    question: str


class Hint(_AtTable):
    """Asks for the strongest bot's choice, on the turn of one person who plays only bots.

    The answer in the `ok` is an `Advice`. Asking forfeits the match's reward.
    """

    t: Literal["hint"]


class Takeover(_AtTable):
    """Hands the seat to a bot (托管), or takes it back."""

    t: Literal["takeover"]
    match: int
    on: bool


class Resign(_AtTable):
    """Loses the match. With more than two seats, a bot plays this one to the end."""

    t: Literal["resign"]
    match: int


class Say(_AtTable):
    """Adds a line of 1 to 200 characters to the table's chat."""

    t: Literal["say"]
    text: str
    quick: NotRequired[bool]  # the text is the key of a phrase or emote that pages translate


class Invite(_AtTable):
    """The `ok` names the invitation, and a `reply` message follows."""

    t: Literal["invite"]
    who: str  # a player's ID or nickname


class Respond(TypedDict):
    """Answers an invitation. Whoever accepts then sends `join`."""

    t: Literal["respond"]
    id: str
    invitation: str
    accept: bool


class Seek(TypedDict):
    """Joins the queue for a quick match. Send it again after a reconnect, to keep the place."""

    t: Literal["seek"]
    id: str
    game: str
    preset: NotRequired[str | None]  # a value of the game's `preset` option
    confirm: NotRequired[bool]  # confirm any offer automatically


class Cancel(TypedDict):
    """Leaves the queue, and any offer."""

    t: Literal["cancel"]
    id: str


class Confirm(TypedDict):
    """Agrees to the offer in a `search` message."""

    t: Literal["confirm"]
    id: str
    offer: str  # `offer.id`


class Propose(TypedDict):
    """Confirms on other terms, which the others must then confirm."""

    t: Literal["propose"]
    id: str
    offer: str
    options: OptionValues
    swap: bool  # the last to confirm moves first


TableCommand: TypeAlias = (
    Join
    | Watch
    | Unwatch
    | Leave
    | SeatBot
    | Kick
    | Configure
    | Ready
    | Act
    | Ask
    | Hint
    | Takeover
    | Resign
    | Say
    | Invite
)
LobbyCommand: TypeAlias = Respond | Seek | Cancel | Confirm | Propose
Command: TypeAlias = Ping | Create | TableCommand | LobbyCommand
