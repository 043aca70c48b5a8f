"""The Python source that a page runs under Pyodide, for action sync and offline play."""

import sys
from functools import cache
from hashlib import sha256
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from litestar import get

from paizhuo.engine import game_names, load_game
from paizhuo.protocol.codes import Code
from paizhuo.server.http.caching import FOR_EVER

PORTABLE = ("__init__.py", "engine", "games", "protocol", "table")
# A game's package may hold anything, such as a bot's weights. Rules need only these.
SUFFIXES = (".py", ".toml", ".json", ".txt", ".csv", ".tsv")


@cache
def archive() -> bytes:
    """Unpacked on `sys.path`, it installs Paizhuo's portable part and every game."""
    games = {name: type(load_game(name)) for name in game_names()}
    entries = [f"{name} = {game.__module__}:{game.__name__}" for name, game in games.items()]
    registry = "\n".join(["[paizhuo.games]", *entries])
    files = {"paizhuo-0.dist-info/entry_points.txt": registry.encode()}
    home = Path(__file__).parents[2]
    for part in PORTABLE:
        files |= _read(home / part, home.parent)
    for game in games.values():
        if not game.__module__.startswith("paizhuo."):
            files |= _read_package(game.__module__)
    buffer = BytesIO()
    with ZipFile(buffer, "w") as zipped:
        for name in sorted(files):
            zipped.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)  # undated, for a stable ID
    return buffer.getvalue()


@cache
def archive_id() -> str:
    return sha256(archive()).hexdigest()[:16]


@get("/rules/{id:str}", media_type="application/zip", cache_control=FOR_EVER, sync_to_thread=True)
def rules(id: str) -> bytes:
    """The rules of every game as Python source. GET /api/server gives the current ID."""
    if id != archive_id():
        raise Code.not_found.refusal()
    return archive()


def _read_package(module: str) -> dict[str, bytes]:
    """The outermost real package round a module. A namespace may span anything, so not that."""
    for depth, name in enumerate(accumulate(module.split("."), "{}.{}".format)):
        if file := sys.modules[name].__file__:
            top = Path(file).parent if Path(file).name == "__init__.py" else Path(file)
            return _read(top, top.parents[depth])
    return {}


def _read(top: Path, root: Path) -> dict[str, bytes]:
    paths = (path for path in (top, *top.rglob("*")) if path.suffix in SUFFIXES and path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
