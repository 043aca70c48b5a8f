"""Finds the Chromium that tests drive. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

HOW_TO_GET = "Browser tests need Chromium: install it with your package manager (apt install chromium), or set PAIZHUO_BROWSER to its path."  # noqa: E501


def find(playwright: Playwright) -> str | None:
    # The headless shell has no windows to draw, which saves the tests a third of their CPU.
    first = os.environ.get("PAIZHUO_BROWSER", "chromium-headless-shell")
    names = [first, "chromium", "chromium-browser", "google-chrome"]
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, names)), own if Path(own).exists() else None)


def launch(playwright: Playwright, *args: str) -> Browser:
    flags = ["--disable-background-networking", "--disable-quic", *args]
    return playwright.chromium.launch(executable_path=find(playwright), args=flags)


def install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        add = "apt-get install -y --no-install-recommends fonts-noto-cjk"
        either = f"{add} chromium-headless-shell || {add} chromium"
        steps = [["apt-get", "update"], ["sh", "-c", either]]
    else:
        steps = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    print("Installing Chromium for the tests", flush=True)
    for step in steps:
        subprocess.run(step, capture_output=True, check=False)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            install()
        if not find(playwright):
            print(HOW_TO_GET)
