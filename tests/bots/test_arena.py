"""`paizhuo arena`, run in a folder that holds a user's bots."""

import json
import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from paizhuo.arena.duplicate import play_deal
from paizhuo.arena.players import find_player
from paizhuo.arena.tally import Outcome, Tally
from paizhuo.engine import load_game
from tests.support.server import PAIZHUO

HERE = Path(__file__).parent


def arena(line):
    command = [PAIZHUO, "arena", *line.split()]
    return subprocess.run(command, cwd=HERE, capture_output=True, text=True, timeout=60)


def figures(line):
    result = arena(f"{line} --json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_the_report_names_the_stronger_bot():
    report = arena("doudizhu random normal --deals 10 -o doubling=true --jobs 1").stdout
    assert "Deals: 10, matches: 60" in report
    assert "95% interval" in report
    assert report.endswith("normal wins more often.\n")


def test_the_seed_alone_decides_the_result():
    line = "qianqiuxi mine:Careless easy --deals 6"
    one = figures(f"{line} --jobs 1")
    assert figures(f"{line} --jobs 2") == one
    assert figures(f"{line} --jobs 1 --seed 1")["mean_scores"] != one["mean_scores"]


def test_a_bot_cannot_change_the_match_through_what_it_sees():
    wrecked, plain = (
        figures(f"doudizhu mine:{bot} normal --deals 3 --jobs 1") for bot in ("Vandal", "First")
    )
    assert wrecked | {"a": "mine:First"} == plain


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("chess easy easy", "No game is called 'chess'"),
        ("doudizhu easy easy -o doubling=maybe", "Its values: False, True"),
        ("doudizhu easy easy --opening 33", "The opening '33' is refused"),
        ("doudizhu genius easy", "no bot 'genius'. Give easy, normal"),
        ("doudizhu easy yours:Bot", "No module named 'yours'"),
        ("doudizhu easy mine.py:First", "names a file"),
        ("doudizhu easy mine:Raising", "mine:Raising raised ZeroDivisionError"),
        ("doudizhu easy mine:Cheating", "Deal 1 of seed 0: mine:Cheating played 'bid 4'"),
        ("doudizhu easy mine:Dying", "A worker died"),
    ],
)
def test_a_fault_ends_the_contest_with_one_line(line, words):
    result = arena(f"{line} --jobs 1")
    assert (result.returncode, result.stdout) == (1, "")
    [message] = result.stderr.splitlines()
    assert words in message


def test_ctrl_c_stops_a_bot_in_mid_move_and_reports_the_deals_so_far():
    command = [PAIZHUO, "arena", "qianqiuxi", "mine:Tiring", "easy", "--jobs", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A test run in the background would hand down its indifference to Ctrl+C.
    heed = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, cwd=HERE, start_new_session=True, **pipes, **heed) as process:
        try:
            assert process.stderr.readline() == "asleep\n"
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does
            report, said = process.communicate(timeout=60)  # a live worker would hold the pipes
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == 130
    assert "Win rate" in report
    [message] = said.splitlines()
    assert message.startswith("Stopped after")


@pytest.mark.parametrize(
    ("name", "options"), [("qianqiuxi", {}), ("doudizhu", {}), ("doudizhu", {"preset": "simple"})]
)
def test_equal_bots_share_every_deal_evenly(name, options):
    game = load_game(name)
    bot = find_player(game, "random")
    for number in range(5):
        outcome = Outcome.of(play_deal(game, bot, bot, b"%d" % number, options))
        assert (outcome.win, outcome.a_score) == (0.5, outcome.b_score)


def test_the_interval_narrows_with_the_deals_and_never_claims_certainty():
    won, lost = Outcome(2, 1, 1, 0), Outcome(2, 0, 0, 1)
    assert Tally.of([won] * 3).win_interval[0] < 0.5
    assert Tally.of([won, lost] * 500).win_interval == pytest.approx((0.469, 0.531), abs=0.001)
