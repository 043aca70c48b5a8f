"""Packs: TOML files of a host's own content, for any game that takes them.

This module turns files into data. What the data means is the game's business.
"""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable

from paizhuo.engine.game import Json
from paizhuo.engine.refusals import Refusal
from paizhuo.engine.registry import game_names, load_game

LARGEST_FILE = 256 * 1024
MOST_SYNTAX_MISTAKES = 100  # each one costs another parse
# What a Chinese keyboard types in place of TOML's punctuation.
FULL_WIDTH = {0xFF01 + n: 0x21 + n for n in range(94)} | str.maketrans("“”‘’、【】", "\"\"'',[]")
SET_ASIDE = "set aside"  # a table for repeated sections, so that the rest can still be checked


class BadPacks(Refusal):
    """`mistakes` has a line for each, which names the file, the entry and the cause."""

    code = "bad_packs"

    def __init__(self, mistakes: Sequence[str]) -> None:
        self.mistakes = list(mistakes)
        super().__init__("\n".join(mistakes))


class PackFile(NamedTuple):
    path: Path
    data: Json  # None if it cannot be parsed
    mistakes: list[str]  # in its encoding and syntax


@runtime_checkable
class TakesPacks(Protocol):
    """A game that has this method is given the packs of `paizhuo serve --packs`."""

    def use_packs(self, files: Sequence[PackFile]) -> list[str]:
        """Offer these besides the built-in content, and describe each in a line.

        Raises BadPacks with every mistake, the files' own included, and then changes nothing.
        """


def install_packs(*paths: str | os.PathLike[str]) -> list[str]:
    """Give the packs in these files and folders to this process's games; raises BadPacks."""
    games = {name: load_game(name) for name in game_names()}
    takers = {name: game for name, game in games.items() if isinstance(game, TakesPacks)}
    shares: dict[str, list[PackFile]] = {name: [] for name in takers}
    mistakes, described = [], []
    for file in read_files(paths):
        name = (file.data or {}).get("game", next(iter(takers)) if len(takers) == 1 else None)
        if isinstance(name, str) and name in takers:
            shares[name].append(file)
        else:
            known = " or ".join(f'game = "{taker}"' for taker in takers)
            mistakes += file.mistakes or [f"{file.path}: Say which game it is for: {known}."]
    for name, files in shares.items():
        try:
            described += takers[name].use_packs(files)
        except BadPacks as error:
            mistakes += error.mistakes
    if mistakes:
        raise BadPacks(mistakes)
    return described


def read_files(paths: Iterable[str | os.PathLike[str]]) -> list[PackFile]:
    """Each file, and each folder's TOML files in the order of their names."""
    files = []
    for path in map(Path, paths):
        try:
            files += _read_folder(path) if path.is_dir() else [_read(path)]
        except OSError as error:
            files.append(_unread(error.filename or path, f"Cannot read it: {error.strerror}."))
    return files


def _read_folder(folder: Path) -> list[PackFile]:
    files = []
    for path in sorted(folder.iterdir()):
        name = path.name.lower()
        if name.endswith(".toml.txt"):  # as Notepad saves it, and Explorer hides it
            files.append(_unread(path, "A pack's name ends in .toml. Remove the .txt."))
        elif name.endswith(".toml") and not name.startswith("."):
            files.append(_read(path))
    return files


def _unread(path: str | Path, cause: str) -> PackFile:
    return PackFile(Path(path), None, [f"{path}: {cause}"])


def _read(path: Path) -> PackFile:
    with path.open("rb") as file:
        raw = file.read(LARGEST_FILE + 1)
    if len(raw) > LARGEST_FILE:
        return _unread(path, f"A pack's file has at most {LARGEST_FILE // 1024} KB.")
    advice = "Save it with the encoding UTF-8, not ANSI, GBK or UTF-16 (Notepad: File, Save As)."
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        return _unread(path, f"line {line}: The text is not UTF-8. {advice}")
    if "\0" in text:
        return _unread(path, f"The text holds zero bytes. {advice}")
    # Wide and unbreakable spaces look like the plain ones that TOML wants.
    data, mistakes = _parse(re.split(r"\r\n?|\n", re.sub("[\xa0\u3000]", " ", text)))
    return PackFile(path, data, [f"{path}: {mistake}" for mistake in mistakes])


def _parse(lines: list[str]) -> tuple[Json, list[str]]:
    """tomllib stops at the first mistake, so each is patched over in order to find the next."""
    mistakes: dict[int, str] = {}  # by line
    whole = True  # no entry was lost, whose absence would look like more mistakes
    for _ in range(MOST_SYNTAX_MISTAKES):
        try:
            data = tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error), re.DOTALL)
            if not found:
                return None, [*mistakes.values(), f"{error}. Close each quote and bracket."]
            number = int(found[2])
            line = lines[number - 1]
            cause, patch = _diagnose(line, found[1], number)
            mistakes.setdefault(number, f"line {number}: {cause} The line: {line.strip():.120}")
            if patch is None and not _is_whole_entry(line):
                break
            lines[number - 1], whole = patch or "", whole and patch is not None
        except (RecursionError, ValueError):
            return None, [*mistakes.values(), "A number is too long, or brackets nest too deep."]
        else:
            data.pop(SET_ASIDE, None)
            return data if whole else None, list(mistakes.values())
    return None, list(mistakes.values())


def _diagnose(line: str, error: str, number: int) -> tuple[str, str | None]:
    """The cause, and a line to go on with if the meaning is plain."""
    if error.startswith(("Cannot overwrite", "Cannot declare")):
        twice = "Duplicate id or key: {} is already used above. Rename or remove one."
        if header := re.match(r"\s*\[([^\]]+)\]", line):
            return twice.format(header[1]), f'["{SET_ASIDE}".{number}]'
        if _is_whole_entry(line):
            return twice.format(line.partition("=")[0].strip()), ""
    bare = re.sub(r'"[^"“”]*"|#.*', "", line)
    if wide := [char for char in bare if ord(char) in FULL_WIDTH]:
        fixes = " and ".join(f"{c.translate(FULL_WIDTH)} for {c}" for c in dict.fromkeys(wide))
        cause = f"Full-width punctuation: type {fixes} in English input mode."
        return cause, line.translate(FULL_WIDTH)
    if hidden := [char for char in bare if unicodedata.category(char) == "Cf"]:
        return f"An invisible character, {hidden[0]!a}. Delete it.", line.replace(hidden[0], "")
    if error.startswith(("Invalid statement", "Invalid initial")) and not bare.isascii():
        return "Ids and keys are written in a-z and 0-9. Chinese goes in `name`.", None
    if re.search(r"=\s*(True|False|TRUE|FALSE)\b", bare):
        return "Write true and false in small letters.", None
    if line.count("{") > line.count("}"):
        return "A { must be closed by } on the same line.", None
    if error.startswith("Invalid value"):
        return 'A value is missing or lacks its quotes. Write text like "春".', None
    return f"Not TOML: {error}. Check the quotes, commas and brackets here and just above.", None


def _is_whole_entry(line: str) -> bool:
    """Whether it is `key = value`, and no bracket is left for another line to close."""
    balanced = all(line.count(opens) == line.count(closes) for opens, closes in ("[]", "{}"))
    return balanced and bool(re.match(r"[^=\[{]+=", line))
