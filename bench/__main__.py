"""python -m bench NAME [--seed N] [--quick]: a table, then one line of JSON."""

import json
from argparse import ArgumentParser
from importlib import import_module
from pkgutil import iter_modules

import bench


def main() -> None:
    names = [module.name for module in iter_modules(bench.__path__) if module.name[0] != "_"]
    parser = ArgumentParser(prog="python -m bench", description="Run one benchmark.")
    parser.add_argument("name", choices=names)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--quick", action="store_true", help="a shorter run with the same keys")
    args = parser.parse_args()

    report: bench.Report = import_module(f"bench.{args.name}").run(args.seed, args.quick)
    widths = [max(map(len, column)) for column in zip(*report.table, strict=True)]
    for label, *cells in report.table:
        print(label.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")
    print(json.dumps(report.figures))


if __name__ == "__main__":
    main()
