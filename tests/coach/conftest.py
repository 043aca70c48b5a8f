import shutil
from pathlib import Path

import pytest

from tests.support.example import register


@pytest.fixture(scope="session")
def taught_folder(tmp_path_factory):
    """With this on its path, a process has the game `taught` installed."""
    folder = tmp_path_factory.mktemp("taught")
    shutil.copy(Path(__file__).with_name("taught.py"), folder)
    register(folder, taught="taught:Taught")
    return folder
