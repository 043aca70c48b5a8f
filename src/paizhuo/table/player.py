"""A person, as tables and the lobby know them."""

import unicodedata
from dataclasses import dataclass, field

from paizhuo.engine import Json
from paizhuo.protocol.messages import Profile

# Controls, line breaks and lone surrogates, and the marks that reverse the text after them.
_UNPRINTABLE = frozenset({"Cc", "Zl", "Zp", "Cs"})
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


@dataclass(eq=False, slots=True, weakref_slot=True)
class Player:
    id: str
    name: str  # empty once the account is deleted
    avatar: int = 0
    username: str | None = None
    salt: bytes = b""  # never leaves the server; makes the codes of their tables unguessable
    blocked: tuple[str, ...] = ()
    saved: dict[str, dict[str, Json]] = field(default_factory=dict)  # by game

    @property
    def deleted(self) -> bool:
        return not self.name

    def profile(self) -> Profile:
        return {"id": self.id, "name": self.name, "avatar": self.avatar}


def tidy(text: str, limit: int) -> str | None:
    """Typed text as one line, or None if it is blank, too long or holds control characters."""
    if len(text) > 4 * limit:
        return None
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    visible = False
    for char in line:
        category = unicodedata.category(char)
        if category in _UNPRINTABLE or char in _DIRECTION_MARKS:
            return None
        visible |= category[0] not in "ZM" and category != "Cf" and char not in _BLANK_LETTERS
    return line if visible and len(line) <= limit else None


def fold(text: str) -> str:
    """The form in which names are compared: full-width letters, case and spacing don't count."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
