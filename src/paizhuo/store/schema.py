"""The tables of the database. Every change here needs a revision under migrations/."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    text,
)


class _WithoutNul(TypeDecorator[str]):
    """PostgreSQL raises on a NUL, but a search for one should just find nothing."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", "\1")  # no name or ID holds a control character


TEXT = Text().with_variant(_WithoutNul(), "postgresql")
# SQLite's INTEGER has 64 bits, and only a key of that type numbers its rows by itself.
SERIAL = BigInteger().with_variant(Integer(), "sqlite")

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", TEXT, primary_key=True),
    Column("name", TEXT, nullable=False),  # empty once deleted; the row stays for others' history
    Column("name_key", TEXT, nullable=False, index=True),
    Column("avatar", Integer, nullable=False),
    Column("salt", LargeBinary, nullable=False),
    Column("username", TEXT),
    Column("username_key", TEXT, index=True, unique=True),
    Column("password_hash", TEXT),
    Column("created", BigInteger, nullable=False),
    Column("seen", BigInteger),  # when a token was last used, to within a day
    Column("banned", BigInteger),  # since when
    Column("changed", BigInteger, index=True),  # when servers were last told to reread the player
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", TEXT, primary_key=True),
    Column("player_id", TEXT, nullable=False, index=True),
    Column("transfer_hash", TEXT, index=True),
    Column("transfer_expires", BigInteger),
    Column("replaces", TEXT),  # the token that ends when this one is first used
)

blocks = Table(
    "blocks",
    metadata,
    Column("player_id", TEXT, primary_key=True),
    Column("blocked_id", TEXT, primary_key=True),
)

saves = Table(
    "saves",
    metadata,
    Column("player_id", TEXT, primary_key=True),
    Column("game", TEXT, primary_key=True),
    Column("key", TEXT, primary_key=True),
    Column("value", JSON, nullable=False),
)

contents = Table(
    "contents",
    metadata,
    Column("id", TEXT, primary_key=True),
    Column("data", JSON, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", TEXT, primary_key=True),
    Column("host", TEXT),  # the node that took it; the lease is that node's row in `nodes`
    Column("game", TEXT, nullable=False),
    Column("options", JSON, nullable=False),
    Column("content_id", TEXT, nullable=False),
    # The rest repeats the log, for lists.
    Column("first_needed", Integer, nullable=False),  # the `seq` from which a host reads it
    Column("phase", TEXT, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("seats", JSON, nullable=False),  # [player id, bot level] each
    Column("updated", BigInteger, nullable=False),
    Index(
        "ix_tables_rated", "phase", sqlite_where=text("rated = 1"), postgresql_where=text("rated")
    ),
)

# Where each table's log ends. The rows are small, so that a commit of many moves writes few pages.
heads = Table(
    "heads",
    metadata,
    Column("table_id", TEXT, primary_key=True),
    Column("epoch", Integer, nullable=False),  # rises whenever a host takes the table
    Column("seq", Integer, nullable=False),
    Column("entry", BigInteger),
    sqlite_with_rowid=False,
)

# The living nodes of a cluster.
nodes = Table(
    "nodes",
    metadata,
    Column("id", TEXT, primary_key=True),
    Column("joined", Double, nullable=False),  # both in seconds, by the database's clock
    Column("seen", Double, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("number", SERIAL, primary_key=True),
    Column("previous", BigInteger),  # the entry before it at its table
    Column("table_id", TEXT, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("command", TEXT),
    Column("facts", Text, nullable=False),  # JSON, which the database need not parse
    Column("speaker_id", TEXT),  # set on chat, so that an account's lines can be found
    Index(
        "ix_entries_speaker_id",
        "speaker_id",
        sqlite_where=text("speaker_id IS NOT NULL"),
        postgresql_where=text("speaker_id IS NOT NULL"),
    ),
)

# Who has something unfinished at which table.
sitters = Table(
    "sitters",
    metadata,
    Column("table_id", TEXT, primary_key=True),
    Column("player_id", TEXT, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

matches = Table(
    "matches",
    metadata,
    Column("number", SERIAL, primary_key=True),  # in order of finishing
    Column("id", TEXT, nullable=False, index=True, unique=True),
    Column("game", TEXT, nullable=False),
    Column("options", JSON, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("finished", BigInteger, nullable=False),
    Column("content_id", TEXT, nullable=False),
    Column("record", JSON, nullable=False),  # without its content
)

match_seats = Table(
    "match_seats",
    metadata,
    Column("match_number", BigInteger, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", TEXT),
    Column("bot", TEXT),
    Column("score", BigInteger, nullable=False),
    Column("outcome", TEXT, nullable=False),
    Column("resigned", Boolean, nullable=False),
    Column("rating", Integer),
    Column("rating_change", Integer),
    Index("ix_match_seats_player", "player_id", "match_number"),
    sqlite_with_rowid=False,
)

reviews = Table(
    "reviews",
    metadata,
    Column("match_id", TEXT, primary_key=True),
    Column("data", JSON, nullable=False),
)

standings = Table(
    "standings",
    metadata,
    Column("player_id", TEXT, primary_key=True),
    Column("game", TEXT, primary_key=True),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("drawn", Integer, nullable=False),
    Column("best", BigInteger, nullable=False),
    Column("rated", Integer, nullable=False),
    Column("mu", Double),
    Column("sigma", Double),
    Index(
        "ix_standings_game_mu",
        "game",
        "mu",
        sqlite_where=text("mu IS NOT NULL"),
        postgresql_where=text("mu IS NOT NULL"),
    ),
)
