"""Short codes that survive being read aloud and typed on a phone."""

from paizhuo.table.player import fold

TABLE_CODE = 8  # characters, or 40 bits

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
_AS_MEANT = str.maketrans("OIL", "011", " -")


def spell_code(entropy: bytes) -> str:
    """One character for each byte."""
    return "".join(_ALPHABET[byte % 32] for byte in entropy)


def read_code(typed: str) -> str:
    return fold(typed).upper().translate(_AS_MEANT)
