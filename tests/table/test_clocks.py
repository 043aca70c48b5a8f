"""Who is hurried, and when bots may move. Time is just a number here."""

import os

import pytest

from paizhuo.engine import load_game, resolve_options
from paizhuo.table import opening
from paizhuo.table.clocks import Clocks
from paizhuo.table.decide import decide
from paizhuo.table.player import Player
from paizhuo.table.step import Step

ADA, BO = Player("1", "Ada"), Player("2", "Bo")
OPTIONS = resolve_options(load_game("qianqiuxi"), {"rares": "none"})


def send(table, player, t, **fields):
    decide(Step(table, os.urandom), player, {"t": t, "id": "", "table": "", "match": 1, **fields})


def move(table, player):
    seat = table.seat_of(player)
    action = table.match.legal(seat)[0]
    send(table, player, "act", decision=table.seats[seat].decision, action=action)


def playing(*, bot=False, rated=False, clock=None):
    """Ada's first turn."""
    if rated:
        table = opening.match_up("", "qianqiuxi", OPTIONS, [ADA, BO], os.urandom).table
    else:
        wish = {"game": "qianqiuxi", "options": OPTIONS, "clock": clock, "bots": ["easy"] * bot}
        table = opening.create("", ADA, wish, None, os.urandom).table
        if not bot:
            send(table, BO, "join")
    for person in table.persons.values():
        send(table, person, "ready", commitment=table.commitment, nonce="n")
    return table


def clocks(table, *present, now=0, old=None):
    result = old or Clocks(grace=20)
    result.update(table, present, now)
    return result


def test_between_people_a_turn_has_thirty_seconds_and_the_first_twice_that():
    table = playing()
    running = clocks(table, ADA, BO)
    assert (running.expired(59.9), running.expired(60)) == ([], [(0, "timeout")])
    for person in (ADA, BO):
        while table.match.to_act == (table.seat_of(person),):
            move(table, person)
    assert clocks(table, ADA, BO, now=100, old=running).remaining(range(2), 110) == [20_000, None]


def test_a_remark_or_a_reconnect_gives_no_more_time():
    table = playing()
    running = clocks(table, ADA, BO)
    send(table, ADA, "say", text="thinking")
    clocks(table, BO, now=10, old=running)
    assert clocks(table, ADA, BO, now=15, old=running).deadlines == {0: (60, "timeout")}


def test_against_bots_alone_there_is_no_clock_unless_it_was_asked_for():
    assert clocks(playing(bot=True), ADA).deadlines == {}
    assert clocks(playing(bot=True, clock=5), ADA).deadlines == {0: (10, "timeout")}
    assert clocks(playing(bot=True, clock=5)).deadlines == {}


@pytest.mark.parametrize("clock", [0, None])
def test_a_dropped_player_has_a_grace_from_when_someone_waits(clock):
    table = playing(clock=clock)
    running = clocks(table)
    assert running.deadlines == {}
    assert clocks(table, BO, now=500, old=running).deadlines == {0: (520, "away")}


def test_nobody_is_hurried_for_an_opponent_who_is_away_or_for_a_spectator():
    table = playing()
    assert clocks(table, ADA, Player("3", "Fan")).deadlines == {}


@pytest.mark.parametrize(
    ("reason", "present", "plays"),
    [
        ("timeout", [ADA, BO], True),
        ("timeout", [BO], True),
        ("timeout", [ADA], False),
        ("timeout", [], False),
        ("asked", [ADA], True),
        ("asked", [], False),
    ],
)
def test_a_bot_steps_in_unasked_only_while_another_person_waits(reason, present, plays):
    table = playing()
    table.apply({"t": "takeover", "seat": 0, "reason": reason})
    assert bool(clocks(table, *present).bots) == plays


def test_a_rated_match_goes_on_with_nobody_there():
    table = playing(rated=True)
    assert clocks(table).deadlines == {0: (20, "away")}
    table.apply({"t": "takeover", "seat": 0, "reason": "away"})
    assert clocks(table).bots


def test_a_move_that_beats_the_timeout_takes_the_seat_back_and_leaves_the_bot_nothing():
    table = playing()
    table.apply({"t": "takeover", "seat": 0, "reason": "timeout"})
    (asked,) = clocks(table, ADA, BO).bots
    move(table, ADA)
    assert table.seats[0].takeover is None
    assert asked not in clocks(table, ADA, BO).bots


@pytest.mark.parametrize("times_out", [False, True])
def test_handing_over_and_taking_back_wins_no_time(times_out):
    table = playing()
    running = clocks(table, ADA, BO)
    now = 60 if times_out else 50
    for on in (True, False):
        send(table, ADA, "takeover", on=on)
        clocks(table, ADA, BO, now=now, old=running)
    assert running.deadlines == ({} if times_out else {0: (60, "timeout")})
    assert bool(running.bots) == times_out


def test_a_match_pauses_rather_than_be_played_out_between_two_idle_tabs():
    table = playing()
    table.apply({"t": "takeover", "seat": 1, "reason": "timeout"})
    running = clocks(table, ADA, BO)
    assert (running.deadlines, running.bots) == ({}, [])
