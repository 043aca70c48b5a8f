"""Other people's text, made safe to show."""


def printable(text: str) -> str:
    """A file or a player's name must not get to steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
