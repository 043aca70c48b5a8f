"""What a game and a bot declare."""

import json
from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar

from paizhuo.engine.bots import generic_bots
from paizhuo.engine.chance import Chance
from paizhuo.engine.refusals import Refusal

Json: TypeAlias = Any  # None, bool, int, str, and lists and str-keyed dicts of them
Options: TypeAlias = Mapping[str, str | int | bool]
# What a person keeps for one game between matches. It is written key by key, so two tables
# that finish at once cannot undo each other.
Saved: TypeAlias = Mapping[str, Json]
# New values for some keys of the view: for everyone, and in their place for particular seats.
Changes: TypeAlias = tuple[Json, Mapping[Any, Json]]

State = TypeVar("State")
View = TypeVar("View")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Content:
    """The public data that a match is played with, such as card packs.

    It travels in the record, so editing a pack changes no match. It hashes by `id`, so a game
    can cache whatever it builds from it.
    """

    id: str
    data: Json = field(compare=False, repr=False)

    @classmethod
    def of(cls, data: Json) -> Self:
        return cls(sha256(json.dumps(data).encode()).hexdigest(), data)


NO_CONTENT = Content.of(None)


@dataclass(slots=True)  # one is made for every turn, and a frozen one takes four times as long
class Seen(Generic[View, Event]):
    """Everything that one seat knows. Bots, previews and hints get this and no more."""

    seat: int
    options: Options
    content: Content
    view: View
    events: Sequence[Event]
    legal: Sequence[str]


@dataclass(frozen=True)
class Entrant:
    """Who is about to take a seat: a bot of some level, or a person with their saved data."""

    bot: str | None = None
    saved: Saved = field(default_factory=dict)
    rewards: bool = True  # False at a table that gives nothing, such as one with action sync
    # A secret seed that is always the same for this person. What is drawn from it comes out alike
    # on two nodes, even before either has heard what the other saved.
    luck: bytes | None = None


@dataclass(frozen=True)
class Setup:
    """How one seat enters a match."""

    private: Json = None  # handed to `start` and kept in the record
    save: Saved = field(default_factory=dict)  # added to the person's saved data


class Bot(Protocol):
    def choose(self, seen: Seen[Any, Any], rng: Random) -> str:
        """An action for `seen.seat`. All of the bot's randomness comes from `rng`."""


class Game(Protocol[State, View, Event]):
    """The rules of one game. A subclass needs `name`, `seats` and the abstract methods.

    An action is a short line of text in the game's own notation, such as "bid 2". Views and
    events are plain JSON data, declared as TypedDicts. Events are public: every seat and
    spectator gets the same ones, so whatever is private belongs in a view.
    """

    name: str
    seats: int
    revision: int = 1  # rises with any change to legality or to the order of draws
    # Each option's values, the default first.
    options: Mapping[str, Sequence[str | int | bool]] = MappingProxyType({})
    # "View", "Event" and any other type that its folder of the page needs.
    wire_types: Mapping[str, object] = MappingProxyType({})
    title: tuple[str, str] | None = None  # in Chinese and English, for a page that lacks the game
    # For the same: "tagline", "rules", and any key, value or word of an action, in both languages.
    words: Mapping[str, tuple[str, str]] = MappingProxyType({})
    script: Path | None = None  # a JavaScript module that draws the table, for the same
    content_options: Collection[str] = ()  # those whose only job is to choose the content
    # Where an action's text alone gives its preview, this spares making a view for `previews`.
    preview: Callable[[str], Json] | None = None

    @cached_property
    def bots(self) -> Mapping[str, Bot]:
        """By level, weakest first. "normal" also plays for a person who is away."""
        return generic_bots(self)

    @abstractmethod
    def start(
        self, options: Options, content: Content, setups: Sequence[Json], chance: Chance
    ) -> tuple[State, list[Event]]:
        """The opening position. `setups` has one entry a seat, None unless `setup` made it."""

    @abstractmethod
    def to_act(self, state: State) -> tuple[int, ...]:
        """The seats that may act now: several in a simultaneous choice, none at the end."""

    @abstractmethod
    def legal(self, state: State, seat: int) -> Sequence[str]:
        """The actions of a seat that may act. Never empty; only some where they are countless."""

    @abstractmethod
    def play(self, state: State, seat: int, action: str, chance: Chance) -> list[Event]:
        """Change `state` by the action of a seat that may act, and say what happened.

        Raises IllegalAction before changing anything or drawing from `chance`.
        """

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What the seat (None: a spectator) may see.

        It always has the same keys, and shares nothing that `play` will change.
        """

    @abstractmethod
    def scores(self, state: State) -> list[int]:
        """The public score so far, by seat. Seats that end above the mean have won."""

    @abstractmethod
    def sample(self, seen: Seen[View, Event], rng: Random) -> State:
        """A full position that agrees with `seen`, with everything hidden drawn afresh."""

    def content(self, options: Options) -> Content:
        """The data for a new match with these options."""
        return NO_CONTENT

    def value_names(self) -> Mapping[str, Mapping[str, tuple[str, str]]]:
        """By option, the Chinese and English names of values that a page cannot know."""
        return {}

    def holds_seed(self, state: State) -> bool:
        """Whether seats are still making choices that must come before anyone knows the deal.

        Only action sync asks, and it holds back simultaneous choices without being told.
        """
        return False

    def default(self, seen: Seen[View, Event]) -> str:
        """The action taken for a seat that fails to choose."""
        return seen.legal[0]

    def changes(self, state: State, events: Sequence[Event]) -> Changes | None:
        """The keys of the views that the action with these events may have changed.

        Only for speed: with None, the server makes the whole view and compares it with the last.
        """
        return None

    def previews(self, seen: Seen[View, Event]) -> Sequence[Json]:
        """For each of `seen.legal`, what a page shows before it is played; or nothing."""
        return list(map(self.preview, seen.legal)) if self.preview else ()

    def answer(self, seen: Seen[View, Event], question: str) -> Json:
        """Explain something to a page, which holds no rules of its own."""
        raise Refusal("This game has no answer to that question.", "unknown_question")

    def setup(
        self, options: Options, content: Content, entrants: Sequence[Entrant], chance: Chance
    ) -> list[Setup]:
        """Each seat's private set-up, from what the people have saved for this game."""
        return [Setup() for _ in entrants]

    def award(self, state: State, seat: int, saved: Saved, earned: bool, chance: Chance) -> Saved:
        """What to add to a person's saved data at the end of a match.

        `earned` says that they won it by themselves, on a deal that nobody knew.
        """
        return {}
