"""From the outline of a typed file to checked values, naming the line of whatever is wrong."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from voidnb.files.phrases import in_our_words
from voidnb.files.words import means_nothing, own_value, spelling
from voidnb.rules.errors import nearest, plain, remedy
from voidnb.rules.fields import Checked, Field, fields_of
from voidnb.rules.kinds import Keyed, Kind, Many, Nested, Text
from voidnb.rules.ships import Officers, OwnValue

from .outline import Mistake, Node, doubled

C = TypeVar("C", bound=Checked)


def keys_of(node: Node, known: Iterable[str], what: str) -> dict[str, Node]:
    """A mapping's entries under our own spelling of their keys, without those left blank."""
    names = list(known)
    if not isinstance(node.value, dict):
        raise Mistake(
            node.line,
            f"{what} cannot be {node.plain()!r:.80}. Give it as keys and values, such as '{names[0]}: ...', "
            "with a space after each colon.",
        )
    found: dict[str, Node] = {}
    for key, item in node.value.items():
        name = key if key in names else next((n for n in names if plain(n) == spelling(key)), None)
        if name is None:
            raise Mistake(item.line, f"{what} has no {key!r:.80}. {_advice(key, item, names)}")
        if name in found:
            raise doubled(name, item.line, found[name].line)
        found[name] = item
    return {name: item for name, item in found.items() if not item.is_blank}


def _advice(key: str, item: Node, names: list[str]) -> str:
    if item.is_blank and ":" in key:
        return "Put a space after the colon."
    if nearest(key, names):
        return remedy(key, names)
    if item.is_blank:
        return "Between { and } a comma ends a value, so put quotes round one that has commas."
    return remedy(key, names) + " Put your own values under 'values'." * ("values" in names)


def read_fields(cls: type[Checked], nodes: Mapping[str, Node]) -> dict[str, Any]:
    fields = cls.fields_for(nodes)
    return {
        name: read_value(fields[name], node)
        for name, node in nodes.items()
        if not (node.bare and not fields[name].required and means_nothing(str(node.value), fields[name]))
    }


def make(cls: type[C], given: Mapping[str, Any], line: int) -> C:
    if missing := [
        name for name, field in cls.fields_for(given).items() if field.required and name not in given
    ]:
        who = repr(given["name"]) if "name" in given else f"this {cls.__name__.lower()}"
        raise Mistake(line, f"{who} has no {' or '.join(missing)}. Add '{missing[0]}: ...' to it.")
    try:
        return cls(**given)
    except ValueError as error:
        raise Mistake(line, error) from None


def read_part(cls: type[C], node: Node) -> C:
    return make(cls, read_fields(cls, keys_of(node, fields_of(cls), cls.__name__)), node.line)


def items_of(node: Node, name: str, most: int) -> list[Node]:
    """A list's entries. One entry typed without its dash is a list of one."""
    items = [item for item in node.value if not item.is_blank] if isinstance(node.value, list) else [node]
    if len(items) > most:
        raise Mistake(node.line, f"{name} has {len(items):,} entries. Keep it to {most:,}.")
    return items


def read_as(name: str, kind: Kind, node: Node) -> Any:
    return read_value(Field(name, kind), node)


def _text(field: Field, node: Node, text: str) -> str:
    """Words may hold a #, as in "Raider #2". After a number or a choice, it can only start a comment."""
    kind = field.kind.of if isinstance(field.kind, Many) else field.kind
    is_words = isinstance(kind, Text | Nested)
    if not is_words:
        return in_our_words(field, text.partition(" #")[0] if node.bare else text)
    if node.cut and text and not (isinstance(kind, OwnValue) and own_value(text) != text):
        raise Mistake(
            node.line,
            f"the # in {f'{text[-60:]} {node.cut}'!r} would start a comment. "
            "Put quotes round the text to keep it, or a space after the # if it is one.",
        )
    return text


def read_value(field: Field, node: Node) -> Any:
    kind, value = field.kind, node.value
    typed: Any
    if isinstance(value, str):
        value = _text(field, node, value)
    if isinstance(kind, Nested):
        return read_part(kind.of, node)
    if isinstance(kind, Many) and not isinstance(value, str):
        typed = [
            item.value
            if isinstance(kind, Officers) and isinstance(item.value, str)
            else read_as(field.name, kind.of, item)
            for item in items_of(node, field.name, kind.most)
        ]
    elif isinstance(kind, Keyed) and isinstance(value, dict):
        typed = {}
        for key, item in value.items():
            read_as(field.name, kind.keys, Node(item.line, key))
            if not item.is_blank:
                typed[key] = read_as(key, kind.values, item)
    elif isinstance(kind, OwnValue) and node.bare:
        typed = own_value(str(value))
    else:
        typed = value if isinstance(value, str) else node.plain()
    try:
        return field.read(typed)
    except ValueError as error:
        raise Mistake(node.line, error) from None
