"""Installed away from the checkout, the package serves the whole game."""

import os
import re
import subprocess
import sys
from zipfile import ZipFile

import httpx
import pytest

from tests.support.play import GAMES, clients, play_out, seats_of
from tests.support.server import ROOT, Server


def run(*args):
    result = subprocess.run(args, capture_output=True, text=True, check=False)
    assert result.returncode == 0, (result.stdout + result.stderr)[-3000:]


@pytest.fixture(autouse=True)
def bare_environment(monkeypatch):
    monkeypatch.delenv("PAIZHUO_PAGE", raising=False)
    # The build must use the Node that it asks for, not this environment's.
    monkeypatch.setenv("PATH", os.defpath)


@pytest.mark.timeout(600)
async def test_an_installed_package_serves_the_page_and_both_games(tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)  # by way of the sdist
    (package,) = tmp_path.glob("*.whl")
    with ZipFile(package) as wheel:
        weights = [name for name in wheel.namelist() if name.endswith(".npz")]
    assert {name.split("/")[2] for name in weights} == set(GAMES)
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = sys.executable, "-m", "pip", "--python", venv / "bin/python"
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", package)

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
