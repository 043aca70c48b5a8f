"""Writes the protocol's reference page and JSON Schema: `python -m scripts.protocol_reference`."""

import json
from pathlib import Path
from types import ModuleType

from paizhuo.protocol import VERSION, api, commands, messages
from paizhuo.protocol.codes import Code
from scripts.declared import Schema, definitions, fields, reference, spell, types_in

DOCS = Path(__file__).parent.parent / "docs"
NOTICE = "Generated from src/paizhuo/protocol/ by `python -m scripts.protocol_reference`."
SECTIONS: dict[str, ModuleType] = {"Commands": commands, "Messages": messages, "HTTP bodies": api}


def protocol() -> dict[str, Schema]:
    return definitions(types_in(*SECTIONS.values())) | {"Code": {"enum": list(Code.__members__)}}


def schema() -> str:
    whole = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A frame of Paizhuo's protocol, version {VERSION}",
        "$comment": NOTICE,
        "anyOf": [reference(name) for name in ("Hello", "Command", "Message")],
    }
    # One type a line keeps the file short and its diffs readable.
    types = (
        f"  {json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in protocol().items()
    )
    return json.dumps(whole)[:-1] + ', "$defs": {\n' + ",\n".join(types) + "\n}}\n"


def page() -> str:
    types = protocol()
    parts = [
        f"# Protocol reference, version {VERSION}",
        f"{NOTICE}\nStart with [the guide](protocol.md). The same is in "
        "[a JSON Schema](protocol.schema.json). A field marked `?` may be left out.",
    ]
    for title, module in SECTIONS.items():
        parts += [f"## {title}", str(module.__doc__).strip()]
        # An alias for a plain type is spelled out wherever it is used.
        named = (
            name for name in types_in(module) if "required" in types[name] or "anyOf" in types[name]
        )
        parts += [_entry(name, types[name]) for name in named]
    codes = (f"| `{code.name}` | {code.value} |" for code in Code)
    parts += ["## Refusal codes", "A game adds its own for the actions that it refuses."]
    return "\n\n".join([*parts, "\n".join(["| Code | Meaning |", "|---|---|", *codes])]) + "\n"


def _entry(name: str, schema: Schema) -> str:
    if "properties" not in schema:
        return f"### {name}\n\n`{spell(schema)}`"
    rows = (
        (f"`{field}`", f"`{spell(each)}`", each.get("description", ""))
        for field, each in fields(schema)
    )
    lines = ("| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows)
    table = "\n".join(["| Field | Type | Meaning |", "|---|---|---|", *lines])
    return "\n\n".join(filter(None, [f"### {name}", schema.get("description"), table]))


def files() -> dict[Path, str]:
    return {DOCS / "protocol-reference.md": page(), DOCS / "protocol.schema.json": schema()}


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
