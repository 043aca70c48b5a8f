"""A match as plain JSON data, complete enough to be played again anywhere."""

from typing import TypedDict

from paizhuo.engine.game import Json

FORMAT = 1


class Record(TypedDict):
    format: int
    game: str
    revision: int
    options: dict[str, str | int | bool]
    content: Json
    setups: list[Json]
    secret: str  # hex; with the nonces it makes the seed
    nonces: list[str]
    actions: list[list[int | str]]  # [seat, action]
    resignations: list[list[int]]  # [seat, how many actions had been played]
    scores: list[int] | None  # None while the match is unfinished
    winners: list[int]
