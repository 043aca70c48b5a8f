"""A database as a large community would leave it."""

from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from sqlalchemy import Connection

from paizhuo import Match
from paizhuo.engine import game_names
from paizhuo.store import schema
from paizhuo.store.contents import keep_content
from paizhuo.store.credentials import digest
from paizhuo.store.store import Store

DISTINCT_MATCHES = 100  # of each game; the stored ones repeat their records


class Community(NamedTuple):
    players: list[str]  # the most active first; each one's token is its ID
    matches: list[str]


def populate(folder: Path, accounts: int, matches: int, rng: Random) -> Community:
    community = Community(
        [str(10_000_000 + number) for number in range(accounts)],
        [f"{rng.getrandbits(64):016x}" for _ in range(matches)],
    )
    store = Store(folder)
    outcomes = store.commit(
        [
            lambda connection: _add_players(connection, community, rng),
            lambda connection: _add_matches(connection, community, rng),
        ]
    )
    store.close()
    for error in filter(None, outcomes):
        raise error
    return community


def _add_players(connection: Connection, community: Community, rng: Random) -> None:
    ids = community.players
    same = {"avatar": 0, "created": 0}
    connection.execute(
        schema.players.insert(),
        [
            {"id": id, "name": f"p{id}", "name_key": f"p{id}", "salt": rng.randbytes(16), **same}
            for id in ids
        ],
    )
    connection.execute(
        schema.tokens.insert(), [{"hash": digest(id), "player_id": id} for id in ids]
    )
    record = {"played": 9, "won": 4, "drawn": 0, "best": 12, "rated": 9, "sigma": 5.0}
    connection.execute(
        schema.standings.insert(),
        [
            {"player_id": id, "game": game, "mu": rng.gauss(25, 5), **record}
            for id in ids
            for game in game_names()
        ],
    )


def _add_matches(connection: Connection, community: Community, rng: Random) -> None:
    played = [_play(game, rng) for game in game_names() for _ in range(DISTINCT_MATCHES)]
    for match, _ in played:
        keep_content(connection, match.content)
    rows, seats = [], []
    for number, id in enumerate(community.matches, 1):
        match, row = rng.choice(played)
        rows.append({"number": number, "id": id, **row})
        for seat, score in enumerate(match.scores):
            # A few regulars play thousands of matches, and most people a handful.
            player = community.players[int(len(community.players) * rng.random() ** 3)]
            outcome = "won" if seat in match.winners else "lost"
            result = {"score": score, "outcome": outcome, "resigned": False}
            seats.append({"match_number": number, "seat": seat, "player_id": player, **result})
    connection.execute(schema.matches.insert(), rows)
    connection.execute(schema.match_seats.insert(), seats)


def _play(game: str, rng: Random) -> tuple[Match, dict[str, Any]]:
    match = Match(game, seed=rng.randbytes(32))
    while match.to_act:
        seat = match.to_act[0]
        match.play(seat, rng.choice(match.legal(seat)))
    return match, {
        "game": game,
        "options": match.options,
        "rated": True,
        "finished": 0,
        "content_id": match.content.id,
        "record": {**match.record(), "content": None},
    }
