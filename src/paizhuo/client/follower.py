"""Folding a table's messages into its state, under either kind of sync."""

import logging
from typing import Any

from paizhuo.engine import Json, load_game
from paizhuo.protocol.messages import Actions, Chat, Presence, Readied, Sight, Snapshot, Update
from paizhuo.table.mirror import Diverged, Mirror

log = logging.getLogger(__name__)


class Follower:
    def __init__(self, snapshot: Snapshot) -> None:
        self.state = snapshot
        self.mirror: Mirror | None = None

    def run_rules(self, content: Json) -> None:
        """Ask for action sync from the next `watch` on."""
        info = self.state["info"]
        self.mirror = Mirror(info["game"], info["options"], content)

    def wish(self) -> dict[str, Any]:
        """What to send with `watch`."""
        if self.mirror is None:
            return {}
        game, have = self.state["info"]["game"], self.mirror.have
        return {"rules": {game: load_game(game).revision}, **({"have": have} if have else {})}

    def receive(self, message: Snapshot | Update | Readied | Actions | Chat | Presence) -> bool:
        """Returns False, having changed nothing, if the message does not follow from the last."""
        state = self.state
        if message["t"] == "presence":
            state["present"], state["spectators"] = message["present"], message["spectators"]
            state["clocks"] = message["clocks"]
        elif message["t"] != "table" and message["seq"] != state["seq"] + 1:
            return message["seq"] <= state["seq"]
        elif message["t"] == "chat":
            state["seq"] = message["seq"]
            state["chat"] = state["chat"] + ([message["line"]] if message["line"] else [])
        elif message["t"] == "readied":
            seats = list(state["info"]["seats"])
            if ready := seats[message["seat"]]:
                seats[message["seat"]] = {**ready, "ready": True}
            state["seq"], state["info"] = message["seq"], {**state["info"], "seats": seats}
        elif message["t"] == "update":
            running = dict(zip(message["to_act"], message["clocks"], strict=True))
            state["seq"] = message["seq"]
            state["clocks"] = [running.get(seat) for seat in range(len(state["clocks"]))]
            if message["info"]:
                state["info"] = {**state["info"], **message["info"]}
            state["to_act"], state["turn"] = message["to_act"], message["turn"]
            state["view"] = state["view"] | message["view"]
            state["events"] = state["events"] + message["events"]
        else:
            return self._run(message)
        return True

    def predict(self, action: str) -> None:
        self._show(self.mirror.predict(action) if self.mirror else None)

    def retract(self) -> None:
        self._show(self.mirror.retract() if self.mirror else None)

    def _run(self, message: Snapshot | Actions) -> bool:
        sight = None
        if self.mirror:
            try:
                sight = self.mirror.receive(message)
            except Diverged as error:
                if error.hopeless:
                    log.warning("These rules differ from the server's. Falling back to state sync.")
                    self.mirror = None
                return False
        elif message["t"] == "actions" or "script" in message:
            return False  # sent before the server heard of the fallback
        if message["t"] == "table":
            message.pop("script", None)
            self.state = message
        else:
            self.state["seq"], self.state["clocks"] = message["seq"], message["clocks"]
        self._show(sight)
        return True

    def _show(self, sight: Sight | None) -> None:
        if sight:
            self.state = {**self.state, **sight}
