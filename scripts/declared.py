"""Reads declared wire types as JSON Schema, with their docstrings and comments as descriptions."""

import inspect
import json
import re
from types import ModuleType, NoneType, UnionType
from typing import (
    Any,
    Literal,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

Schema: TypeAlias = dict[str, Any]

_FIELD = re.compile(r"^((?:    #.*\n)*)    (\w+): [^#\n]*(?:# (.*))?$", re.MULTILINE)
PLAIN: dict[object, Schema] = {
    str: {"type": "string"},
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    None: {"type": "null"},
    NoneType: {"type": "null"},
    Any: {},
}


def types_in(*modules: ModuleType) -> dict[str, object]:
    """The public TypedDicts and aliases that the modules declare, in order."""
    return {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if re.search(rf"^(class )?{name}[(:]", inspect.getsource(module), re.MULTILINE)
        and name[0].isupper()
    }


def definitions(types: dict[str, object]) -> dict[str, Schema]:
    """A schema for each of the types, and for each TypedDict that they mention."""
    found: dict[str, Schema] = {}
    for name, hint in types.items():
        if (schema := _schema(hint, found)) != reference(name):
            found[name] = schema
    return found


def reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def spell(schema: Schema) -> str:
    """A schema in TypeScript's notation."""
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "anyOf" in schema:
        return " | ".join(map(spell, schema["anyOf"]))
    if "properties" in schema:
        return "{\n" + "".join(f"  {name}: {spell(each)};\n" for name, each in fields(schema)) + "}"
    if "items" in schema:
        return f"Array<{spell(schema['items'])}>"
    if "additionalProperties" in schema:
        return f"Record<string, {spell(schema['additionalProperties'])}>"
    return str(schema.get("type", "unknown")).replace("integer", "number")


def fields(schema: Schema) -> list[tuple[str, Schema]]:
    """An object's fields, with a question mark after the name of one that may be left out."""
    properties, required = schema["properties"], schema["required"]
    return [(name + "?" * (name not in required), each) for name, each in properties.items()]


def _schema(hint: Any, found: dict[str, Schema]) -> Schema:
    origin, args = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        if hint.__name__ not in found:
            found[hint.__name__] = {}  # reserved, in case the type mentions itself
            found[hint.__name__] = _object(hint, found)
        return reference(hint.__name__)
    if origin is Literal:
        return {"enum": list(args)}
    if origin in (Union, UnionType):
        return {"anyOf": [_schema(arg, found) for arg in args]}
    if origin is list:
        return {"type": "array", "items": _schema(args[0], found)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema(args[1], found)}
    return PLAIN[hint]


def _object(kind: Any, found: dict[str, Schema]) -> Schema:
    hints, comments = get_type_hints(kind), _comments(kind)
    properties = {
        name: _schema(hint, found) | _described(comments.get(name)) for name, hint in hints.items()
    }
    required = [name for name in hints if name in kind.__required_keys__]
    return {
        "type": "object",
        **_described(kind.__doc__),
        "properties": properties,
        "required": required,
    }


def _described(text: str | None) -> Schema:
    return {"description": " ".join(text.split()).replace("None", "null")} if text else {}


def _comments(kind: Any) -> dict[str, str]:
    """By field, the comment after it or on the lines above it, inherited fields included."""
    source, comments = inspect.getsource(kind), {}
    # Before Python 3.12 a TypedDict does not remember its bases.
    for name in re.findall(r"\w+", source.partition("(")[2].partition(")")[0]):
        if is_typeddict(base := getattr(inspect.getmodule(kind), name, None)):
            comments |= _comments(base)
    for above, name, after in _FIELD.findall(source):
        comments[name] = above.replace("#", " ") + after
    return comments
