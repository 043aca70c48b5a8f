"""Dou Dizhu as the engine sees it."""

from collections.abc import Mapping, Sequence

from paizhuo.engine import Bot, Chance, Content, Game, Json, Options
from paizhuo.games.doudizhu import advice, rules, views
from paizhuo.games.doudizhu.easy import Easy
from paizhuo.games.doudizhu.master import Hard, Master
from paizhuo.games.doudizhu.normal import Normal
from paizhuo.games.doudizhu.state import State
from paizhuo.games.doudizhu.views import Knowledge
from paizhuo.games.doudizhu.wire import WIRE_TYPES, Event, View

OPTIONS: Mapping[str, Sequence[str | bool]] = {
    "preset": ("classic", "simple"),
    "bidding": ("points", "rob"),
    "doubling": (False, True),
}
BOTS: Mapping[str, Bot] = {"easy": Easy(), "normal": Normal(), "hard": Hard(), "master": Master()}


class Doudizhu(Game[State, View, Event]):
    name = "doudizhu"
    revision = 1
    seats = 3
    options = OPTIONS
    bots = BOTS
    wire_types = WIRE_TYPES

    to_act = staticmethod(rules.to_act)
    legal = staticmethod(rules.legal)
    play = staticmethod(rules.play)
    view = staticmethod(views.view)
    changes = staticmethod(views.changes)
    preview = staticmethod(views.preview)
    sample = staticmethod(views.sample)

    def start(
        self, options: Options, content: Content, setups: Sequence[Json], chance: Chance
    ) -> tuple[State, list[Event]]:
        state = rules.blank(options)
        return state, rules.deal(state, chance)

    def scores(self, state: State) -> list[int]:
        return list(state.result["scores"]) if state.result else [0, 0, 0]

    def default(self, seen: Knowledge) -> str:
        """A pass, or for a leader all the cards of the lowest rank that is no bomb."""
        if "pass" in seen.legal:
            return "pass"
        ranks = [card[0] for card in seen.view["hand"]]
        lowest = min(ranks, key=lambda rank: ranks.count(rank) == 4)
        return lowest * ranks.count(lowest)

    def answer(self, seen: Knowledge, question: str) -> Json:
        if question == "hints":
            return advice.hints(seen)
        if question == "leads":
            return advice.own_leads(seen)
        if question.startswith("explain "):
            return advice.explain(seen, question.removeprefix("explain "))
        return super().answer(seen, question)
