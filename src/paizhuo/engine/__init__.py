"""What every game shares: the protocols, chance, matches, records and refusals."""

from paizhuo.engine.bots import RandomBot, SearchBot
from paizhuo.engine.chance import Chance, SeededChance, commitment
from paizhuo.engine.game import (
    Bot,
    Changes,
    Content,
    Entrant,
    Game,
    Json,
    Options,
    Saved,
    Seen,
    Setup,
)
from paizhuo.engine.judge import Judge, Verdict
from paizhuo.engine.match import Match
from paizhuo.engine.options import resolve_options
from paizhuo.engine.record import Record
from paizhuo.engine.refusals import (
    BadOptions,
    BadRecord,
    IllegalAction,
    MalformedAction,
    NotYourTurn,
    Refusal,
    UnknownGame,
)
from paizhuo.engine.registry import AnyGame, game_names, load_game

__all__ = [
    "AnyGame",
    "BadOptions",
    "BadRecord",
    "Bot",
    "Chance",
    "Changes",
    "Content",
    "Entrant",
    "Game",
    "IllegalAction",
    "Json",
    "Judge",
    "MalformedAction",
    "Match",
    "NotYourTurn",
    "Options",
    "RandomBot",
    "Record",
    "Refusal",
    "Saved",
    "SearchBot",
    "SeededChance",
    "Seen",
    "Setup",
    "UnknownGame",
    "Verdict",
    "commitment",
    "game_names",
    "load_game",
    "resolve_options",
]
