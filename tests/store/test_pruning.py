import time

import pytest

from paizhuo.store import (
    bans,
    credentials,
    history,
    logs,
    players,
    pruning,
    reviews,
    schema,
)
from paizhuo.store.credentials import DAY, digest
from paizhuo.store.store import locate
from tests.store.filling import (
    authenticate,
    claim,
    everything,
    finished,
    person,
    playing,
    read,
    waiting,
    write,
)


@pytest.fixture
def pass_days(monkeypatch):
    def skip(days):
        later = time.time_ns() + days * DAY * 10**9
        monkeypatch.setattr(time, "time_ns", lambda: later)
        monkeypatch.setattr(time, "time", lambda: later / 1e9)

    return skip


@pytest.fixture
def prune(store, folder, url, monkeypatch):
    """`meanwhile` runs between finding and deleting."""
    monkeypatch.setattr(pruning, "_BATCH", 2)

    def run(old, meanwhile=lambda: None):
        with locate(folder, url).used() as backend:
            keys = pruning.find(backend.visit(writes=False), old)
            meanwhile()
            return pruning.prune(backend.visit(writes=True), old, keys)

    return run


def test_old_tables_go_with_their_logs_but_never_a_match_in_play(store, prune, pass_days):
    ada, bo = person(store), person(store)
    old = [waiting(store, ada), waiting(store, bo), finished(store, ada, bo)]
    in_play, revived = playing(store, ada, bo), finished(store, ada, bo)
    pass_days(2)
    recent = waiting(store, ada)
    pass_days(29)
    assert prune(pruning.old_tables(30), meanwhile=revived.start) == 3
    rows = str(everything(store))
    assert [table.id in rows for table in old] == [False] * 3
    for table in (in_play, revived, recent):
        read_back = [seq for seq, _, _ in claim(store, table.id).log]
        assert read_back == [*range(table.table.first_needed, table.seq + 1)]
    assert read(store, history.load_record, old[2].table.match_id) == old[2].table.match.record()


def test_a_host_cannot_append_to_a_pruned_table(store, prune, pass_days):
    ada = person(store)
    table = waiting(store, ada)
    pass_days(31)
    assert prune(pruning.old_tables(30)) == 1
    (outcome,) = store.commit([table.prepare(ada, "say", text="hi")])
    assert isinstance(outcome, logs.StaleHost)


def test_only_guests_who_are_gone_for_good_are_deleted(store, prune, pass_days):
    names = ["gone", "lost", "account", "banned", "seated", "visitor", "player", "returning"]
    people = {name: person(store, name) for name in names}
    tokens = {
        n: digest(write(store, credentials.issue_token, people[n].id)["token"]) for n in names
    }
    write(store, credentials.add_login, people["account"].id, "account", "x")
    write(store, bans.set_ban, people["banned"].id, True)
    waiting(store, people["seated"])
    finished(store, people["player"], people["lost"])
    pass_days(5)
    authenticate(store, tokens["visitor"])
    finished(store, people["player"], people["account"])
    pass_days(9)

    def come_back():
        authenticate(store, tokens["returning"])

    assert prune(pruning.old_guests(10), meanwhile=come_back) == 2
    assert [name for name in names if read(store, players.find_players, name)] == names[2:]
    assert prune(pruning.old_guests(10)) == 0


def test_old_matches_go_with_their_reviews_and_ratings_stay(store, prune, pass_days):
    ada, bo, ids = person(store), person(store), []
    for _ in range(4):
        ids.append(finished(store, ada, bo).table.match_id)
        write(store, reviews.save_review, ids[-1], {})
        pass_days(10)
    standings = read(store, history.standings_of, ada.id)
    assert prune(pruning.old_matches(15)) == 3
    assert [card["id"] for card in read(store, history.every_match, ada.id)] == ids[3:]
    rows = everything(store)
    assert [len(rows[table.name]) for table in (schema.reviews, schema.match_seats)] == [1, 2]
    assert read(store, history.standings_of, ada.id) == standings
