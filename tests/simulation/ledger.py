"""All that was sent, stored and told in a run, with the checks that cannot wait for its end."""

from collections import defaultdict
from hashlib import blake2b

from msgspec.json import decode

from paizhuo.protocol.compact import expand
from paizhuo.store.logs import Append


class Broken(AssertionError):
    """A promise was not kept."""


class Ledger:
    def __init__(self, world):
        self._world = world
        self.commits = 0
        self.sent = []  # every command, by its id
        self.stored_at = defaultdict(list)  # by table, the time of each entry
        self.frames = defaultdict(list)  # by table and seq: (account, the frame)
        self.screens = defaultdict(list)  # the same: (account, what a tab made of its frames)
        self.trace = blake2b(digest_size=8)

    def commit(self, jobs):
        store, now = self._world.store, self._world.time.now
        epochs = dict(store.rows("SELECT table_id, epoch FROM heads"))
        outcomes = store.commit(jobs)
        self.commits += 1
        for job, error in zip(jobs, outcomes, strict=True):
            if isinstance(job, Append) and not error:
                table = job.step.table.id
                self._world.note("stored", table, job.seq, job.step.facts)
                self.stored_at[table].append(now)
                if job.seq != len(self.stored_at[table]):
                    self._world.complain(f"The log of {table} forks at {job.seq}")
                if job.epoch != epochs.get(table, 0):
                    self._world.complain(f"A host that had lost {table} appended {job.seq}")
        return outcomes

    def told(self, account, frame):
        """A server is sending the frame. Gives its messages."""
        self.trace.update(b"%a %s %s" % (self._world.time.now, account.id.encode(), frame))
        self._world.note("to", account.name, frame[:200])
        messages = expand(decode(frame))
        for message in messages:
            table, seq = message.get("table"), message.get("seq", 1)
            if message["t"] == "ok" and "seq" in message:
                table = table or self.sent[int(message["id"])].command["table"]
            if table and seq > len(self.stored_at[table]):
                self._world.complain(f"{account.name} was told of {table} {seq}, not yet stored")
        if "seq" in messages[0] and messages[0]["t"] != "ok":
            self.frames[messages[0]["table"], messages[0]["seq"]].append((account, frame))
        return messages

    def shown(self, account, state):
        screen = {key: state[key] for key in ("seat", "view", "events", "to_act", "turn")}
        screen["result"] = state["info"]["result"]
        self.screens[state["table"], state["seq"]].append((account, screen))
