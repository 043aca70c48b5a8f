"""python -m bench NAME [--seed N] [--quick] [--scale N]: a table, then one line of JSON.

A benchmark that has a size offers `--scale` by giving its `run` a parameter `scale: float = 1`.
A row of one cell is printed as a line of text.
"""

import json
from argparse import ArgumentParser
from importlib import import_module
from inspect import signature
from pkgutil import iter_modules

import bench


def main() -> None:
    names = [module.name for module in iter_modules(bench.__path__) if module.name[0] != "_"]
    parser = ArgumentParser(prog="python -m bench", description="Run one benchmark.")
    parser.add_argument("name", choices=names)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--quick", action="store_true", help="a shorter run with the same keys")
    parser.add_argument("--scale", type=float, metavar="N", help="multiply its sizes by N")
    args = parser.parse_args()

    run, size = import_module(f"bench.{args.name}").run, {}
    if args.scale is not None:
        if "scale" not in signature(run).parameters:
            parser.error(f"{args.name} has no size to scale")
        if not args.scale > 0:
            parser.error("--scale must be above 0")
        size["scale"] = args.scale

    report: bench.Report = run(args.seed, args.quick, **size)
    grid = [row for row in report.table if len(row) > 1]
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    for label, *cells in report.table:
        print(label.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")
    print(json.dumps(report.figures))


if __name__ == "__main__":
    main()
