"""Installed away from the checkout, the package serves the whole game."""

import os
import re
import subprocess
import sys

import httpx
import pytest

from tests.support.play import GAMES, clients, play_out, seats_of
from tests.support.server import ROOT, Server


def run(*args):
    result = subprocess.run(args, capture_output=True, text=True, check=False)
    assert result.returncode == 0, (result.stdout + result.stderr)[-3000:]


@pytest.mark.timeout(600)
@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_an_installed_package_serves_the_page_and_both_games(tmp_path, source, monkeypatch):
    monkeypatch.delenv("PAIZHUO_PAGE", raising=False)
    # The build must use the Node that it asks for, not this environment's.
    monkeypatch.setenv("PATH", os.defpath)
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)  # by way of the sdist
        (package,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", venv)
    run(venv / "bin/pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", package)

    with Server(tmp_path / "elsewhere", program=venv / "bin/paizhuo") as server:
        page = httpx.get(server.url).raise_for_status().text
        (script,) = re.findall(r'<script[^>]* src="\./([^"]+)"', page)
        code = httpx.get(f"{server.url}/{script}").raise_for_status().text
        assert "千秋戏" in code
        assert "斗地主" in code
        async with clients(server.url, 1) as (client,):
            for game in GAMES:
                table = await client.create_table(game, bots=["normal"] * (seats_of(game) - 1))
                await play_out(table)
                assert table.deal_checked
    assert "WARNING" not in server.log
