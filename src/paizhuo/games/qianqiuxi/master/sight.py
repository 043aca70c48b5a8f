"""What a seat has seen, as one row of small numbers for the net."""

from array import array
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from itertools import accumulate
from typing import Self, TypeAlias

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi import state
from paizhuo.games.qianqiuxi.catalog import Catalog, catalog_of
from paizhuo.games.qianqiuxi.master.board import Board, board_of
from paizhuo.games.qianqiuxi.sampling import Clues
from paizhuo.games.qianqiuxi.tables import Tables
from paizhuo.games.qianqiuxi.views import view_of
from paizhuo.games.qianqiuxi.wire import Event, View

Row: TypeAlias = "array[int]"

PLACES = UNSEEN, OWN, THEIRS, HAND, POOL, REVEALED = range(6)
PHASES = ("pick", "play", "discard", "copy", "swap", "ban")
USUAL_LIMIT = 6  # of a season in the pool

# The parts of a row, in order. These have a number for each card:
BY_CARD = (
    "place",
    "waiting",  # 1 in a take that waits for a target, 2 if the target is this card's to choose
    "swaps",  # 1 if it has copied a swap
    "offer",  # the bonus points that a copy of it would give to the chooser
    "passed",  # how often the rival took another card while this one lay in the pool
    "taken",  # the rival's take that had it, from 1, and negative if it came from the hand
    "ruled_out",  # how many of the rival's hidden cards it cannot be
    "settled",  # 1 if no secret pick of the rival's can turn it
)
BY_RARE = ("own", "theirs", "disabled")  # the faces that cards have, or would have, with each seat
BY_TERM = ("own_copied", "their_copied")  # bonus points
SINGLE = ("seat", "phase", "season_limit", "own_left", "their_left", "lead", "secret_picks")


def layout(cards: int, rares: int, terms: int) -> dict[str, slice]:
    sizes = dict.fromkeys(BY_CARD, cards) | dict.fromkeys(BY_RARE, rares)
    sizes |= dict.fromkeys(BY_TERM, terms) | dict.fromkeys(SINGLE, 1)
    ends = zip(sizes.items(), accumulate(sizes.values()), strict=True)
    return {name: slice(end - size, end) for (name, size), end in ends}


class Sight:
    """It follows a match event by event."""

    def __init__(self, board: Board, seat: int, season_limit: int = USUAL_LIMIT) -> None:
        self.board, self.seat, self.clues = board, seat, Clues(board.catalog, seat)
        parts = layout(board.cards, board.rares, board.terms)
        self._at = at = {name: part.start for name, part in parts.items()}
        self._past = array("i", bytes(4 * parts[SINGLE[-1]].stop))
        self._past[at["seat"]], self._past[at["season_limit"]] = seat, season_limit - USUAL_LIMIT
        self._takes = 0  # the rival's

    @classmethod
    def of(cls, seen: Seen[View, Event], seat: int) -> Self:
        """Events are public, so either seat's sight can be brought up to date from them."""
        sight = cls(board_of(catalog_of(seen.content)), seat, int(seen.options["season_limit"]))
        sight.read(seen.events)
        return sight

    def copy(self) -> Self:
        other = copy(self)
        other.clues, other._past = self.clues.copy(), self._past[:]
        return other

    def read(self, events: Sequence[Event]) -> None:
        past, card, at = self._past, self.board.card, self._at
        for event in events:
            self.clues.read(event)
            if event["t"] == "take" and event["seat"] != self.seat:
                self._takes += 1
                past[at["taken"] + card[event["hand"]]] = -self._takes
                past[at["taken"] + card[event["pool"]]] = self._takes
                for face in self.clues.pool:
                    past[at["passed"] + card[face]] += 1

    def row(self, view: View) -> Row:
        row, at, card, seat = self._past[:], self._at, self.board.card, self.seat
        own, theirs = view["tables"][seat], view["tables"][1 - seat]
        slots = [slot["card"] for slot in view["slots"]]
        places = (own + slots, theirs, view["hand"], view["pool"], view["revealed"])
        for place, faces in enumerate(places, OWN):
            for face in faces:
                row[at["place"] + card[face]] = place
        for mask in filter(None, self.clues.cannot_be):
            for index in range(self.board.cards):
                row[at["ruled_out"] + index] += mask >> index & 1
        row[at["phase"]] = PHASES.index("discard" if view["must_discard"] else view["phase"])
        row[at["own_left"]] = view["hand_counts"][seat]
        row[at["their_left"]] = view["hand_counts"][1 - seat]
        row[at["lead"]] = view["scores"][seat] - view["scores"][1 - seat]
        if any(view["pick_counts"]):
            self._faces(row, view, [face for faces in places for face in faces])
            self._skills(row, view)
        return row

    def opening(self, own: Sequence[str], theirs: Sequence[str] | int) -> Row:
        """The row before the deal, had these been picked. Secret picks are given as a number."""
        picks, counts = [list(own)] * 2, [len(own)] * 2
        if isinstance(theirs, int):
            counts[1 - self.seat] = theirs
        else:
            picks[1 - self.seat], counts[1 - self.seat] = list(theirs), len(theirs)
        view = _undealt(self.board.catalog).copy()
        view["hand_counts"] = [state.HAND] * 2
        view["picks"], view["pick_counts"] = list(own), [*counts]
        view["draft"] = None if isinstance(theirs, int) else {"offer": [], "picks": picks}
        return self.row(view)

    def _faces(self, row: Row, view: View, shown: list[str]) -> None:
        at, board, clues, rival = self._at, self.board, self.clues, 1 - self.seat
        catalog, discarded = board.catalog, [*clues.discarded.values()]
        # A card that is rare already stays that rare, for either seat.
        fixed = catalog.by_base([face for face in discarded + shown if face in board.rare])
        if view["draft"]:
            theirs = catalog.by_base(view["draft"]["picks"][rival])
        else:
            held = [f for f in view["revealed"] if f in board.rare and f not in discarded]
            theirs = catalog.by_base(clues.picks + held)
            row[at["secret_picks"]] = (view["pick_counts"][rival] or 0) - len(theirs)
            for face in (*clues.settled, *fixed, *view["revealed"]):
                row[at["settled"] + board.card[face]] = 1
        for part, picks in (("own", catalog.by_base(view["picks"])), ("theirs", theirs)):
            for rare in (picks | fixed).values():
                row[at[part] + board.rare[rare]] = 1

    def _skills(self, row: Row, view: View) -> None:
        at, board, choosing = self._at, self.board, view["choosing"]
        printed, theirs = board.catalog.skills, view["tables"][1 - self.seat]
        copied, disabled = view["copied"], view["disabled"]
        for face in disabled:
            row[at["disabled"] + board.rare[face]] = 1
        for face, rares in copied.items():
            skills = [skill for rare in rares for skill in printed[rare]]
            row[at["swaps"] + board.card[face]] = any(s["kind"] == "swap" for s in skills)
            first = at["their_copied" if face in theirs else "own_copied"]
            bonus = board.bonus_of(face, () if face in disabled else skills)
            for term in bonus.nonzero()[0]:
                row[first + term] += int(bonus[term])
        if choosing:
            for slot in view["slots"]:
                row[at["waiting"] + board.card[slot["card"]]] = 1
            row[at["waiting"] + board.card[choosing["card"]]] = 2
            for face in theirs if view["phase"] == "copy" else ():
                skills = [s for rare in (face, *copied.get(face, ())) for s in printed[rare]]
                offer = board.bonus_of(choosing["card"], skills).sum()
                row[at["offer"] + board.card[face]] = int(offer)


@lru_cache(maxsize=32)
def _undealt(catalog: Catalog) -> View:
    return view_of(state.State(catalog, {"rares": "open"}, [{}, {}], Tables(catalog)), None)
