"""Three people send a live table any command in any order, sound or damaged."""

import json
import time
from itertools import count

import httpx
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from websockets.sync.client import connect

import paizhuo
from paizhuo.protocol import VERSION
from paizhuo.protocol.compact import expand
from tests.safety.commands import examples
from tests.safety.conftest import fuzzing, unharmed
from tests.safety.values import TEXTS, damaged

FAULTS = {"server_error", "table_stopped", "unavailable", "not_saved"}
KINDS = st.sampled_from(list(examples("", {}, "")))
WHO = st.integers(0, 2)  # the owner, a friend and a stranger
_ids = count()


class Person:
    def __init__(self, api):
        credentials = api.post("/api/guest", json={"name": "Ada"}).json()
        self.url = f"ws://{api.base_url.netloc.decode()}/ws"
        self.id, self.token, self.last = credentials["id"], credentials["token"], "{}"
        self.connect()

    def connect(self):
        self.socket = connect(self.url, max_queue=None).__enter__()
        self.socket.send(json.dumps({"t": "hello", "version": VERSION, "token": self.token}))

    def exchange(self, frame):
        """Whatever is sent gets one answer, which never admits a fault."""
        self.last = frame
        self.socket.send(frame)
        while True:
            for message in expand(json.loads(self.socket.recv(60))):
                if message["t"] == "table":
                    self.snapshot = message
                elif message["t"] in ("ok", "refused"):
                    assert message.get("code") not in FAULTS, (frame, message)
                    return message

    def command(self, command):
        id = str(next(_ids))
        answer = self.exchange(json.dumps({"id": id, **command}))
        assert answer["id"] == id
        return answer

    def look(self, table):
        self.snapshot = {}
        self.command({"t": "watch", "table": table})
        return self.snapshot


class AtATable(RuleBasedStateMachine):
    def __init__(self, server, api):
        super().__init__()
        self.server, self.api, self.table = server, api, None
        self.people = [Person(api) for _ in range(3)]

    @initialize(game=st.sampled_from(["doudizhu", "qianqiuxi"]), deal=st.integers(0, 3))
    def sit(self, game, deal):
        bots = [None, "easy"] if game == "doudizhu" else []
        self.table = self.people[0].command({"t": "create", "game": game, "bots": bots})["table"]
        self.people[1].command({"t": "join", "table": self.table})
        for who in (0, 1) if deal else ():
            self.sound(who, "ready")

    def example(self, who, kind):
        snapshot = self.people[who].look(self.table)
        return examples(self.table, snapshot, self.people[who - 1].id)[kind]

    @rule(who=WHO, kind=KINDS)
    def sound(self, who, kind):
        self.people[who].command(self.example(who, kind))

    @rule()
    def move(self):
        for who in (0, 1):
            self.sound(who, "act")

    @rule(who=WHO, kind=KINDS, data=st.data())
    def unsound(self, who, kind, data):
        command = self.example(who, kind)
        self.people[who].command({"t": command.pop("t"), **data.draw(damaged(command))})

    @rule(who=WHO, frame=st.binary(max_size=20) | st.sampled_from(TEXTS))
    def noise(self, who, frame):
        assert self.people[who].exchange(frame)["t"] == "refused"

    @rule(who=WHO, reconnect=st.booleans())
    def resend(self, who, reconnect):
        person = self.people[who]
        if reconnect:
            person.socket.close()
            person.connect()
        person.exchange(person.last)

    def teardown(self):
        try:
            if self.table:
                self.finish()
        finally:
            for person in self.people:
                person.socket.close()
        unharmed(self.server)

    def finish(self):
        """The table is not stuck: its match can be played out, and leaves a true record."""
        # Someone who was shut out and kept asking would lose the socket for it.
        people = [person for person in self.people if person.look(self.table)]
        while True:
            snapshots = [person.look(self.table) for person in people]
            infos = [snapshot["info"] for snapshot in snapshots if snapshot]
            if not infos or infos[-1]["phase"] != "playing":
                break
            if not any(snapshot.get("turn") for snapshot in snapshots):
                time.sleep(0.02)  # a bot is thinking
            for person, snapshot in zip(people, snapshots, strict=True):
                if snapshot.get("turn"):
                    answer = person.command(examples(self.table, snapshot, "")["act"])
                    assert answer.get("code", "stale") == "stale", answer  # a bot may be first
        if infos and infos[-1]["phase"] == "over":
            record = self.api.get(f"/api/matches/{infos[-1]['match']}/record").json()
            assert not paizhuo.Match.replay(record).to_act


def test_no_sequence_of_commands_crashes_or_wedges_a_table(fuzzed):
    with httpx.Client(base_url=fuzzed.url, timeout=60) as api:
        settings = fuzzing(8, stateful_step_count=40)
        run_state_machine_as_test(lambda: AtATable(fuzzed, api), settings=settings)


def test_every_text_of_every_command_may_be_awkward(fuzzed):
    with httpx.Client(base_url=fuzzed.url, timeout=60) as api:
        for text in TEXTS:
            person = Person(api)
            table = person.command({"t": "create", "game": "doudizhu"})["table"]
            commands = examples(table, person.look(table), "12345678")
            commands["deal"] = {"t": "create", "game": "qianqiuxi", "bots": ["easy"], "deal": ""}
            for command in commands.values():
                for key in (key for key in command if isinstance(command[key], str)):
                    person.command(command | {key: text})
            person.socket.close()
    unharmed(fuzzed)
