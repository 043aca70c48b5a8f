"""What a page asks about a hand. The answers come from the seat's view alone."""

from typing import cast

from paizhuo.engine import IllegalAction
from paizhuo.games.doudizhu.actions import check, misplaced, type_of
from paizhuo.games.doudizhu.cards import counts_of, take
from paizhuo.games.doudizhu.moves import leads, replies
from paizhuo.games.doudizhu.plays import Play, read
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.split import Splitter
from paizhuo.games.doudizhu.views import Knowledge, play_to_beat
from paizhuo.games.doudizhu.wire import Explanation, Hints, Leads, RefusalCode

MOST_LEAD_HINTS = 12


def hints(seen: Knowledge) -> Hints:
    """One play for each body, with its best kickers: the least harmful first, bombs last."""
    if seen.view["phase"] != "play":
        return []
    hand, preset = seen.view["hand"], PRESETS[seen.options["preset"]]
    held, to_beat = counts_of(hand), _opposing_play(seen)
    plays = map(read, replies(held, to_beat) if to_beat else leads(held, preset.types))
    splitter = Splitter(held, preset)

    def harm(play: Play) -> tuple[bool, bool, float]:
        return play.counts != held, play.explosive, splitter.after(play).cost

    bodies: dict[object, Play] = {}
    for play in sorted(plays, key=harm):
        bodies.setdefault((play.type, play.rank, play.length), play)
    best = [take(list(hand), held, play.groups) for play in bodies.values()]
    return best if to_beat else best[:MOST_LEAD_HINTS]


def own_leads(seen: Knowledge) -> Leads:
    """For picking a play out of a swipe while it is someone else's turn."""
    legal = leads(counts_of(seen.view["hand"]), PRESETS[seen.options["preset"]].types)
    return Leads(legal=legal, previews=[read(action).type for action in legal])


def explain(seen: Knowledge, selection: str) -> Explanation:
    hand, types = seen.view["hand"], PRESETS[seen.options["preset"]].types
    kind = type_of(selection, types)
    try:
        if seen.view["phase"] != "play":
            raise misplaced(selection)
        check(selection, hand, counts_of(hand), _opposing_play(seen), types)
    except IllegalAction as error:
        return Explanation(type=kind, refusal=cast(RefusalCode, error.code))
    return Explanation(type=kind, refusal=None)


def _opposing_play(seen: Knowledge) -> Play | None:
    # Cards can be chosen out of turn, and nobody ever has to beat their own play.
    return None if seen.view["to_beat"] == seen.seat else play_to_beat(seen.view)
