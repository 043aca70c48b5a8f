"""Qianqiuxi as the engine sees it, and the notation of its actions."""

import os
from collections.abc import Mapping, Sequence
from random import Random

from paizhuo.engine import (
    Bot,
    Chance,
    Content,
    Entrant,
    Game,
    IllegalAction,
    Json,
    MalformedAction,
    Options,
    Saved,
    Seen,
    Setup,
)
from paizhuo.engine.packs import PackFile, read_files
from paizhuo.games.qianqiuxi import audit, collection, picks, previews, sampling, turns, wire
from paizhuo.games.qianqiuxi.bots import BOTS
from paizhuo.games.qianqiuxi.catalog import catalog_of
from paizhuo.games.qianqiuxi.content import (
    built_in_content,
    built_in_packs,
    combine,
    custom_choices,
)
from paizhuo.games.qianqiuxi.master import Master
from paizhuo.games.qianqiuxi.reader import SIZES, read_packs
from paizhuo.games.qianqiuxi.state import State, Terms
from paizhuo.games.qianqiuxi.tables import Tables
from paizhuo.games.qianqiuxi.views import view_of
from paizhuo.games.qianqiuxi.wire import Event, Phase, View

OPTIONS: Mapping[str, Sequence[str | int | bool]] = {
    "packs": ("1+2", "1+3", "2+3"),
    "rares": ("picks", "open", "draft", "none"),
    "season_limit": (6, 5, 7),
    "bot_rares": ("half", "none", "same", "all"),
}
WIRE_TYPES: Mapping[str, object] = {
    "View": View,
    "Event": Event,
    "Preview": wire.Preview,
    "Content": wire.Content,
}
# Each verb's phase, and how many ids follow it (None: any number).
VERBS: dict[str, tuple[Phase, int | None]] = {
    "pick": ("pick", None),
    "draft": ("draft", 1),
    "take": ("play", 2),
    "discard": ("play", 1),
    "copy": ("copy", 1),
    "swap": ("swap", 1),
    "ban": ("ban", 1),
}


class Qianqiuxi(Game[State, View, Event]):
    name = "qianqiuxi"
    revision = 1
    seats = 2
    options = OPTIONS
    content_options = ("packs",)
    bots: Mapping[str, Bot] = {**BOTS, "master": Master()}
    wire_types = WIRE_TYPES

    def __init__(self, *packs: str | os.PathLike[str]) -> None:
        """`packs` are files or folders of custom packs; raises BadPacks."""
        self._custom: list[Json] = []
        self._choices: dict[str, tuple[str, str]] = {}
        if packs:
            self.use_packs(read_files(packs))

    def use_packs(self, files: Sequence[PackFile]) -> list[str]:
        self._custom = read_packs(files, built_in_packs())
        self._choices = custom_choices(self._custom)
        self.options = {**OPTIONS, "packs": (*OPTIONS["packs"], *self._choices)}
        return [
            f"{pack['name']} ({pack['id']}): "
            + ", ".join(f"{part} {len(pack[part])}" for part in SIZES)
            for pack in self._custom
        ]

    def value_names(self) -> Mapping[str, Mapping[str, tuple[str, str]]]:
        return {"packs": self._choices} if self._choices else {}

    def content(self, options: Options) -> Content:
        """An old record may name a pack that is not installed, which is then left out."""
        choice = str(options["packs"])
        if choice not in self._choices:
            return built_in_content(choice)
        return Content.of(combine([*built_in_packs(), *self._custom], choice.split("+")))

    def start(
        self, options: Options, content: Content, setups: Sequence[Json], chance: Chance
    ) -> tuple[State, list[Event]]:
        catalog = catalog_of(content)
        first, second = setups
        terms: list[Terms] = [first or {}, second or {}]
        for each in terms:
            audit.check_terms(each, catalog.rares, picks.SOLO_LIMIT)
        state = State(catalog, options, terms, Tables(catalog))
        events: list[Event] = []
        picks.begin(state, chance, events)
        return state, events

    def to_act(self, state: State) -> tuple[int, ...]:
        return state.to_act

    def legal(self, state: State, seat: int) -> Sequence[str]:
        if state.stage == "pick":
            return picks.some_picks(state, seat)
        if state.stage == "draft":
            return [f"draft {rare}" for rare in state.offer]
        return turns.legal(state)

    def play(self, state: State, seat: int, action: str, chance: Chance) -> list[Event]:
        verb, *ids = action.split(" ")
        if verb not in VERBS or VERBS[verb][1] not in (None, len(ids)) or "" in ids:
            raise MalformedAction(
                "An action is one of: pick [RARE ...], draft RARE, take HAND POOL, "
                "discard CARD, copy CARD, swap CARD, ban CARD."
            )
        if VERBS[verb][0] != state.phase:
            raise IllegalAction(f"You cannot {verb} in the {state.phase} phase.", "wrong_phase")
        events: list[Event] = []
        match verb:
            case "take":
                turns.take(state, ids[0], ids[1], chance, events)
            case "discard":
                turns.discard(state, ids[0], chance, events)
            case "pick":
                picks.pick(state, seat, ids, chance, events)
            case "draft":
                picks.draft(state, ids[0], chance, events)
            case _:
                turns.choose(state, ids[0], chance, events)
        return events

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def scores(self, state: State) -> list[int]:
        return state.tables.scores

    def sample(self, seen: Seen[View, Event], rng: Random) -> State:
        return sampling.sample(seen, rng)

    def holds_seed(self, state: State) -> bool:
        return state.stage in ("pick", "draft")

    def default(self, seen: Seen[View, Event]) -> str:
        picking = seen.view["picking"]
        if picking and picking["remembered"]:
            return picks.pick_action(picking["remembered"])
        return seen.legal[0]

    def previews(self, seen: Seen[View, Event]) -> Sequence[wire.Preview]:
        return previews.previews(seen, seen.legal)

    def setup(
        self, options: Options, content: Content, entrants: Sequence[Entrant], chance: Chance
    ) -> list[Setup]:
        return collection.setup(options, catalog_of(content), entrants, chance)

    def award(self, state: State, seat: int, saved: Saved, earned: bool, chance: Chance) -> Saved:
        return collection.award(state, seat, saved, earned, chance)
