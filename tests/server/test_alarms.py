import math

from paizhuo.server.alarms import Alarms


def test_an_alarm_rings_once_at_the_earliest_time_asked_for():
    alarms = Alarms()
    for time in (30, 10, 20):
        alarms.ring_by("A", time)
    alarms.ring_by("B", 15)
    alarms.ring_by("never", math.inf)
    assert [alarms.ringing(now) for now in (9, 10, 14, 99, 1e9)] == [[], ["A"], [], ["B"], []]


def test_a_time_that_was_brought_forward_does_not_set_off_the_next_alarm():
    alarms = Alarms()
    alarms.ring_by("A", 30)
    alarms.ring_by("A", 10)
    assert alarms.ringing(10) == ["A"]
    alarms.ring_by("A", 40)
    assert [alarms.ringing(now) for now in (30, 40)] == [[], ["A"]]
