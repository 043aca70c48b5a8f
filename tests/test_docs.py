import json
import re
import shlex
import subprocess
import sys
import tomllib
from shutil import copy, copytree

import pytest

from paizhuo.engine import commitment
from paizhuo.store.store import Store
from tests.support.play import random_match
from tests.support.server import PAIZHUO, ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "web/README.md"])


def samples(language, *pages):
    texts = (page.read_text(encoding="utf-8") for page in pages or PAGES)
    return [
        each for text in texts for each in re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_samples_run_and_links_lead_somewhere(page, server, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "examples/briscola"))
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\((?!http|#)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    for sample in samples("python", page):
        program = sample.replace("http://127.0.0.1:8000", server.url)
        result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
        assert result.returncode == 0, result.stderr


# The other shell lines call make, pip and npm as CI itself does, have a test of their own, or are
# marked as not run.
@pytest.mark.parametrize("line", re.findall("^paizhuo (.*)", "".join(samples("sh")), re.MULTILINE))
def test_a_command_runs(line, tmp_path, own_server, request, monkeypatch):
    if "postgresql://" in line:
        line = re.sub(r"postgresql://\S+", request.getfixturevalue("database_url"), line)
    if "redis://" in line:
        line = re.sub(r"redis://\S+", request.getfixturevalue("redis").url, line)
    stored = max(ROOT.glob("tests/fixtures/*/database.sqlite3"))
    copy(stored, tmp_path / "cards.backup")
    copy(stored, tmp_path / "paizhuo.sqlite3")
    Store(tmp_path).close()  # upgrades it
    monkeypatch.setenv("PAIZHUO_DATA", str(tmp_path))
    match = random_match("doudizhu", nonces=["NONCE"])
    (tmp_path / "record.json").write_text(json.dumps(match.record()))
    (bot,) = (sample for sample in samples("python") if "class Shedder" in sample)
    (tmp_path / "mybot.py").write_text(bot, encoding="utf-8")
    packs = copytree(ROOT / "docs/packs", tmp_path / "mypacks")
    command, *args = shlex.split(line.replace("HASH", commitment(match.secret)), comments=True)
    if command == "serve":
        assert "ready at" in own_server(*(str(packs) if a == packs.name else a for a in args)).log
    else:
        shorter = ["--deals", "4"] * (command == "arena")
        subprocess.run([PAIZHUO, command, *args, *shorter], cwd=tmp_path, check=True)


@pytest.mark.parametrize("sample", samples("toml"), ids=lambda sample: sample[:30])
def test_a_toml_sample_is_an_entry_point_or_a_sound_pack(sample, tmp_path):
    if project := tomllib.loads(sample).get("project"):
        assert project["entry-points"].keys() <= {"paizhuo.games", "paizhuo.encodings"}
        return
    # It leaves out most of the cards that a pack needs.
    rest = "".join(f'c{n} = {{ name = "牌{n}", season = "秋" }}\n' for n in range(20))
    (tmp_path / "tea.toml").write_text(sample.replace("\n[combos]", rest + "[combos]"), "utf-8")
    subprocess.run([PAIZHUO, "pack", "check", tmp_path], check=True)
