"""A finished match, step by step from every seat, for a page that holds no rules."""

from collections.abc import Mapping
from typing import Any

from paizhuo.engine import Match
from paizhuo.protocol.api import Replay, ReplayStep
from paizhuo.protocol.codes import Code
from paizhuo.table.frames import patch


def at_start(record: Mapping[str, Any]) -> Match:
    return Match.replay({**record, "actions": [], "resignations": [], "scores": None})


def replay(record: Mapping[str, Any]) -> Replay:
    whole = Match.replay(record)
    if whole.to_act:
        raise Code.record_unfinished.refusal()
    match = at_start(record)
    seats = range(match.game.seats)
    views = [match.view(seat) for seat in seats]
    steps = [
        ReplayStep(seat=None, views=views, events=list(match.events), to_act=list(match.to_act))
    ]
    for mover, action in whole.actions:
        before, told = views, len(match.events)
        match.play(mover, action)
        views = [match.view(seat) for seat in seats]
        steps.append(
            ReplayStep(
                seat=mover,
                views=list(map(patch, before, views)),
                events=match.events[told:],
                to_act=list(match.to_act),
            )
        )
    return Replay(
        game=whole.game.name,
        options=dict(whole.options),
        content=whole.content.data,
        steps=steps,
        scores=whole.scores,
        winners=whole.winners,
        resigned=list(whole.resignations),
    )
