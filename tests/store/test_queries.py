"""Every query on accounts and results, on both databases."""

import time

import pytest

from paizhuo import Match
from paizhuo.store import bans, credentials, history, logs, players, reviews, schema, summaries
from paizhuo.store.credentials import digest
from paizhuo.store.sql import upsert
from tests.store.filling import (
    authenticate,
    claim,
    everything,
    execute,
    finished,
    person,
    playing,
    read,
    waiting,
    write,
)
from tests.support.play import refused


@pytest.fixture
def ada(store):
    return person(store)


@pytest.fixture
def bo(store):
    return person(store, "阿波")


def token(store, player):
    return digest(write(store, credentials.issue_token, player.id)["token"])


def test_looks_and_blocks(store, ada, bo):
    namesake = person(store, "ＡＤＡ")
    assert read(store, players.find_players, " ada") == sorted([ada.id, namesake.id])
    assert read(store, players.find_players, f"{bo.id[:4]} {bo.id[4:]}") == [bo.id]
    assert read(store, players.touched, time.time() - 60) == set()

    write(store, players.set_looks, ada.id, "100% '牌'", 9999)
    others = sorted([bo.id, namesake.id])
    for other in [*reversed(others), bo.id]:
        write(store, players.set_block, ada.id, other, True)
    (stored,) = read(store, players.load_players, [ada.id])
    assert (stored.name, stored.avatar, stored.salt) == ("100% '牌'", 9999, ada.salt)
    assert stored.blocked == tuple(others)
    write(store, players.set_block, ada.id, bo.id, False)
    assert read(store, players.load_players, [ada.id])[0].blocked == (namesake.id,)
    assert {id for id, _ in read(store, players.touched, time.time() - 60)} == {ada.id}


def test_saved_values_of_every_kind_come_back(store, ada):
    values = {"a": True, "b": 1, "c": 2.5, "d": "7", "e": None, "f": [1.0], "g": {"z": 1, "a": 2}}
    rows = [{"player_id": ada.id, "game": "g", "key": k, "value": v} for k, v in values.items()]
    write(store, upsert, schema.saves, [row | {"value": 0} for row in reversed(rows)])
    write(store, upsert, schema.saves, [rows[0] | {"value": 0}, *rows])
    assert repr(read(store, players.load_players, [ada.id])[0].saved) == repr({"g": values})


def test_logins_and_passwords(store, ada, bo):
    here, there = token(store, ada), token(store, ada)
    write(store, credentials.add_login, ada.id, "Ada", "first")
    with refused("username_taken"):
        write(store, credentials.add_login, bo.id, "ａｄａ", "x")
    with refused("has_account"):
        write(store, credentials.add_login, ada.id, "other", "x")
    write(store, credentials.set_password, ada.id, "second", here)
    assert read(store, credentials.find_login, "ADA") == (ada.id, "second")
    assert authenticate(store, here) and not authenticate(store, there)
    write(store, credentials.revoke, here)
    assert authenticate(store, here) is None


def test_a_transfer_works_once_and_ends_the_old_token_on_first_use(store, ada):
    old = token(store, ada)
    code = write(store, credentials.offer_transfer, old)
    new = digest(write(store, credentials.redeem_transfer, code.lower())["token"])
    with refused("bad_transfer"):
        write(store, credentials.redeem_transfer, code)
    assert authenticate(store, old)
    assert authenticate(store, new).replaced == old
    assert authenticate(store, new) and not authenticate(store, old)

    code = write(store, credentials.offer_transfer, new)
    execute(store, schema.tokens.update().values(transfer_expires=int(time.time()) - 1))
    with refused("bad_transfer"):
        write(store, credentials.redeem_transfer, code)


def test_a_ban_closes_every_way_in_and_can_be_lifted(store, ada, bo):
    finished(store, ada, bo)
    hash = token(store, ada)
    code = write(store, credentials.offer_transfer, hash)
    leaders = read(store, history.leaders, "qianqiuxi")

    write(store, bans.set_ban, ada.id, True)
    assert authenticate(store, hash).code == "banned"
    for way in (
        (credentials.issue_token, ada.id),
        (credentials.redeem_transfer, code),
    ):
        with refused("banned"):
            write(store, *way)
    assert read(store, history.leaders, "qianqiuxi") == leaders[1:]
    assert read(store, bans.banned) == [(ada.id, "Ada", None)]

    write(store, bans.set_ban, ada.id, False)
    assert authenticate(store, hash).player.id == ada.id
    assert write(store, credentials.redeem_transfer, code)["id"] == ada.id
    assert read(store, history.leaders, "qianqiuxi") == leaders


def test_a_name_cannot_pose_as_another_players_id(store, ada, bo):
    write(store, credentials.add_login, bo.id, ada.id, "x")
    write(store, players.set_looks, bo.id, ada.id, 0)
    assert [account.id for account in read(store, bans.find_accounts, ada.id)] == [ada.id]


def test_results_history_and_ratings(store, ada, bo):
    cy = person(store, "Cy")
    tables = [finished(store, ada, other).table for other in (bo, cy, bo)]
    ids = [table.match_id for table in reversed(tables)]
    first = read(store, history.history, ada.id, None, 2)
    rest = read(store, history.history, ada.id, first["before"], 2)
    assert [card["id"] for card in first["matches"] + rest["matches"]] == ids
    assert rest["before"] is None
    assert read(store, history.every_match, ada.id) == first["matches"] + rest["matches"]
    assert read(store, history.history, ada.id, 2**62, 2) == first
    assert read(store, history.opponents, ada.id) == [bo.profile(), cy.profile()]

    card = read(store, history.match_card, ids[0])
    assert repr(card["options"]) == repr(tables[-1].options)
    seats = [(seat["player"], seat["outcome"], seat["resigned"]) for seat in card["seats"]]
    assert seats == [(ada.profile(), "won", False), (bo.profile(), "lost", True)]
    record = read(store, history.load_record, ids[0])
    assert record == tables[-1].match.record()
    assert Match.replay(record).content.id == tables[-1].content.id

    (standing,) = read(store, history.standings_of, ada.id)
    assert (standing["played"], standing["won"], standing["rated"]) == (3, 3, 3)
    assert standing["rating"] == card["seats"][0]["rating"] > 1500
    leaders = read(store, history.leaders, "qianqiuxi")
    assert [leader["player"]["id"] for leader in leaders] == [ada.id, cy.id, bo.id]


def test_equal_ratings_keep_one_order(store):
    winners = [person(store) for _ in range(4)]
    for winner in winners:
        finished(store, winner, person(store))
    leaders = read(store, history.leaders, "qianqiuxi")[:4]
    assert [leader["player"]["id"] for leader in leaders] == sorted(each.id for each in winners)


def test_unfinished_tables_and_reviews(store, ada, bo):
    over, rated, own = finished(store, ada, bo), playing(store, ada, bo), waiting(store, ada)
    cards = read(store, summaries.unfinished, ada.id)
    assert {card["id"]: card["phase"] for card in cards} == {rated.id: "playing", own.id: "waiting"}
    assert read(store, logs.rated_orphans) == [rated.id]
    for review in ({"old": 1}, {"new": 2}):
        write(store, reviews.save_review, over.table.match_id, review)
    assert read(store, reviews.load_review, over.table.match_id) == {"new": 2}


def test_deletion_leaves_only_a_nameless_seat(store, ada, bo):
    hash = token(store, ada)
    write(store, credentials.add_login, ada.id, "lovelace", "secret-hash")
    write(store, players.set_block, bo.id, ada.id, True)
    hosted = finished(store, ada, bo)
    for line in ("first words", "last words"):
        hosted.do(ada, "say", text=line)
    chat = read(store, players.chat_of, ada.id)
    assert [line["text"] for line in chat] == ["first words", "last words"]

    write(store, players.delete_player, ada.id)
    rows = everything(store)
    assert not [word for word in ("'Ada'", "lovelace", "secret-", " words") if word in str(rows)]
    naming = {name for name in rows if ada.id in str(rows[name])}
    assert naming == {"players", "tables", "entries", "match_seats"}
    assert authenticate(store, hash) is None
    assert read(store, history.opponents, bo.id) == []
    card = read(store, history.match_card, hosted.table.match_id)
    assert card["seats"][0]["player"]["name"] == ""
    assert len(claim(store, hosted.id).log) == hosted.seq


@pytest.mark.parametrize("odd", ["Ada\0", "' OR '' = '", "%", "牌" * 5000], ids=range(4))
def test_odd_text_finds_nothing(store, ada, bo, odd):
    write(store, credentials.add_login, ada.id, "Ada", "x")
    finished(store, ada, bo)
    for query in (
        players.find_players,
        players.chat_of,
        credentials.find_login,
        bans.find_accounts,
        history.every_match,
        history.standings_of,
        history.leaders,
        summaries.unfinished,
        reviews.load_review,
    ):
        assert not read(store, query, odd), query
    assert not read(store, players.profiles, [odd])
    assert claim(store, odd) is None
    for code, *call in (
        ("unknown_match", history.match_card, odd),
        ("unknown_match", history.load_record, odd),
        ("unknown_player", players.set_block, ada.id, odd, True),
        ("bad_transfer", credentials.redeem_transfer, odd),
    ):
        with refused(code):
            write(store, *call)
