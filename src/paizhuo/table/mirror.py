"""A client's own copy of a match under action sync, in the Python client and in the page."""

from typing import Any

from paizhuo.engine import Content, Json, Match, Refusal
from paizhuo.protocol.commands import OptionValues, Progress
from paizhuo.protocol.messages import Actions, Script, Sight, Snapshot
from paizhuo.table.frames import checksum, sight_of


class Diverged(Exception):
    """The copy is not the server's match. It has been dropped: ask for the whole script."""

    def __init__(self, hopeless: bool = False) -> None:
        self.hopeless = hopeless  # that was the whole script, so the rules themselves differ


class Mirror:
    def __init__(self, game: str, options: OptionValues, content: Json) -> None:
        self._game, self._options, self._content = game, options, Content.of(content)
        self._number, self._seat = 0, 0
        self._script: Script | None = None
        self._actions: list[Any] = []  # those that the server has sent
        self._match: Match | None = None  # may be one action ahead of them, after `predict`
        self._current = False  # no action is being held back from it

    @property
    def have(self) -> Progress | None:
        """For `watch`, so that only what was missed is sent."""
        return {"match": self._number, "actions": len(self._actions)} if self._match else None

    def receive(self, message: Snapshot | Actions) -> Sight | None:
        """What the seat sees after the message; None if that is in the message itself."""
        afresh = False
        try:
            if message["t"] == "actions":
                self._extend(message["first"], message["actions"], message["checksum"])
            elif script := message.get("script"):
                if message["info"]["number"] != self._number:
                    self._match, self._actions = None, []
                elif self._script and script["resignations"] != self._script["resignations"]:
                    self._match = None
                self._number, self._seat = message["info"]["number"], message["seat"] or 0
                self._script, afresh = script, self._match is None and script["first"] == 0
                self._extend(script["first"], script["actions"], script["checksum"])
            else:
                self._current = False
                return None
            sight = self._sight()
        except Exception as error:  # rules that differ from the server's may fail in any way
            self._match, self._actions, self._current = None, [], False
            raise Diverged(afresh) from error
        self._current = True
        return sight

    def predict(self, action: str) -> Sight | None:
        """Play the seat's own action ahead of the server; None if only the server can tell."""
        match = self._match
        if not (match and self._current) or self._ahead:
            return None
        try:
            match.play(self._seat, action)
            return self._sight()
        except Refusal:
            return None
        except Exception:
            self._match = None  # perhaps half changed, so the next message rebuilds it
            return None

    def retract(self) -> Sight | None:
        """The server refused the predicted action. None if that changes nothing."""
        if not self._ahead:
            return None
        self._match = self._rebuild()
        return self._sight() if self._current else None

    @property
    def _ahead(self) -> bool:
        return self._match is not None and len(self._match.actions) > len(self._actions)

    def _extend(self, first: int, actions: list[Any], expected: str) -> None:
        if self._script is None or first > len(self._actions):
            raise Diverged
        self._actions[first:] = map(tuple, actions)
        match = self._match
        if match and match.actions == self._actions[: len(match.actions)]:
            for seat, action in self._actions[len(match.actions) :]:
                match.play(seat, action)
        else:
            match = self._match = self._rebuild()
        if checksum(match) != expected:
            raise Diverged

    def _rebuild(self) -> Match:
        assert self._script is not None
        match = Match(
            self._game,
            options=self._options,
            seed=bytes.fromhex(self._script["secret"]),
            nonces=self._script["nonces"],
            setups=self._script["setups"],
            content=self._content,
        )
        match.catch_up(self._actions, self._script["resignations"])
        return match

    def _sight(self) -> Sight:
        assert self._match is not None
        decision = sum(seat == self._seat for seat, _ in self._actions)
        sight = sight_of(self._match, self._seat, decision)
        if self._ahead:
            sight["turn"] = None  # a next decision must wait until this one is stored
        return sight
