"""What the page's worker calls under Pyodide. Requests and replies are JSON text."""

import json
from typing import Any

from paizhuo.engine import Json, Refusal, game_names, load_game
from paizhuo.engine.registry import AnyGame
from paizhuo.table.mirror import Diverged, Mirror
from paizhuo.table.player import Player
from paizhuo.table.practice import Practice, coach_in_page, levels_in_page


class Worker:
    """A page shows one table at a time, so this holds one of each kind."""

    _mirror: Mirror
    _kept: tuple[str, Practice] | None = None  # with its save, to spare replaying its log

    def __call__(self, text: str) -> str:
        request = json.loads(text)
        if request["t"] == "games":
            return json.dumps({name: _abilities(load_game(name)) for name in game_names()})
        if request["t"] == "resumable":
            return json.dumps([_resumable(save) for save in request["saves"]])
        if request["t"] in ("mirror", "receive", "predict", "retract"):
            return json.dumps(self._reflect(request))
        return json.dumps(self._practise(request))

    def _practise(self, request: dict[str, Any]) -> Json:
        # Whatever raises below may leave the table ahead of its save.
        kept, self._kept, before = self._kept, None, request.get("save")
        try:
            if before is None:
                practice = Practice.open(
                    request["id"], Player(**request["player"]), request["wish"]
                )
            else:
                practice = kept[1] if kept and kept[0] == before else Practice.resume(before)
        except Refusal as refusal:
            return {"refused": refusal.code}
        outcome: dict[str, Json] = {}
        if request["t"] == "bot":
            practice.move_bot()
        elif request["t"] == "command":
            try:
                outcome["answer"] = practice.command(request["command"])
            except Refusal as refusal:
                outcome["refused"] = refusal.code
        save, due = practice.save, practice.due
        self._kept = save, practice
        if request["t"] == "content":
            return practice.table.content.data
        if save != before:
            outcome["save"] = save
        return outcome | {"snapshot": practice.snapshot, "due": due.seat if due else None}

    def _reflect(self, request: dict[str, Any]) -> Json:
        if request["t"] == "mirror":
            game = request["game"]
            self._mirror = Mirror(game, request["options"], request["content"])
            return {game: load_game(game).revision}
        try:
            if request["t"] == "predict":
                sight = self._mirror.predict(request["action"])
            elif request["t"] == "retract":
                sight = self._mirror.retract()
            else:
                sight = self._mirror.receive(request["message"])
        except Diverged as error:
            return {"diverged": True, "hopeless": error.hopeless}
        return {"sight": sight, "have": self._mirror.have}


def _abilities(game: AnyGame) -> Json:
    """The parts of a `GameInfo` that may differ from the server's."""
    return {
        "options": dict(game.options),
        "bots": levels_in_page(game),
        "coach": coach_in_page(game),
    }


def _resumable(save: str) -> bool:
    try:
        Practice.resume(save)
    except Refusal:
        return False
    return True
