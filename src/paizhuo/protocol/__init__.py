"""Everything on the wire, declared once.

The page's types, the JSON Schema and the reference page are generated from these, with the
docstrings and field comments. After any change here, run `python scripts/protocol_docs.py`.
"""

VERSION = 1
MAX_COMMAND_BYTES = 8 * 1024
MAX_FRAME_BYTES = 128 * 1024  # a larger message closes the socket
MAX_BODY_BYTES = 1024 * 1024
HEARTBEAT_SECONDS = 10
