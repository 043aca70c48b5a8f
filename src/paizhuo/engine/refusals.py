"""The named ways of saying no.

A message reaches whoever was refused, so it never quotes anything hidden from them.
"""

from typing import Any


class Refusal(Exception):
    """A request that changed nothing. `code` is stable, for programs and for translation."""

    code = "refused"
    about: Any = None  # JSON data that helps the sender to try again

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        if code is not None:
            self.code = code


class IllegalAction(Refusal):
    """The rules do not allow this action now. A game may give a more exact `code`."""

    code = "illegal_action"


class MalformedAction(IllegalAction):
    """The text is not an action of this game at all."""

    code = "malformed_action"


class NotYourTurn(IllegalAction):
    """The seat has no decision to make, or the match is over."""

    code = "not_your_turn"


class UnknownGame(Refusal):
    code = "unknown_game"


class BadOptions(Refusal):
    code = "bad_options"


class BadRecord(Refusal):
    code = "bad_record"
