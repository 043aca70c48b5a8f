"""The limiter by itself, under a clock that the tests move."""

import re

import pytest

from paizhuo.engine import Refusal
from paizhuo.server import limits as module
from paizhuo.server.addresses import Addresses
from paizhuo.server.limits import Limit, Limits
from paizhuo.server.meters import MAX_KEYS, Meter, Rate
from tests.support.play import refused
from tests.support.server import ROOT

HOME, AWAY = "192.0.2.1", "198.51.100.1"


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def limits(clock):
    return Limits(now=clock)


def allowed(attempt, *args):
    try:
        attempt(*args)
    except Refusal as refusal:
        assert refusal.code == "too_fast"
        return False
    return True


def test_a_burst_is_followed_by_the_steady_rate_and_the_refusal_says_when(limits, clock):
    limit = Limit("test", Rate(5, 6), None)
    assert [allowed(limits.spend, limit, HOME, "ada") for _ in range(6)] == [True] * 5 + [False]
    assert allowed(limits.spend, limit, HOME, "bo")
    with pytest.raises(Refusal) as caught:
        limits.spend(limit, HOME, "ada")
    assert caught.value.about == {"retry_after": 10}
    clock.now += 10
    assert [allowed(limits.spend, limit, HOME, "ada") for _ in range(2)] == [True, False]
    clock.now += 10_000
    assert sum(allowed(limits.spend, limit, HOME, "ada") for _ in range(20)) == 5


def test_a_player_who_is_refused_costs_their_neighbours_nothing(limits):
    limit = Limit("test", Rate(2, 1), Rate(5, 1))
    assert sum(allowed(limits.spend, limit, HOME, "ada") for _ in range(100)) == 2
    assert sum(allowed(limits.spend, limit, HOME, f"pupil{n}") for n in range(100)) == 3


def test_the_scale_raises_only_the_limits_on_addresses(clock):
    limits, limit = Limits(scale=10, now=clock), Limit("test", Rate(2, 1), Rate(5, 1))
    assert sum(allowed(limits.spend, limit, HOME, "ada") for _ in range(100)) == 2
    assert sum(allowed(limits.spend, limit, AWAY, str(n)) for n in range(100)) == 50


def test_a_meter_holds_only_so_many_keys_and_forgets_those_that_have_rested():
    meter = Meter(Rate(1, 1))
    for key in range(2 * MAX_KEYS):
        meter.spend(str(key), 0)
    assert len(meter) == MAX_KEYS
    meter.spend("late", 61)
    assert len(meter) == 1


@pytest.mark.parametrize("together", [1, 150])
def test_one_address_guesses_one_code_a_second_whatever_it_tries(limits, clock, together):
    guesses, seconds = 0, 20_000
    for second in range(seconds):
        clock.now += 1
        for player in (f"a{second}", f"b{second}"):  # guests are no help
            sent = 0
            while sent < together and allowed(limits.lookup, HOME, player):
                sent += 1
            for _ in range(sent):  # the answers come after all were sent
                limits.refused("unknown_table", HOME, player)
            guesses += sent
    assert seconds <= guesses <= seconds + 600 + together


def test_one_pupil_who_guesses_codes_does_not_shut_the_class_out(limits, clock):
    for _ in range(3600):
        clock.now += 1
        for _ in range(sum(allowed(limits.lookup, HOME, "pest") for _ in range(3))):
            limits.refused("unknown_table", HOME, "pest")
        assert allowed(limits.lookup, HOME, "ada")


def test_the_servers_own_failures_are_not_held_against_a_player(limits):
    assert not any(limits.refused("unavailable", HOME, "ada") for _ in range(1000))
    assert any(limits.refused("stale", HOME, "ada") for _ in range(1000))


def test_strangers_get_few_tries_at_a_password_and_leave_the_owner_hers(limits, clock):
    def wrong(address):
        with refused("wrong_password"), limits.password_try(address, "ada"):
            raise Refusal("No", "wrong_password")

    def right(address):
        with limits.password_try(address, "ada"):
            pass

    for _ in range(3 + 10):
        wrong(AWAY)
    assert not allowed(right, AWAY)
    assert all(allowed(right, HOME) for _ in range(100))
    clock.now += 60
    assert allowed(right, AWAY)


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        (HOME, [], HOME),
        (HOME, [AWAY], HOME),
        ("127.0.0.1", [AWAY], "127.0.0.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", [HOME], HOME),
        ("10.0.0.1", [f"{AWAY}, {HOME}"], HOME),
        ("10.0.0.1", [AWAY, f"{HOME}:4711,10.0.0.2"], HOME),
        ("::ffff:10.0.0.1", [f"::ffff:{HOME}"], HOME),
        ("10.0.0.1", ["x" * 1000], "unknown"),
        ("10.0.0.1", ["[2001:db8:0:1:aaaa::1]:4711"], "2001:db8:0:1::/64"),
        ("2001:db8:0:1:bbbb::2", [], "2001:db8:0:1::/64"),
    ],
)
def test_only_a_named_proxy_says_whose_request_it_is(peer, forwarded, address):
    assert Addresses(["10.0.0.0/8"]).of(peer, forwarded) == address


def test_the_docs_state_every_rate():
    def stated(rate):
        return f"{rate.burst:,}, {rate.per_minute:,}" if rate else ""

    text = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \|[^|]*\| ?([\d, ]*?) \| ?([\d, ]*?) \|$", text, re.MULTILINE)
    known = [each for each in vars(module).values() if isinstance(each, Limit)]
    assert rows == [(each.name, stated(each.player), stated(each.address)) for each in known]
