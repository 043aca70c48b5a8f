"""A test kit for any game: `check_game("mygame")` plays it at random and checks the promises."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from random import Random
from typing import Any

from paizhuo.engine import (
    AnyGame,
    BadRecord,
    Bot,
    IllegalAction,
    Json,
    Judge,
    Match,
    SearchBot,
    SeededChance,
    Seen,
)
from paizhuo.engine.declaration import mistakes

MAX_ACTIONS = 5000
LUCKS = 16
SEARCH_BUDGET = 1  # one guess shows that a search runs, and a full one at every step is slow
_REPLAY = """
import json, sys
from paizhuo.testing import Match, _public
print(json.dumps([_public(Match.replay(record)) for record in json.load(sys.stdin)]))
"""
NONSENSE = ("", " ", "no such action", "\x00", "牌" * 200)


def check_game(
    game: str | AnyGame,
    options: Mapping[str, object] | None = None,
    *,
    setups: Sequence[Json] | None = None,
    matches: int = 5,
    seed: int = 0,
) -> None:
    """Play random matches; raise AssertionError at the first broken promise.

    Each match must end and replay to the same position. At every step each listed action must
    be accepted, a refused one must change nothing, and nothing that a seat is told may depend
    on what is hidden from it.
    """
    if isinstance(game, type):
        raise TypeError(f"Give a game's name or an instance, such as {game.__name__}().")
    if not isinstance(game, str):
        wrong = "; ".join(mistakes(game))
        _require(not wrong, f"The game is incomplete: {wrong}.")
    played = []
    for number in range(seed, seed + matches):
        match = Match(game, options=options, setups=setups, seed=b"%d" % number)
        try:
            _check_match(match, Random(number))
        except AssertionError as error:
            error.add_note(f"Seed {match.secret!r}, after the actions {match.actions}")
            raise
        played.append(match)
    if isinstance(game, str):  # another process can find a game only by its name
        _check_elsewhere(played)


def _require(condition: object, broken_promise: str) -> None:
    if not condition:
        raise AssertionError(broken_promise)


def _check_match(match: Match, rng: Random) -> None:
    _require(all(isinstance(view, dict) for view in _views(match)), "A view must be a dict.")
    keys = match.view(None).keys()
    while match.to_act:
        _require(len(match.actions) < MAX_ACTIONS, "The match does not end.")
        for seat in match.to_act:
            _check_legal(match, seat, rng)
        seat = rng.choice(match.to_act)
        action = rng.choice(match.legal(seat))
        for observer in range(match.game.seats):
            world = _another_world(match, observer, rng)
            _check_secrecy(match, world, observer)
            _check_refusals(match, world, observer, rng)
            _check_events(match, world, observer, seat, action)
            _check_secret_choice(match, observer, seat, rng)
        before = _public(match)
        frozen = json.loads(json.dumps(before))
        _require(before == frozen, "Views and events must be plain JSON data.")
        match.play(seat, action)
        _require(before == frozen, "A view or event changed after it was handed out.")
        _require(all(view.keys() == keys for view in _views(match)), "A view's keys changed.")
        _check_changes(match, frozen[0], match.events[len(frozen[1]) :])
    try:
        again = Match.replay(json.loads(json.dumps(match.record())), match.game)
    except BadRecord as error:
        raise AssertionError(f"The record does not replay: {error}") from error
    _require(_public(again) == _public(match), "A replay gives another position.")


def _check_changes(match: Match, views: list[Any], events: list[Json]) -> None:
    if changes := match.game.changes(match.state, events):
        public, own = changes
        for seat, view in zip((*range(match.game.seats), None), views, strict=True):
            changed = view | own.get(seat, public)
            _require(changed == match.view(seat), "`changes` does not lead to the view.")


def _views(match: Match) -> list[Any]:
    return [match.view(seat) for seat in (*range(match.game.seats), None)]


def _public(match: Match) -> Json:
    """All that can be observed of the position, from every seat."""
    legal = [list(match.legal(seat)) for seat in range(match.game.seats)]
    return [_views(match), list(match.events), legal, match.scores]


def _fork(match: Match, state: object = None) -> Match:
    """A copy that can be played on, optionally at another position."""
    shared = (match.game, match.content, *match.events)
    memo: dict[int, object] = {id(part): part for part in shared}
    if state is not None:
        memo[id(match.state)] = state
    fork = deepcopy(match, memo)
    fork.to_act = fork.game.to_act(fork.state)
    return fork


def _another_world(match: Match, seat: int, rng: Random) -> Match:
    """A match that differs only in what is hidden from the seat."""
    return _fork(match, match.game.sample(match.seen(seat), rng))


def _hurry(bot: Bot, seen: Seen[Any, Any], rng: Random) -> str:
    if isinstance(bot, Judge):
        return bot.judge(seen, rng, deadline=0)[0].action
    return (replace(bot, budget=SEARCH_BUDGET) if type(bot) is SearchBot else bot).choose(seen, rng)


def _check_legal(match: Match, seat: int, rng: Random) -> None:
    seen: Seen[Any, Any] = match.seen(seat)
    _require(seen.legal, "A seat that may act has no legal action.")
    _require(len(set(seen.legal)) == len(seen.legal), "An action is listed twice.")
    previews = match.game.previews(seen)
    _require(len(previews) in (0, len(seen.legal)), "Previews do not line up with the actions.")
    bots = [_hurry(bot, seen, rng) for bot in match.game.bots.values()]
    for action in dict.fromkeys((*seen.legal, match.game.default(seen), *bots)):
        state = deepcopy(match.state, {id(match.content): match.content})
        try:
            match.game.play(state, seat, action, SeededChance(b"trial"))
        except IllegalAction as error:
            raise AssertionError(f"A listed or chosen action is refused: {action!r}") from error


def _check_secrecy(match: Match, world: Match, seat: int) -> None:
    told: dict[str, Callable[[Match], object]] = {
        f"Seat {seat}'s view": lambda m: m.view(seat),
        f"Seat {seat}'s legal list": lambda m: list(m.legal(seat)),
        "A spectator's view": lambda m: m.view(None),
        "The score": lambda m: m.scores,
        "Who may act": lambda m: m.to_act,
    }
    for what, read in told.items():
        _require(read(match) == read(world), f"{what} depends on hidden information.")


def _refusal(match: Match, seat: int, action: str) -> tuple[str, str] | None:
    fork = _fork(match)
    try:
        fork.play(seat, action)
    except IllegalAction as error:
        _require(_public(fork) == _public(match), f"Refusing {action!r} changed the position.")
        if match.to_act:
            # Whatever the refusal drew or changed out of sight would show in the next action.
            untouched, mover = _fork(match), match.to_act[0]
            for copy in (fork, untouched):
                copy.play(mover, match.legal(mover)[0])
            _require(_public(fork) == _public(untouched), f"Refusing {action!r} left a trace.")
        return error.code, str(error)
    return None


def _check_refusals(match: Match, world: Match, seat: int, rng: Random) -> None:
    if seat not in match.to_act:
        action = match.legal(match.to_act[0])[0]
        _require(_refusal(match, seat, action), "An action out of turn is accepted.")
        return
    nonsense = rng.choice(NONSENSE)
    _require(_refusal(match, seat, nonsense), "Nonsense is accepted as an action.")
    # What the seat might play with other cards, or what was played before, is a near miss.
    other = _another_world(match, (seat + 1) % match.game.seats, rng)
    near_misses = [*other.legal(seat), *(action for _, action in match.actions[-3:])]
    for action in (nonsense, *rng.sample(near_misses, min(2, len(near_misses)))):
        _require(
            _refusal(match, seat, action) == _refusal(world, seat, action),
            f"The answer to {action!r} depends on hidden information.",
        )


def _check_events(match: Match, world: Match, observer: int, seat: int, action: str) -> None:
    """Where an action leaves the observer the same view in both worlds, so must its events."""
    if action not in world.legal(seat):
        return

    def outcome(origin: Match, luck: int) -> tuple[Json, Json]:
        state = _fork(origin).state
        events = match.game.play(state, seat, action, SeededChance(bytes([luck])))
        return match.game.view(state, observer), events

    # One equal view may be luck, as when a redeal sweeps away the card that was turned up.
    for luck in range(LUCKS):
        (view, events), (other_view, other_events) = outcome(match, luck), outcome(world, luck)
        if view != other_view or events == other_events:
            return
    raise AssertionError("An event depends on hidden information.")


def _check_secret_choice(match: Match, observer: int, seat: int, rng: Random) -> None:
    """Events must not tell apart two simultaneous choices that the observer's view does not."""
    legal = match.legal(seat)
    if len(match.to_act) < 2 or len(legal) < 2 or observer == seat:
        return
    one, other = _fork(match), _fork(match)
    for fork, action in zip((one, other), rng.sample(list(legal), 2), strict=True):
        fork.play(seat, action)
    if one.view(observer) == other.view(observer):
        _require(one.events == other.events, "An event gives away a secret choice.")


def _check_elsewhere(matches: Sequence[Match]) -> None:
    """A restarted server is another process, in which a set has another order."""
    result = subprocess.run(
        [sys.executable, "-c", _REPLAY],
        input=json.dumps([match.record() for match in matches]),
        env=os.environ | {"PYTHONHASHSEED": "random"},
        capture_output=True,
        text=True,
        check=False,
    )
    _require(
        result.stdout.splitlines()[-1:] == [json.dumps(list(map(_public, matches)))],
        f"Another process replays the match differently. Is a set's order used?\n{result.stderr}",
    )
