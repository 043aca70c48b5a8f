"""The host of offline tables, driven as the page's worker drives it."""

import json
from random import Random

import pytest

from paizhuo.engine import load_game
from paizhuo.table.player import Player
from paizhuo.table.practice import Practice
from paizhuo.table.worker import Worker
from tests.support.play import GAMES, refused, seats_of

PLAYER = {"id": "", "name": "Ada", "avatar": 3, "saved": {}}


class Page:
    """Keeps the save, as the browser's storage does."""

    def __init__(self, game, **wish):
        self.worker = Worker()
        wish = {"game": game, "bots": ["easy"] * (seats_of(game) - 1)} | wish
        self.save = None
        self.opened = self.call("open", id="T", player=PLAYER, wish=wish)

    def call(self, t, store=True, **fields):
        outcome = json.loads(self.worker(json.dumps({"t": t, "save": self.save, **fields})))
        if store and t != "content" and "snapshot" in outcome:
            self.save = outcome.get("save", self.save)
            self.state, self.due = outcome["snapshot"], outcome["due"]
        return outcome

    def command(self, t, store=True, **fields):
        return self.call("command", store, command={"t": t, **fields})

    def ready(self):
        self.command("ready", commitment=self.state["info"]["commitment"], nonce="n")

    def act(self, action=None, store=True):
        turn, match = self.state["turn"], self.state["info"]["number"]
        action = action or turn["legal"][-1]
        return self.command("act", store, match=match, decision=turn["decision"], action=action)

    def let_bots_move(self):
        while self.due is not None:
            self.call("bot")


@pytest.mark.parametrize("game", GAMES)
def test_a_match_and_its_rematch_survive_a_restart_at_any_move(game):
    page = Page(game)
    for number in (1, 2):
        page.ready()
        while page.state["to_act"]:
            page.call("bot") if page.due is not None else page.act()
            if page.state["seq"] % 3 == 0:
                before, page.worker = page.state, Worker()
                assert "save" not in page.command("watch")
                assert page.state == before
        info = page.state["info"]
        assert (info["number"], info["phase"], info["rated"]) == (number, "over", False)
    assert page.call("content") == load_game(game).content(info["options"]).data


def test_a_refused_or_unstored_move_changes_nothing():
    page = Page("qianqiuxi", options={"rares": "none"})
    page.ready()
    page.let_bots_move()
    before = page.state
    refusal = page.act("nonsense")
    assert refusal["refused"] == "malformed_action" and "save" not in refusal
    assert page.act(store=False)["snapshot"]["seq"] == before["seq"] + 1
    assert page.command("watch")["snapshot"] == before
    assert page.command("say", text="hello")["refused"] == "malformed"
    assert page.command("ask", question="anything")["refused"] == "unknown_question"


@pytest.mark.parametrize("command", [{"t": "resign"}, {"t": "takeover", "on": True}])
def test_bots_finish_a_match_that_the_player_gives_up(command):
    page = Page("doudizhu")
    page.ready()
    page.command(match=1, **command)
    page.let_bots_move()
    assert page.state["info"]["phase"] == "over"


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"bots": [None]}, "bad_seat"),
        ({"bots": ["oracle"]}, "unknown_bot"),
        ({"bots": ["master"]}, "unknown_bot"),
        ({"options": {"packs": "9"}}, "bad_options"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(wish, code):
    assert Page("qianqiuxi", **wish).opened == {"refused": code}


def opened(game, bots):
    practice = Practice.open(
        "T", Player("", "Ada"), {"game": game, "bots": bots}, Random(1).randbytes
    )
    practice.command({"t": "ready", "commitment": practice.table.commitment, "nonce": "n"})
    return practice


def test_a_win_earns_no_reward(monkeypatch):
    practice, earned = opened("qianqiuxi", ["easy"]), []
    monkeypatch.setattr(practice.table.game, "award", lambda *args: earned.append(args[3]) or {})
    match, rng = practice.table.match, Random(1)
    monkeypatch.setattr(practice.table.game, "scores", lambda state: [500, 0])
    while match.to_act:
        practice.move_bot()
        if turn := practice.snapshot["turn"]:
            action = rng.choice(turn["legal"])
            practice.command(
                {"t": "act", "match": 1, "decision": turn["decision"], "action": action}
            )
    assert (match.winners, earned) == ([0], [False])


@pytest.mark.parametrize("choose", [lambda *_: 1 / 0, lambda *_: "nonsense"])
def test_a_bot_that_fails_plays_the_default(monkeypatch, choose):
    practice = opened("qianqiuxi", ["easy"])
    match = practice.table.match
    monkeypatch.setattr(type(match.game.bots["easy"]), "choose", choose)
    while not practice.due:
        turn = practice.snapshot["turn"]
        practice.command(
            {"t": "act", "match": 1, "decision": turn["decision"], "action": turn["legal"][0]}
        )
    default, played = match.game.default(match.seen(1)), len(match.actions)
    practice.move_bot()
    assert match.actions[played:] == [(1, default)]


def test_a_save_of_another_format_is_refused():
    save = json.loads(opened("doudizhu", ["easy", "easy"]).save)
    with refused("table_stopped"):
        Practice.resume(json.dumps(save | {"format": 2}))


def test_a_save_from_other_rules_is_known_before_it_is_opened(monkeypatch):
    saves = [opened("doudizhu", ["easy", "easy"]).save, opened("qianqiuxi", ["easy"]).save]
    monkeypatch.setattr(load_game("doudizhu"), "revision", 99)
    assert json.loads(Worker()(json.dumps({"t": "resumable", "saves": saves}))) == [False, True]


def test_bots_and_hints_are_offered_only_where_they_can_run(monkeypatch):
    page = Page("qianqiuxi", options={"rares": "none"})
    page.ready()
    page.let_bots_move()

    def offered():
        game = json.loads(page.worker('{"t": "games"}'))["qianqiuxi"]
        return game["bots"], game["coach"]

    assert offered() == (["easy", "normal", "hard"], False)
    assert page.command("hint")["refused"] == "no_hint"
    monkeypatch.setattr(load_game("qianqiuxi").bots["master"], "in_page", True)
    assert offered() == (["easy", "normal", "hard", "master"], True)
    assert page.command("hint")["answer"]["action"] in page.state["turn"]["legal"]
