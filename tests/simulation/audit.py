"""After a run: replay each stored log, and hold all that players were told against it."""

from collections import Counter, defaultdict

from msgspec.json import decode, encode

from paizhuo.server import codec
from paizhuo.store.contents import load_content
from paizhuo.store.ratings import Skill, shown
from paizhuo.table.table import Table
from tests.simulation import cards
from tests.simulation.ledger import Broken

# What a well-behaved client can be refused with, by a race or a failed commit.
_EXPECTED = ("stale", "not_saved", "resigned", "table_closed", "no_offer")
_STORED = ("act", "say", "ready", "resign", "create")  # and `takeover`, when it is on


def require(condition, complaint, *details):
    if not condition:
        raise Broken(f"{complaint}: {', '.join(map(str, details))}")


class Audit:
    def __init__(self, world, members):
        self._world, self._ledger, self._store = world, world.ledger, world.store
        self._accounts = {member.account.id: member.account for member in members}
        self._accounts |= {sent.account.id: sent.account for sent in world.ledger.sent}
        self._steady = {
            (table, member.account.id)
            for member in members
            if member.habit == "steady"
            for table in member.tables
        }
        self._commands = {}  # by digest
        for sent in self._ledger.sent:
            digest = codec.digest(sent.account, codec.decode(encode(sent.command)))
            self._commands[digest.hex()] = sent
        self._applied = {}  # by digest, its entry's seq
        self._finished = {}  # by match ID, its record
        self._played, self._rated = Counter(), Counter()  # by player and game
        self._rares = defaultdict(list)  # by player
        self._gifted = {}

    def run(self):
        logs = defaultdict(list)
        query = "SELECT table_id, seq, command, facts FROM entries ORDER BY number"
        for id, *entry in self._store.rows(query):
            logs[id].append(entry)
        for id, content in self._store.rows("SELECT id, content_id FROM tables"):
            self._replay(id, self._store.read(lambda c, id=content: load_content(c, id)), logs[id])
        self._check_answers()
        self._check_results()

    def _replay(self, id, content, log):
        seqs = [seq for seq, _, _ in log]
        require(
            seqs == [*range(1, len(self._ledger.stored_at[id]) + 1)], "A log has gaps", id, seqs
        )
        table = Table(id, decode(log[0][2])[0], content)
        table.people = self._accounts
        for seq, digest, facts in log:
            facts = decode(facts)
            if digest:
                self._check_command(table, seq, digest, facts[0])
            for fact in facts:
                table.apply(fact)
                self._tally(table, seq, fact)
            require(not table.match or cards.conserved(table.match), "Cards are astray", id, seq)
            self._check_told(table, seq)

    def _check_command(self, table, seq, digest, fact):
        """The entry does what its command asked, and no other entry does."""
        require(digest not in self._applied, "A command was applied twice", table.id, seq, fact)
        self._applied[digest] = seq
        sent = self._commands[digest]
        command = sent.command
        if command["t"] == "act":
            seat = table.seat_of(sent.account)
            asked = {"t": "acted", "seat": seat, "action": command["action"]}
            due = table.number, table.seats[seat].decision
            right = fact == asked and due == (command["match"], command["decision"])
            require(right, "A move was stored as another", table.id, seq, command, fact)

    def _check_answers(self):
        for digest, sent in self._commands.items():
            answer, seq = sent.answer, self._applied.get(digest)
            stored = sent.command["t"] in _STORED or sent.command.get("on")
            if answer and answer["t"] == "ok" and stored:
                require(answer["seq"] == seq, "An acknowledged command was lost", sent, seq)
            elif answer and answer["t"] == "refused":
                require(answer["code"] in _EXPECTED, "A command was wrongly refused", sent)
                # One copy of a resent command may fail to be stored, and another succeed.
                excused = answer["code"] == "not_saved" and sent.times > 1
                require(seq is None or excused, "A command was applied, and refused", sent, seq)

    def _check_told(self, table, seq):
        match, where = table.match, (table.id, seq)
        for account, frame in self._ledger.frames.get(where, ()) if match else ():
            leaked = cards.leaked(match, table.seat_of(account), frame)
            require(not leaked, "A frame shows what is hidden", *where, account.name, leaked)
        true = {}
        for account, screen in self._ledger.screens.get(where, ()):
            seat = table.seat_of(account)
            if seat not in true:
                true[seat] = _screen(table, seat)
            turn, result = screen["turn"], screen["result"]
            told = screen | {
                "turn": turn and (turn["decision"], turn["legal"]),
                "result": result and (result["scores"], result["winners"], result["award"]),
            }
            wrong = [key for key in told if told[key] != true[seat][key]]
            require(not wrong, "A screen differs from the log", *where, account.name, wrong)

    def _tally(self, table, seq, fact):
        kind = fact["t"]
        self._world.counts[fact.get("reason") or kind] += 1
        if kind == "takeover" and fact["reason"] in ("timeout", "away"):
            late = table.persons[fact["seat"]]
            steady = (table.id, late.id) in self._steady
            require(not steady, "Downtime cost clock time", table.id, seq, late.name)
        elif kind == "started":
            self._world.counts["rematch"] += table.number > 1
            for seat, player in table.persons.items():
                if gift := (fact["setups"][seat] or {}).get("gift"):
                    # Two nodes may both announce it, before either has heard of the other.
                    if player.id in self._gifted:
                        same = self._world.bus and self._gifted[player.id] == gift
                        require(same, "A second first gift", table.id, player.name)
                        continue
                    self._gifted[player.id] = gift
                    self._rares[player.id].append(f"rare:{gift}")
        elif kind == "finished":
            require(table.match_id not in self._finished, "A match ended twice", table.id, seq)
            self._finished[table.match_id] = table.match.record(with_content=False)
            self._world.counts["rated"] += table.rated
            for seat, player in table.persons.items():
                self._played[player.id, table.game.name] += 1
                self._rated[player.id, table.game.name] += table.rated
                won = [key for key in fact["awards"][seat] if key.startswith("rare:")]
                self._rares[player.id] += won
                self._world.counts["reward"] += len(won)

    def _check_results(self):
        rows = self._store.rows
        stored = {id: decode(record) for id, record in rows("SELECT id, record FROM matches")}
        require(stored == self._finished, "The records differ from the logs", *stored)
        standings = rows("SELECT player_id, game, played, rated, mu FROM standings")
        counted = {(id, game): (played, rated) for id, game, played, rated, _ in standings}
        true = {key: (self._played[key], self._rated[key]) for key in self._played}
        require(counted == true, "Matches were not counted once", counted, true)
        for id, game, _, rated, mu in standings:
            ((changes, total),) = rows(
                "SELECT count(rating_change), total(rating_change) FROM match_seats"
                " JOIN matches ON number = match_number WHERE player_id = ? AND game = ?",
                *(id, game),
            )
            gain = shown(mu) - shown(Skill().mu) if rated else 0
            require((changes, total) == (rated, gain), "A rating did not change once", id, game)
        saved = set(rows("SELECT player_id, key FROM saves WHERE key LIKE 'rare:%'"))
        granted = {(id, key) for id, keys in self._rares.items() for key in keys}
        require(saved == granted, "The rewards differ from the logs", saved, granted)


def _screen(table, seat):
    match = table.match
    if match is None:
        return dict.fromkeys(("view", "turn", "result")) | {
            "seat": seat,
            "events": [],
            "to_act": [],
        }
    acts = seat in match.to_act and seat not in match.resignations
    award = {} if seat is None else table.seats[seat].award
    return {
        "seat": seat,
        "view": match.view(seat),
        "events": match.events,
        "to_act": list(match.to_act),
        "turn": (table.seats[seat].decision, list(match.legal(seat))) if acts else None,
        "result": None if match.to_act else (match.scores, match.winners, award),
    }
