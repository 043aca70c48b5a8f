"""Hints and reviews, from a game's judging bot. It is shown only what the seat had seen."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from paizhuo.engine import Bot, Record, Seen
from paizhuo.engine.judge import Judge, coach_of
from paizhuo.engine.registry import AnyGame
from paizhuo.protocol.api import Advice, ReviewedMove
from paizhuo.protocol.codes import Code
from paizhuo.table.replay import at_start

COSTLY = 0.08  # the least loss of winning chance that is worth a player's attention
MARKED = 3  # decisions for each seat


# The server logs only the type of a bot's error, so each of these is named for its cause.
class ChanceNotFrom0To1(ValueError):
    pass


class NoVerdictForAlso(ValueError):
    pass


class ReasonNotTwoTexts(ValueError):
    pass


def choice(bot: Bot, seen: Seen[Any, Any], rng: Random, seconds: float) -> str:
    """Only a judge can be told to hurry."""
    if not isinstance(bot, Judge):
        return bot.choose(seen, rng)
    if len(seen.legal) == 1:  # it would work out a chance that nobody wants
        return seen.legal[0]
    return bot.judge(seen, rng, time.monotonic() + seconds)[0].action


def hint(game: AnyGame, seen: Seen[Any, Any], seconds: float) -> Advice:
    coach = coach_for(game)
    # Seeded by the position, so that asking twice gets one answer.
    best = coach.judge(seen, Random(len(seen.events)), time.monotonic() + seconds)[0]
    return _advice(coach, seen, *best)


def coach_for(game: AnyGame) -> Judge:
    coach = coach_of(game)
    if coach is None:
        raise Code.no_coach.refusal()
    return coach


def review_move(record: Record, index: int) -> ReviewedMove:
    """One action of the record, judged in full. The same record gives the same answer."""
    [(coach, seen, played)] = _decisions(record, [index])
    first = _chances(coach, seen, played, Random(2 * index))
    best = next(iter(first))
    resigned = any(seat == seen.seat and after <= index for seat, after in record["resignations"])
    if resigned or first[best] - first[played] < COSTLY:
        return _move(seen, played, first[played])
    # The best of several noisy estimates looks better than it is, so fresh guesses must agree.
    second = _chances(coach, seen, played, Random(2 * index + 1))
    move = _move(seen, played, (first[played] + second[played]) / 2)
    if second.get(best, 0) - second[played] >= COSTLY:
        move["better"] = _advice(coach, seen, best, (first[best] + second[best]) / 2)
    return move


def skim_moves(record: Record, indexes: Iterable[int]) -> list[ReviewedMove]:
    """These actions, in rising order, each judged in a moment: too roughly to blame anyone."""
    return [
        _move(seen, played, _chances(coach, seen, played, Random(0), deadline=0)[played])
        for coach, seen, played in _decisions(record, indexes)
    ]


def keep_costliest(moves: Sequence[ReviewedMove]) -> list[ReviewedMove]:
    """Leaves a better move on only the worst few of each seat's decisions."""

    def cost(move: ReviewedMove) -> int:
        return move["better"]["chance"] - move["chance"] if move["better"] else 0

    kept = [move.copy() for move in moves]
    for seat in {move["seat"] for move in kept}:
        own = sorted((move for move in kept if move["seat"] == seat), key=cost, reverse=True)
        for move in own[MARKED:]:
            move["better"] = None
    return kept


def _decisions(
    record: Record, indexes: Iterable[int]
) -> Iterator[tuple[Judge, Seen[Any, Any], str]]:
    match = at_start(record)
    coach = coach_for(match.game)
    for index in indexes:
        match.catch_up(record["actions"][:index], [])
        seat, played = record["actions"][index]
        yield coach, match.seen(int(seat)), str(played)


def _chances(
    coach: Judge, seen: Seen[Any, Any], played: str, rng: Random, deadline: float = math.inf
) -> dict[str, float]:
    """By action, the coach's own choice first."""
    chances = dict(coach.judge(seen, rng, deadline, also=played))
    if played not in chances:
        raise NoVerdictForAlso
    return chances


def _percent(chance: float) -> int:
    if not 0 <= (percent := round(100 * chance)) <= 100:
        raise ChanceNotFrom0To1
    return percent


def _move(seen: Seen[Any, Any], action: str, chance: float) -> ReviewedMove:
    return ReviewedMove(seat=seen.seat, action=action, chance=_percent(chance), better=None)


def _advice(coach: Judge, seen: Seen[Any, Any], action: str, chance: float) -> Advice:
    match coach.reason(seen, action):
        case (str(chinese), str(english)):
            return Advice(action=action, reason=[chinese, english], chance=_percent(chance))
    raise ReasonNotTwoTexts
