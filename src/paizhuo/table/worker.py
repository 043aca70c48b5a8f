"""What the page's worker calls under Pyodide. Requests and replies are JSON text."""

import json
from typing import Any

from paizhuo.engine import Json, load_game
from paizhuo.table.mirror import Diverged, Mirror


class Worker:
    """A page shows one table at a time, so there is one mirror."""

    _mirror: Mirror

    def __call__(self, text: str) -> str:
        request = json.loads(text)
        return json.dumps(self._reflect(request))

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
