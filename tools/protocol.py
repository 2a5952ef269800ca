"""Writes the protocol's JSON Schema and the client's types, from the Structs that define it.

python -m tools.protocol
"""

import json
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from cuckoo.bots.coach.puzzles import Puzzle
from cuckoo.bots.review import Report
from cuckoo.hall.history import Evening, TableHistory, TableSummary
from cuckoo.party.protocol.messages import KINDS
from cuckoo.party.protocol.story import Story
from cuckoo.party.protocol.updates import Update
from cuckoo.party.show.interlude import Interlude
from cuckoo.text.catalogue import Catalogue
from cuckoo.text.sheet import Sheet

ROOT = Path(__file__).parents[1]
RECEIVED = (
    Update,
    Story,
    TableSummary,
    TableHistory,
    Evening,
    Report,
    Puzzle,
    Interlude,
    Catalogue,
    Sheet,
)
_PLAIN = {
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}
_HEADER = "// Written by `python -m tools.protocol`: edit the Structs. These types are global."


def schema() -> dict[str, Any]:
    (message, *_), parts = msgspec.json.schema_components([reduce(or_, KINDS), *RECEIVED])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Cuckoo's protocol",
        "description": "A client sends a ClientMessage, and a table sends an Update.",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/Update"}],
        "$defs": {"ClientMessage": message, **parts},
    }


class Declarations:
    """TypeScript for msgspec's types. Each Struct that is met on the way gets an interface."""

    def __init__(self) -> None:
        self.interfaces: dict[type, str] = {}

    def name(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.StructType(cls=cls):
                if cls not in self.interfaces:
                    self.interfaces[cls] = ""  # A Struct may hold its own kind.
                    fields = "".join(f"  {field};\n" for field in self.fields(kind))
                    self.interfaces[cls] = f"interface {cls.__name__} {{\n{fields}}}"
                return cls.__name__
            case inspect.UnionType(types):
                return " | ".join(dict.fromkeys(map(self.name, types)))
            case inspect.LiteralType(values):
                return " | ".join(map(json.dumps, values))
            case inspect.CollectionType(item_type=item):
                each = self.name(item)
                return f"({each})[]" if " | " in each else f"{each}[]"
            case inspect.TupleType(items):
                return f"[{', '.join(map(self.name, items))}]"
            case inspect.DictType(key, value):
                return f"Record<{self.name(key)}, {self.name(value)}>"
            case inspect.Metadata(inner):
                return self.name(inner)
        return _PLAIN[type(kind)]

    def fields(self, struct: inspect.StructType) -> list[str]:
        written = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag else []
        for field in struct.fields:
            name = self.name(field.type)
            if field.default is None and struct.cls.__struct_config__.omit_defaults:
                name = name.removesuffix(" | null")  # It is left out instead.
            written.append(f"{field.encode_name}{'' if field.required else '?'}: {name}")
        return written


def typescript() -> str:
    declared = Declarations()
    messages = [declared.fields(kind) for kind in inspect.multi_type_info(KINDS)]
    union = "".join(f"\n  | {{ {'; '.join(fields)} }}" for fields in messages)
    for kind in inspect.multi_type_info(RECEIVED):
        declared.name(kind)
    parts = [_HEADER, f"type ClientMessage ={union};", *declared.interfaces.values()]
    return "\n\n".join(parts) + "\n"


def generated() -> dict[Path, str]:
    return {
        ROOT / "docs/protocol.schema.json": json.dumps(schema(), indent=1) + "\n",
        ROOT / "src/cuckoo/web/shared/protocol.d.ts": typescript(),
    }


if __name__ == "__main__":
    for path, content in generated().items():
        path.write_text(content, "utf-8", newline="\n")
