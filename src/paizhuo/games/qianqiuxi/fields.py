"""Reading values that a person typed, and saying what is wrong with them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import NamedTuple, Self

from paizhuo.engine import Json

# An id is a word of an action, a picture's file name and a key in the page's objects.
ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,23}")
RESERVED_ID = "constructor"  # every JavaScript object has one
UNSHOWABLE = ("Cc", "Cf", "Cs")  # control, format and surrogate characters
JOINER = "\u200d"  # a format character, but part of many emoji


def fold(text: str) -> str:
    """The same for spellings that differ only in case, width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def quote(value: Json) -> str:
    try:
        return f"{value!r:.50}"
    except (RecursionError, ValueError):  # too deep, or a number with too many digits
        return "something that long"


def nearest(word: str, known: Iterable[str]) -> str | None:
    # Half is enough, since many Chinese names have two characters.
    return next(iter(get_close_matches(fold(word)[:50], list(known), 1, 0.5)), None)


class Place(NamedTuple):
    """Where values are being read. A faulty one is reported, and a stand-in returned."""

    where: str
    report: Callable[[str], None]

    def at(self, part: str) -> Self:
        return self._replace(where=f"{self.where}: {part}")

    def wrong(self, cause: str) -> None:
        self.report(f"{self.where}: {cause}")

    def expected(self, what: str, value: Json) -> None:
        if value is None:
            self.wrong(f"Missing. Give {what}.")
        else:
            self.wrong(f"Expected {what}, not {quote(value)}.")

    def keys(self, entry: Mapping[str, Json], known: Collection[str]) -> dict[str, Json]:
        """A misspelt key's value counts for the key that was meant, so it is one mistake."""
        values = {key: value for key, value in entry.items() if key in known}
        for key in (key for key in entry if key not in known):
            if meant := nearest(key, (each for each in known if each not in values)):
                self.wrong(f"Unknown key {quote(key)}. Did you mean {meant!r}?")
                values[meant] = entry[key]
            else:
                self.wrong(f"Unknown key {quote(key)}. The keys here: {', '.join(known)}.")
        return values

    def id(self, value: Json) -> str:
        if not isinstance(value, str):
            self.expected('an id in quotes, such as "tea"', value)
            return ""
        id = fold(value)
        if id == RESERVED_ID:
            self.wrong(f"The id {id!r} is reserved. Choose another.")
        elif not ID.fullmatch(id):
            mended = re.sub(r"[^a-z0-9_-]+", "_", id).strip("_-")[:24] or "tea1"
            self.wrong(
                f"{quote(value)} cannot be an id, which has 1 to 24 of a-z, 0-9, _ and -, "
                f"and starts with a letter or digit. Try {mended!r}."
            )
        return id

    def text(self, value: Json, longest: int) -> str:
        words = unicodedata.normalize("NFC", value).split() if isinstance(value, str) else []
        text = " ".join(words)
        if not 0 < len(text) <= longest:
            self.expected(f"text in quotes, of 1 to {longest} characters", value)
        elif hidden := [c for c in text if unicodedata.category(c) in UNSHOWABLE and c != JOINER]:
            self.wrong(f"It holds the invisible character {hidden[0]!a}. Delete that.")
        return text[:longest]

    def number(self, value: Json, least: int, most: int) -> int:
        if type(value) is int and least <= value <= most:
            return value
        bare = " with no quotes" if isinstance(value, str) else ""
        self.expected(f"a whole number from {least} to {most}{bare}", value)
        return least

    def flag(self, value: Json) -> bool:
        if not isinstance(value, bool):
            self.expected("true or false, with no quotes", value)
        return bool(value)

    def word(self, value: Json, meanings: Mapping[str, str]) -> str:
        """One of a few words, each of which may have several spellings."""
        words = ", ".join(dict.fromkeys(meanings.values()))
        if not isinstance(value, str):
            self.expected(f"one of {words}", value)
        elif (meaning := meanings.get(fold(value))) is not None:
            return meaning
        else:
            meant = nearest(value, meanings)
            advice = f"Did you mean {meant!r}?" if meant else f"Choose from {words}."
            self.wrong(f"Unknown word {quote(value)}. {advice}")
        return ""

    def items(self, value: Json, least: int, most: int) -> list[Json]:
        if not isinstance(value, list):
            self.expected("a list in brackets, [ ]", value)
            return []
        if not least <= len(value) <= most:
            self.wrong(f"It lists {len(value)}. List {least} to {most}.")
        return value[:most]
