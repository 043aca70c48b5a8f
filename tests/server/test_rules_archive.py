"""The Python source that is published for Pyodide."""

from io import BytesIO
from shutil import copytree
from zipfile import ZipFile

import httpx

from tests.support.server import ROOT


def test_it_holds_the_rules_and_nothing_that_lies_beside_them(own_server, tmp_path):
    site = copytree(ROOT / "tests/support/outsider", tmp_path / "site")
    (site / "space").mkdir()  # with no __init__.py
    (site / "guess.py").rename(site / "space/guess.py")
    entry = "[paizhuo.games]\nguess = space.guess:Guess\n"
    (site / "guess-1.0.dist-info/entry_points.txt").write_text(entry)
    server = own_server(env={"PYTHONPATH": str(site)})
    for folder in (site, site / "space", server.data.parent):
        (folder / "private.json").write_text("{}")
    id = httpx.get(f"{server.url}/api/server").json()["rules"]
    names = ZipFile(BytesIO(httpx.get(f"{server.url}/api/rules/{id}").content)).namelist()
    assert [name for name in names if not name.startswith("paizhuo")] == ["space/guess.py"]
    assert "paizhuo/table/mirror.py" in names
    assert not any(name.startswith(("paizhuo/server", "paizhuo/store")) for name in names)
