"""Copy the package into a folder, and compile its hottest modules there with mypyc.

With that folder first on PYTHONPATH, Python loads each compiled module in place of its source.
"""

import shutil
import tempfile
from argparse import ArgumentParser
from contextlib import chdir
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

PACKAGE = Path(__file__).parents[1] / "src/paizhuo"
# Nothing here is subclassed or takes a stranger's objects. Python cannot subclass a compiled
# class, and compiled code holds its callers to its annotations.
RULES = "actions bidding cards moves plays presets rules scoring spelling state"
MODULES = ["engine/shuffle", *(f"games/doudizhu/{name}" for name in RULES.split())]
# A build has none of the libraries that other modules import, and needs none of their types.
MYPY = ["--config-file=", "--no-site-packages", "--follow-imports=silent"]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="gets a folder paizhuo, which must not exist")
    parser.add_argument("--optimize", default="3", choices="0123", help="the C compiler's level")
    args = parser.parse_args()
    folder = args.folder.resolve()

    shutil.copytree(PACKAGE, folder / "paizhuo", ignore=shutil.ignore_patterns("__pycache__"))
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        sources = [str(folder / "paizhuo" / f"{module}.py") for module in MODULES]
        extensions = mypycify(
            [*MYPY, *sources], opt_level=args.optimize, debug_level="0", group_name="paizhuo._rules"
        )
        build = ["--quiet", "build_ext", "--build-lib", str(folder)]
        setup(name="paizhuo", packages=[], ext_modules=extensions, script_args=build)


if __name__ == "__main__":
    main()
