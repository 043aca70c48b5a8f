"""Benchmarks. Each public module here is one, with `run(seed, quick) -> Report`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Report:
    table: list[tuple[str, ...]]  # for people; the first row is the heading
    figures: dict[str, float]  # for programs
