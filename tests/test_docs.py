import re
import subprocess
import sys

import pytest

from tests.support.server import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "web/README.md"])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_samples_run_and_links_lead_somewhere(page, server, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "examples/briscola"))
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\((?!http|#)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    for sample in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        program = sample.replace("http://127.0.0.1:8000", server.url)
        result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
