"""Reads the conformance vectors from the folder that PAIZHUO_VECTORS names."""

import gzip
import json
import os
from pathlib import Path

import pytest


def cases(name):
    """Every case in `name`.jsonl.gz. Call it inside a test, which it skips if there are none."""
    folder = os.environ.get("PAIZHUO_VECTORS")
    if not folder:
        pytest.skip("PAIZHUO_VECTORS does not name a folder of conformance vectors")
    with gzip.open(Path(folder, f"{name}.jsonl.gz"), "rt", encoding="utf-8") as lines:
        found = [json.loads(line) for line in lines if line.strip()]
    assert found, f"{name} holds no case"
    return found
