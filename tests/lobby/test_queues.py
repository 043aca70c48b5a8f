import pytest

from paizhuo.lobby.invitations import LIFETIME, Invitations
from paizhuo.lobby.queues import CONFIRM_WITHIN, LINGER, Queues
from paizhuo.table.player import Player
from tests.support.play import refused


class Lobby:
    def __init__(self):
        self.told, self.seated = {}, []
        self.players = {name: Player(name, name) for name in "abcde"}
        self.queues = Queues(self.tell, self.seated.append)

    def tell(self, player, message):
        self.told[player.id] = message

    def seek(self, names, game="qianqiuxi", preset=None, automatic=False, holder="tab", now=0):
        for name in names:
            self.queues.seek(self.players[name], game, preset, automatic, holder, now)

    def confirm(self, names):
        for name in names:
            self.queues.confirm(self.players[name], self.told[name]["offer"]["id"], 0)

    def states(self, names):
        return [self.told[name]["state"] for name in names]

    def offered(self, name):
        return "".join(player["id"] for player in self.told[name]["offer"]["players"])

    def tables(self):
        return ["".join(player.id for player in offer.players) for offer in self.seated]


@pytest.fixture
def lobby():
    return Lobby()


def test_the_first_to_confirm_moves_first(lobby):
    lobby.seek("abc")
    assert lobby.states("abc") == ["offer", "offer", "waiting"]
    lobby.confirm("b")
    assert lobby.tables() == []
    lobby.confirm("a")
    assert lobby.tables() == ["ba"]


def test_two_tabs_are_never_matched_with_each_other(lobby):
    lobby.seek("a", holder="one")
    lobby.seek("a", holder="two")
    lobby.queues.release(lobby.players["a"], "one", 0)
    lobby.queues.tick(1000)
    assert lobby.states("a") == ["waiting"]
    assert lobby.queues.seeking() == {"qianqiuxi": 1}


def test_whoever_lets_the_confirmation_lapse_is_dropped_and_the_others_keep_their_place(lobby):
    lobby.seek("abcd", game="doudizhu")
    lobby.confirm("ac")
    lobby.seek("e", game="doudizhu")
    lobby.queues.tick(CONFIRM_WITHIN)
    assert lobby.states("be") == ["lapsed", "waiting"]
    assert lobby.offered("a") == "acd"


def test_either_side_may_cancel(lobby):
    lobby.seek("ab")
    old = lobby.told["a"]["offer"]["id"]
    lobby.queues.cancel(lobby.players["b"], 0)
    assert lobby.states("ab") == ["waiting", "cancelled"]
    with refused("no_offer"):
        lobby.queues.confirm(lobby.players["a"], old, 0)


def test_other_terms_need_the_others_agreement(lobby):
    lobby.seek("ab")
    lobby.confirm("a")
    old = lobby.told["b"]["offer"]["id"]
    with refused("bad_options"):
        lobby.queues.propose(lobby.players["b"], old, {"packs": "1+9"}, False, 0)
    lobby.queues.propose(lobby.players["b"], old, {"packs": "2+3"}, True, 0)
    with refused("no_offer"):
        lobby.queues.confirm(lobby.players["a"], old, 0)
    assert lobby.tables() == []
    lobby.confirm("a")
    assert (lobby.tables(), lobby.seated[0].options["packs"]) == (["ba"], "2+3")


def test_presets_have_queues_of_their_own(lobby):
    lobby.seek("a", game="doudizhu", automatic=True)
    lobby.seek("b", game="doudizhu", preset="simple", automatic=True)
    lobby.seek("cd", game="doudizhu", preset="classic", automatic=True)
    assert lobby.tables() == ["acd"]
    for game, preset in (("doudizhu", "other"), ("qianqiuxi", "simple")):
        with refused("bad_options"):
            lobby.seek("b", game=game, preset=preset)
    assert lobby.states("b") == ["waiting"]


def test_a_place_outlasts_a_short_drop_but_not_a_long_one(lobby):
    lobby.seek("ab", game="doudizhu")
    for name in "ab":
        lobby.queues.release(lobby.players[name], "tab", 0)
    lobby.seek("b", game="doudizhu", now=LINGER - 1)
    lobby.queues.tick(LINGER)
    assert lobby.states("ab") == ["lapsed", "waiting"]
    assert lobby.told["b"]["waited_ms"] == (LINGER - 1) * 1000


def test_blocked_players_do_not_meet(lobby):
    lobby.players["b"].blocked = ("a",)
    lobby.seek("abcd", automatic=True)
    assert lobby.tables() == ["ac", "bd"]


def test_a_found_table_is_kept_until_the_player_comes_to_it(lobby):
    lobby.seek("ab", automatic=True)
    lobby.queues.seated(lobby.seated[0], "TABLE", 0)
    lobby.seek("a", automatic=True, now=5)
    assert lobby.told["a"]["table"] == "TABLE"
    lobby.queues.arrived(lobby.players["a"], "TABLE")
    lobby.seek("a", automatic=True, now=6)
    assert lobby.states("a") == ["waiting"]


def test_an_invitation_lapses_and_is_its_guests_alone_to_answer(lobby):
    invitations, (a, b, c, *_) = Invitations(lobby.tell), lobby.players.values()
    id = invitations.invite(a, b, "TABLE", "doudizhu", 0)
    with refused("no_invitation"):
        invitations.respond(c, id, True)
    invitations.tick(LIFETIME)
    assert lobby.told["a"]["answer"] == lobby.told["b"]["answer"] == "no_answer"


def test_nothing_is_confirmed_for_a_player_who_has_dropped(lobby):
    lobby.seek("a", automatic=True)
    lobby.queues.release(lobby.players["a"], "tab", 0, dropped=True)
    lobby.seek("b", automatic=True)
    assert lobby.tables() == []
    lobby.seek("a", automatic=True, now=1)
    assert lobby.tables() == ["ba"]
