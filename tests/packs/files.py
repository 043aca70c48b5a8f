"""Pack files to test with."""

from tests.support.server import ROOT

TEA = (ROOT / "docs/packs/tea.toml").read_text(encoding="utf-8")


def write(folder, text=TEA, name="tea.toml", **how):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text, **{"encoding": "utf-8", **how})
    return folder / name


def edited(*changes, text=TEA):
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def plain(id, size, seasons="春夏秋冬", rest=""):
    """The least that a pack can say."""
    cards = "\n".join(
        f'{id}{n} = {{ name = "牌{n}", season = "{seasons[n % len(seasons)]}" }}'
        for n in range(size)
    )
    return f'id = "{id}"\nname = "{id}包"\n[cards]\n{cards}\n{rest}'
