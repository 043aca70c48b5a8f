"""The bodies of the HTTP API. Each docstring names the routes that use the type."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from paizhuo.engine import Json
from paizhuo.protocol.commands import OptionValues
from paizhuo.protocol.messages import Occupant, Phase, Profile

Outcome: TypeAlias = Literal["won", "drawn", "lost"]


class Problem(TypedDict):
    """Any reply with a status of 400 or more."""

    code: str
    message: str


class GameInfo(TypedDict):
    name: str
    revision: int
    title: list[str] | None  # in Chinese and English
    words: dict[str, list[str]]  # for its keys, values and actions, in Chinese and English
    scripted: bool  # it ships a view of its own, at GET /api/games/{game}/script
    seats: int
    options: dict[str, list[str | int | bool]]  # each option's values, the default first
    value_names: dict[str, dict[str, list[str]]]  # by option and value, in Chinese and English
    bots: list[str]  # weakest first
    coach: bool  # one of them gives hints and reviews


class ServerInfo(TypedDict):
    """GET /api/server"""

    games: list[GameInfo]
    lan_url: str | None  # for invitation links from a page that was opened on loopback
    rules: str  # GET /api/rules/{rules} is a ZIP of the Python source that Pyodide needs
    art: list[str]  # card ids, in lower case, with a picture of the host's at GET /api/art/{id}


class Looks(TypedDict):
    """POST /api/guest (gives Credentials) and PUT /api/me (gives Me)."""

    name: str
    avatar: NotRequired[int]


class Credentials(TypedDict):
    token: str
    id: str


class Me(Profile):
    """GET /api/me. PUT and DELETE /api/me/blocks/{player} change `blocked` and give it too."""

    username: str | None  # None for a guest
    blocked: list[Profile]


class Login(TypedDict):
    """POST /api/me/account adds them to a guest (gives Me); POST /api/signin gives Credentials.

    POST /api/signout ends the token that it is sent with.
    """

    username: str
    password: str


class PasswordChange(TypedDict):
    """POST /api/me/password, which signs out every other device."""

    old: str
    new: str


class Deletion(TypedDict):
    """POST /api/me/delete. GET /api/me/export gives all that is stored of the player first."""

    password: NotRequired[str]  # a guest has none


class Transfer(TypedDict):
    """POST /api/me/transfer gives one, good once for ten minutes.

    POST /api/transfer takes it and gives Credentials. Their first use signs out the browser
    that made the code.
    """

    code: str


class Wish(TypedDict):
    """POST /api/join: gives Found, or 204 after 50 seconds."""

    game: str
    preset: NotRequired[str | None]


class Found(TypedDict):
    table: str


class TableCard(TypedDict):
    """GET /api/me/tables gives the unfinished ones, newest first."""

    id: str
    game: str
    options: OptionValues
    phase: Phase
    rated: bool
    seats: list[Occupant | None]


class LobbyInfo(TypedDict):
    """GET /api/lobby"""

    online: int
    seeking: dict[str, int]  # by game
    open: list[TableCard]
    watchable: list[TableCard]


class Standing(TypedDict):
    game: str
    played: int
    won: int
    drawn: int
    best: int  # the highest score
    rated: int  # how many of the matches were
    rating: int | None


class PlayerPage(TypedDict):
    """GET /api/players/{id}. GET /api/me/opponents lists recent opponents as Opponent."""

    player: Profile
    online: bool
    standings: list[Standing]


class Opponent(Profile):
    online: bool


class Leader(Standing):
    """GET /api/leaderboard/{game} gives the best 100."""

    player: Profile


class SeatResult(Occupant):
    score: int
    outcome: Outcome
    resigned: bool
    rating: int | None  # after a rated match
    rating_change: int | None


class MatchCard(TypedDict):
    """GET /api/matches/{id}. Its record is at /api/matches/{id}/record."""

    id: str
    game: str
    options: OptionValues
    finished: int  # Unix time
    rated: bool
    seats: list[SeatResult]


class History(TypedDict):
    """GET /api/players/{id}/matches?before=, newest first."""

    matches: list[MatchCard]
    before: int | None  # for the next page, if there is one


class ReplayStep(TypedDict):
    seat: int | None  # who acted; None in the opening step
    views: list[Json]  # by seat, the keys that changed; the opening step has them all
    events: list[Json]
    to_act: list[int]


class Replay(TypedDict):
    """GET /api/matches/{id}/replay, and POST /api/replay with a record."""

    game: str
    options: OptionValues
    content: Json
    steps: list[ReplayStep]
    scores: list[int]
    winners: list[int]
    resigned: list[int]


class Advice(TypedDict):
    """The `answer` to the socket's `hint` command, and a review's better move."""

    action: str
    reason: list[str]  # in Chinese and English
    chance: int  # of winning after it, in percent


class ReviewedMove(TypedDict):
    seat: int
    action: str
    chance: int  # of the seat winning after it, in percent, as far as the seat could know
    better: Advice | None  # for each seat's few costliest decisions


class Review(TypedDict):
    moves: list[ReviewedMove]  # one for each action of the record
    whole: bool  # False if some were judged in haste, and none of those has a `better`


class ReviewProgress(TypedDict):
    """GET /api/matches/{id}/review streams these, one a line and at least one a second.

    The last has the whole review, unless the server failed or stayed busy for two minutes.
    """

    done: int
    total: int
    review: Review | None  # a rough one comes first if the whole one is slow
