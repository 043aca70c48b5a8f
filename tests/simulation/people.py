"""Parties of players, and what each of them does in a tab."""

from tests.simulation.machine import brisk
from tests.simulation.tab import Tab

GAMES = ("qianqiuxi", "qianqiuxi", "doudizhu")  # more of the shorter one
SEATS = {"qianqiuxi": 2, "doudizhu": 3}
OPTIONS = {
    "qianqiuxi": [{}, {}, {"rares": "none"}, {"rares": "open"}],
    "doudizhu": [{}, {"doubling": True}, {"bidding": "rob"}, {"preset": "simple"}],
}
CLOCK = 10  # at a private table
# A steady player is quick, and back at once after a drop, so no clock should ever catch one.
HABITS = ("steady", "steady", "steady", "flaky", "flaky", "quitter")
OWN_DELAY = 4  # the most seconds that a steady player's thought and drops take of one turn


class Party:
    """People who mean to play together: by quick match, or at a table that the first opens."""

    def __init__(self, world, accounts, *, quick, tab=None, games=GAMES):
        rng, self.tab = world.rng, tab or Playing
        self.quick, self.game = quick, rng.choice(games)
        seats = SEATS[self.game]
        number = seats if quick else rng.randint(1, seats)
        self.create = {
            "game": self.game,
            "options": rng.choice(OPTIONS[self.game]),
            "bots": ["easy"] * (seats - number),
            "clock": CLOCK,
            "public": rng.random() < 0.5,
        }
        accounts = rng.sample(accounts, len(accounts))
        self.members = [Member(world, self, each, rng.choice(HABITS)) for each in accounts[:number]]
        rematch = rng.random() < 0.25 and all(each.habit != "quitter" for each in self.members)
        self.matches = 2 if rematch else 1
        self.resigning = rng.choice([0, 0.03, 0.15] if rematch else [0, 0, 0.05])
        self.table = None
        self.spectators = [Spectator(world, accounts[-1])] if rng.random() < 0.25 else []

    def announce(self, table):
        self.table = table
        for member in () if self.quick else self.members:
            member.go_to(table)
        for spectator in self.spectators:
            spectator.table, spectator.state = table, None
            spectator.changed()


class Member:
    def __init__(self, world, party, account, habit):
        self.party, self.account, self.habit = party, account, habit
        self.tabs = [party.tab(world, self) for _ in range(1 + (world.rng.random() < 0.25))]
        self.tables = []  # all that they have gone to
        self.mishaps = 2  # still to come, so that the faults end
        self.done = False

    def go_to(self, table):
        self.tables.append(table)
        for tab in self.tabs:
            tab.table, tab.state, tab.seeking = table, None, False
            tab.changed()

    def finish(self):
        self.done = True
        for tab in self.tabs:
            tab.drop(None)


class Thinking(Tab):
    """It calls `decide` a moment after each change, unless it waits for an answer."""

    thinking = False

    def changed(self):
        if not self.thinking and self.wants_to_act():
            self.thinking = True
            self.world.outside.call_later(self.world.rng.uniform(0, 0.15), self._thought)

    def wants_to_act(self):
        return self.welcomed and all(each.command["t"] == "say" for each in self.pending.values())

    def say(self):
        self.command("say", table=self.table, text=f"line{len(self.world.ledger.sent)}")

    def _thought(self):
        self.thinking = False
        if self.wants_to_act():
            self.decide()


class Spectator(Thinking):
    def decide(self):
        if self.table and not self.state:
            self.command("watch", table=self.table)
        elif self.state and self.world.rng.random() < 0.03:
            self.say()


class Playing(Thinking):
    def __init__(self, world, member):
        super().__init__(world, member.account)
        self.member, self.party, self.rng = member, member.party, world.rng
        self.seeking, self.offer, self.clocks = False, None, None

    def heard(self, message):
        kind, sent = message["t"], None
        if kind in ("table", "presence") and self.state and message["table"] == self.table:
            self.clocks = message["clocks"]
        elif kind == "update" and message["table"] == self.table:
            self.clocks = None  # a new turn
        if kind in ("welcome", "refused"):
            self.seeking = False
        elif kind == "ok":
            sent = self.world.ledger.sent[int(message["id"])].command["t"]
        if sent == "create" and not self.party.table:
            self.party.announce(message["table"])
        elif sent == "leave":
            self.member.finish()
        elif kind == "search" and self.party.quick and not self.table:
            self.seeking &= message["state"] in ("waiting", "offer")
            offer = message["offer"]
            self.offer = (
                offer["id"] if offer and self.account.id not in offer["confirmed"] else None
            )
            if message["table"]:
                self.member.go_to(message["table"])
                self.party.announce(message["table"])

    def drop(self, absence=0.0, noticed_after=0.0):
        # A table's host cannot know that a player is waiting at another node, which has failed.
        waited = self.table and not self.state and self.connected_for() > 2
        if waited and self.world.bus and self.member.habit == "steady":
            self.member.habit = "flaky"
        super().drop(absence, noticed_after)

    def decide(self):
        state, table = self.state, self.table
        if not table:
            self._find_table()
        elif not state:
            self.command("join", table=table)
        elif state["info"]["phase"] == "playing":
            self._play(state)
        elif state["info"]["closed"] and not state["info"]["number"]:
            self.member.go_to(None)  # somebody never came to this quick match
        elif state["info"]["closed"] or state["info"]["number"] >= self.party.matches:
            self.command("leave", table=table)
        elif state["info"]["commitment"] and not state["info"]["seats"][state["seat"]]["ready"]:
            nonce = self.rng.randbytes(4).hex()
            self.command("ready", table=table, commitment=state["info"]["commitment"], nonce=nonce)
        if self.pending and self.member.mishaps and self.rng.random() < 0.04:
            self.member.mishaps -= 1
            self.world.outside.call_later(2 * self.world.delay(), self._stumble)

    def _check_clock(self, state):
        turn, world = state["turn"], self.world
        if (left := self.clocks[state["seat"]]) is not None:
            used = state["info"]["clock"] * (1 if turn["decision"] else 2) - left / 1000
            if used > OWN_DELAY + world.faults.hiccups(world.time.now - used):
                world.complain(f"Downtime cost clock time: {self.account.name}, {used:.1f} s")

    def _find_table(self):
        if self is not self.member.tabs[0]:
            pass
        elif self.party.quick and not self.seeking:
            self.seeking = True
            self.command("seek", game=self.party.game, confirm=self.rng.random() < 0.6)
        elif self.party.quick and self.offer:
            self.command("confirm", offer=self.offer)
            self.offer = None
        elif not self.party.quick and self.member is self.party.members[0]:
            self.command("create", **self.party.create)

    def _play(self, state):
        rng, turn = self.rng, state["turn"]
        at = {"table": self.table, "match": state["info"]["number"]}
        takeover = state["info"]["seats"][state["seat"]]["takeover"]
        if takeover == "resigned" and at["match"] == self.party.matches:
            self.command("leave", table=self.table)
        elif takeover in ("timeout", "away") and not turn:
            self.command("takeover", **at, on=False)
        if not turn:
            return
        if self.clocks and self.member.habit == "steady":
            self._check_clock(state)
        if rng.random() < 0.06:
            self.say()
        if self.member.habit == "quitter" and rng.random() < 0.05:
            self.world.counts["quit"] += 1
            self.member.finish()
        elif rng.random() < self.party.resigning:
            self.command("resign", **at)
        elif rng.random() < 0.01:
            self.command("takeover", **at, on=True)
        else:
            self.command("act", **at, decision=turn["decision"], action=brisk(rng, turn["legal"]))

    def _stumble(self):
        """The socket drops with a command, or its answer, on the way."""
        if self.member.done:
            return
        rng, timing = self.rng, self.world.timing
        long = self.member.habit == "flaky" and rng.random() < 0.3
        absence = rng.uniform(0.5 * CLOCK, 1.2 * timing.grace) if long else 0
        self.world.counts["absence" if long else "drop"] += 1
        self.drop(absence, noticed_after=rng.choice([0, 0, rng.uniform(0, 3 * timing.heartbeat)]))
