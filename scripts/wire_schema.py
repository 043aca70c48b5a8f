"""The one walk over the wire types. It gives JSON Schema, from which all else is written."""

import ast
import inspect
import re
import sys
import tokenize
from collections.abc import Mapping
from functools import cache
from io import StringIO
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from paizhuo.protocol import api, codes, commands, messages

Schema = dict[str, Any]
DEFS = "#/$defs/"
PLAIN = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    None: "null",
    NoneType: "null",
}


class Definitions:
    """Named types, with all that they mention. Each name gets the `prefix`."""

    def __init__(self, types: Mapping[str, object], prefix: str = "") -> None:
        self.schemas: dict[str, Schema] = {}
        self._prefix = prefix
        # By identity: `dict[str, int]` written out is not the alias that happens to equal it.
        self._aliases = {id(hint): name for name, hint in types.items() if get_origin(hint)}
        homes = {hint.__module__ for hint in types.values() if is_typeddict(hint)}
        notes = {k: v for home in sorted(homes) for k, v in _notes(sys.modules[home]).items()}
        for name, hint in types.items():
            if (schema := self._expand(hint)) != self._ref(name):
                self.schemas[prefix + name] = _described(schema, notes.get(name))

    def schema(self, hint: Any) -> Schema:
        name = self._aliases.get(id(hint))
        return self._ref(name) if name else self._expand(hint)

    def _ref(self, name: str) -> Schema:
        return {"$ref": DEFS + self._prefix + name}

    def _expand(self, hint: Any) -> Schema:
        origin, args = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            if (name := self._prefix + hint.__name__) not in self.schemas:
                self.schemas[name] = {}  # reserved, in case the type mentions itself
                self.schemas[name] = self._object(hint)
            return self._ref(hint.__name__)
        if origin is Literal:
            return {"enum": list(args)}
        if origin in (Union, UnionType):
            return {"anyOf": [self.schema(arg) for arg in args]}
        if origin is list:
            return {"type": "array", "items": self.schema(args[0])}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.schema(args[1])}
        return {} if hint is Any else {"type": PLAIN[hint]}

    def _object(self, hint: Any) -> Schema:
        fields, notes = get_type_hints(hint), _field_notes(hint)
        properties = {key: _described(self.schema(fields[key]), notes.get(key)) for key in fields}
        required = [key for key in fields if key in hint.__required_keys__]
        schema = {"type": "object", "properties": properties, "required": required}
        return _described(schema, hint.__doc__)


def declared_in(module: ModuleType) -> dict[str, object]:
    """The module's own public types, in the order written."""
    values = {name: getattr(module, name, None) for name in _notes(module) if name[0] != "_"}
    return {name: hint for name, hint in values.items() if is_typeddict(hint) or get_origin(hint)}


def protocol() -> Definitions:
    found = Definitions(declared_in(commands) | declared_in(messages) | declared_in(api))
    found.schemas["Code"] = {
        "description": prose(codes.__doc__),
        "anyOf": [{"enum": [code.name], "description": code.value} for code in codes.Code],
    }
    return found


def prose(text: str | None) -> str:
    """A docstring or comment on one line, for a reader of JSON."""
    return re.sub(r"\bNone\b", "null", " ".join((text or "").split()))


def _described(schema: Schema, text: str | None) -> Schema:
    return {"description": prose(text), **schema} if text else schema


def _field_notes(hint: Any) -> dict[str, str]:
    # A TypedDict forgets its bases, so they are read from the source too.
    module = sys.modules[hint.__module__]
    tree, _ = _parse(module)
    node = next(n for n in tree.body if isinstance(n, ast.ClassDef) and n.name == hint.__name__)
    notes: dict[str, str] = {}
    for base in node.bases:
        if is_typeddict(parent := getattr(module, ast.unparse(base), None)):
            notes |= _field_notes(parent)
    return notes | _notes(module, node)


def _notes(module: ModuleType, within: ast.ClassDef | None = None) -> dict[str, str]:
    """For each name that a module or a class defines, the comments just above and beside it."""
    tree, comments = _parse(module)
    notes = {}
    for node in (within or tree).body:
        match node:
            case ast.ClassDef(name):
                notes[name] = ""
            case ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
                first = node.lineno
                while first - 1 in comments and comments[first - 1].line.lstrip()[0] == "#":
                    first -= 1
                lines = [n for n in range(first, (node.end_lineno or 0) + 1) if n in comments]
                notes[name] = " ".join(_note(comments[n], n > node.lineno) for n in lines)
    return notes


def _note(comment: tokenize.TokenInfo, on_a_member: bool) -> str:
    text, member = comment.string.lstrip("# "), comment.line[: comment.start[1]].strip(' ,"|')
    return f"`{member}`: {text}." if on_a_member else text


@cache
def _parse(module: ModuleType) -> tuple[ast.Module, dict[int, tokenize.TokenInfo]]:
    source = inspect.getsource(module)
    tokens = tokenize.generate_tokens(StringIO(source).readline)
    return ast.parse(source), {t.start[0]: t for t in tokens if t.type == tokenize.COMMENT}
