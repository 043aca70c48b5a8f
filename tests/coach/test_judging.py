"""What a review marks, and what it leaves alone."""

from random import Random

import pytest

import paizhuo
from paizhuo.engine import Verdict, load_game
from paizhuo.table.coach import MARKED, hint, keep_costliest, review_move, skim_moves
from tests.coach.taught import Taught, Teacher
from tests.support.play import GAMES, random_match


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    def load(name):
        return Taught() if name == "taught" else load_game(name)

    monkeypatch.setattr("paizhuo.engine.match.load_game", load)


def taught(first, second="76543"):
    match = paizhuo.Match("taught")
    for pair in zip(first, second, strict=True):
        for seat, card in enumerate(pair):
            match.play(seat, card)
    return match.record()


def reviewed(record):
    return keep_costliest([review_move(record, index) for index in range(len(record["actions"]))])


def marks(moves):
    return {move["action"]: move["better"]["action"] for move in moves if move["better"]}


def test_only_the_few_costliest_decisions_are_marked():
    moves = reviewed(taught("41325"))
    assert [move["chance"] for move in moves] == [55, 70, 40, 70, 50, 70, 45, 70, 60, 70]
    assert marks(moves) == {"1": "7", "2": "7", "3": "7"}
    reason = ["大牌好。", "High cards are good."]
    assert moves[2]["better"] == {"action": "7", "reason": reason, "chance": 70}


def test_a_small_loss_is_not_marked():
    assert marks(reviewed(taught("67453"))) == {}


def test_noise_is_seldom_marked(monkeypatch):
    def noisy(self, seen, rng, deadline=None, also=None):
        verdicts = [Verdict(card, rng.gauss(0.5, 0.03)) for card in seen.legal]
        looked_costly.append(max(v.chance for v in verdicts) - dict(verdicts)[also] >= 0.08)
        return sorted(verdicts, key=lambda verdict: -verdict.chance)

    looked_costly, marked = [], 0
    monkeypatch.setattr(Teacher, "judge", noisy)
    for seed in range(40):
        rng = Random(seed)
        marked += len(marks(reviewed(taught(rng.sample("1234567", 5), rng.sample("1234567", 5)))))
    assert sum(looked_costly) > 20 and marked <= sum(looked_costly) / 5


def test_a_bot_that_plays_on_for_someone_who_resigned_is_not_blamed():
    record = taught("12345") | {"resignations": [[0, 3]]}
    assert marks(reviewed(record)) == {"1": "7", "2": "7"}


def test_a_skim_blames_nobody():
    moves = skim_moves(taught("12345"), [0, 3, 8])
    assert [(move["action"], move["better"]) for move in moves] == [
        ("1", None),
        ("6", None),
        ("5", None),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_random_play_is_corrected_with_moves_that_were_open(game):
    record = random_match(game, seed=3).record()
    moves = reviewed(record)
    assert [[move["seat"], move["action"]] for move in moves] == record["actions"]
    assert all(0 <= move["chance"] <= 100 for move in moves)
    marked = [index for index, move in enumerate(moves) if move["better"]]
    assert 0 < len(marked) <= MARKED * load_game(game).seats
    for index in marked:
        move = moves[index]
        before = paizhuo.Match.replay(
            {**record, "actions": record["actions"][:index], "scores": None}
        )
        assert len(before.legal(move["seat"])) > 1
        before.play(move["seat"], move["better"]["action"])
        assert all(move["better"]["reason"])
    assert review_move(record, marked[0]) == moves[marked[0]]


def test_a_play_that_names_its_suits_is_judged_like_its_ranks():
    record = random_match("doudizhu", seed=3).record()
    index, (seat, ranks) = next(
        (index, action) for index, action in enumerate(record["actions"]) if action[1].isupper()
    )
    before = paizhuo.Match.replay({**record, "actions": record["actions"][:index], "scores": None})
    before.play(seat, ranks)
    named = " ".join(before.view(seat)["plays"][seat])
    by_suits = review_move(record | {"actions": [*record["actions"][:index], [seat, named]]}, index)
    assert by_suits == review_move(record, index) | {"action": named}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("doudizhu", {"bidding": "rob", "doubling": True}),
        ("doudizhu", {"preset": "simple"}),
        ("qianqiuxi", {"rares": "open"}),
        ("qianqiuxi", {"rares": "draft"}),
    ],
)
def test_hurried_hints_play_a_whole_match(game, options):
    match = paizhuo.Match(game, options=options, seed=b"hints")
    while match.to_act:
        advice = hint(match.game, match.seen(match.to_act[0]), seconds=0)
        assert all(advice["reason"]) and 0 <= advice["chance"] <= 100
        match.play(match.to_act[0], advice["action"])


@pytest.mark.parametrize(
    ("method", "answer", "error"),
    [
        ("reason", "High cards are good.", "ReasonNotTwoTexts"),
        ("judge", [Verdict("7", 70), Verdict("1", 40)], "ChanceNotFrom0To1"),
        ("judge", [Verdict("7", 0.7)], "NoVerdictForAlso"),
    ],
)
def test_a_judges_mistake_is_named(monkeypatch, method, answer, error):
    monkeypatch.setattr(Teacher, method, lambda *_, **__: answer)
    with pytest.raises(ValueError) as raised:
        review_move(taught("12345"), 0)
    assert raised.typename == error
