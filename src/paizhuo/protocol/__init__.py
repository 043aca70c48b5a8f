"""Everything on the wire, declared once. The page's types are generated from these."""

VERSION = 1
MAX_COMMAND_BYTES = 8 * 1024
MAX_BODY_BYTES = 1024 * 1024
HEARTBEAT_SECONDS = 10
