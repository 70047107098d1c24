"""YAML as people type it: every value stays text, with its line, until a field says what it means.

YAML's own types would make `heading: 045` octal and `name: Off` false, so only its parser is used.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml
from msgspec import Struct

DEEPEST = 20
MOST_VALUES = 300_000  # with every alias spelt out
MOST_CHARACTERS = 50_000_000  # likewise

# To YAML, "Raider #2" is "Raider" and a comment. Such a # goes through its parser in disguise.
_NUMBER_SIGN = re.compile(
    r"(:[ \t]+[-+]?[0-9./]+ #)"  # after a number, it is a comment
    r"|(?:(?<=[^\s:,\-\]}\"'|>])|(?<=name:)|(?<=title:)|(?<=notes:)|(?<=briefing:)) #(?=[0-9])"
)
_DISGUISE = "\ufdd0"  # a code that Unicode keeps for a program's own use

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Mistake(ValueError):
    """Something wrong on one line of a file."""

    def __init__(self, line: int, what: object) -> None:
        super().__init__(line, str(what))

    def __str__(self) -> str:
        return "line {}: {}".format(*self.args)


class Node(Struct):
    """Text, a list of nodes, or a mapping. A mapping's node for a key carries the line of that key."""

    line: int
    value: "str | list[Node] | dict[str, Node]"
    bare: bool = False  # text without quotes
    values: int = 1
    characters: int = 0
    depth: int = 0
    cut: str = ""  # what follows bare text, if it could be either a comment or more of the text

    @property
    def is_blank(self) -> bool:
        return self.bare and self.value in ("", "~", "null")

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value


def parse(text: str) -> Node:
    disguised = _NUMBER_SIGN.sub(lambda match: match[1] or f" {_DISGUISE}", text) if " #" in text else text
    events: Iterator[Any] = _with_number_signs(yaml.parse(disguised, _Loader), text, disguised != text)
    anchors: dict[str, Node] = {}
    found: list[Node] = []
    try:
        for event in events:
            if isinstance(event, yaml.NodeEvent) and not (node := _node(event, events, anchors, 0)).is_blank:
                if found:
                    raise Mistake(node.line, "a second scenario starts here. Remove the --- above it.")
                found.append(node)
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text) from None
    except (yaml.YAMLError, UnicodeError) as error:
        line = disguised.encode(errors="replace").count(b"\n", 0, getattr(error, "position", 0)) + 1
        raise Mistake(line, "there is a control character here. Check that this is a text file.") from None
    return found[0] if found else Node(1, {})


def _with_number_signs(events: Iterator[Any], text: str, is_disguised: bool) -> Iterator[Any]:
    lines = re.split("[\n\x85\u2028\u2029]", text) if " #" in text else []
    for event in events:
        if isinstance(event, yaml.ScalarEvent):
            end: Any = event.end_mark
            rest = lines[end.line][end.column : end.column + 40] if end.line < len(lines) else ""
            vars(event)["cut"] = rest.strip() if not event.style and re.match(r" #\w", rest) else ""
            event.value = event.value.replace(_DISGUISE, "#") if is_disguised else event.value
        yield event


def _explained(error: yaml.MarkedYAMLError, text: str) -> Mistake:
    # An open quote or bracket, or a missing colon, shows only later: the place to look is where it began.
    began = error.context_mark and "block" not in (error.context or "")
    mark = error.context_mark if began else error.problem_mark
    line = mark.line if mark else 0
    lines = text.split("\n")[: line + 1]
    typed = lines[-1]
    if "depth" in (error.problem or ""):
        return _too_deep(line + 1)
    if re.search(r"(^|[:-]) *\xa0", "\n".join(lines[-2:]), re.MULTILINE):
        advice = "Replace the no-break spaces here, which come from a word processor, with ordinary ones."
    elif re.search(r"[{\[][^}\]]* #", typed):
        advice = "A # after a space starts a comment, so put quotes round text that has one."
    elif "\t" in typed:
        advice = "Indent with spaces, not tabs."
    else:
        advice = (
            "Line it up with its neighbours, close each bracket, and put quotes round text that has a colon."
        )
    return Mistake(line + 1, f"{typed.strip()!r:.80} is not YAML ({error.problem}). {advice}")


def _node(event: Any, events: Iterator[Any], anchors: dict[str, Node], depth: int) -> Node:
    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchors:
            raise Mistake(line, f"*{event.anchor:.80} refers to nothing above it. Put the text in quotes.")
        return anchors[str(event.anchor)]
    if event.tag:
        raise Mistake(line, f"YAML tags such as {event.tag!r:.80} are not used here. Put the text in quotes.")
    if isinstance(event, yaml.ScalarEvent):
        node = Node(line, event.value, not event.style, characters=len(event.value), cut=vars(event)["cut"])
    else:
        items: list[Node] = []
        node = Node(line, items)
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            _check_size(node, depth, inner.start_mark.line + 1)
            items.append(item := _node(inner, events, anchors, depth + 1))
            node.values += item.values
            node.characters += item.characters
            node.depth = max(node.depth, item.depth + 1)
        _check_size(node, depth, line)
        if isinstance(event, yaml.MappingStartEvent):
            node.value = _mapping(items)
    if event.anchor:
        anchors[event.anchor] = node
    return node


def _too_deep(line: int) -> Mistake:
    return Mistake(line, f"this is nested more than {DEEPEST} deep. Check its brackets and indents.")


def _check_size(node: Node, depth: int, line: int) -> None:
    if depth + node.depth > DEEPEST:
        raise _too_deep(line)
    if node.values > MOST_VALUES or node.characters > MOST_CHARACTERS:
        raise Mistake(
            line,
            f"with its aliases spelt out, this passes the limit of {MOST_VALUES:,} values or "
            f"{MOST_CHARACTERS:,} characters. Repeat less.",
        )


def _mapping(items: list[Node]) -> dict[str, Node]:
    own: dict[str, Node] = {}
    for key, node in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key.value, str):
            raise Mistake(key.line, "a key must be a word. Remove the extra brackets.")
        if key.value in own:
            raise doubled(key.value, key.line, own[key.value].line)
        own[key.value] = Node(key.line, node.value, node.bare, cut=node.cut)
    if not any(key.bare and key.value == "<<" for key in items[::2]):
        return own
    merge = own.pop("<<")
    for source in merge.value if isinstance(merge.value, list) else [merge]:
        if not isinstance(source.value, dict):
            raise Mistake(merge.line, "<< copies the keys of something marked above. Write <<: *its_mark.")
        own |= {key: node for key, node in source.value.items() if key not in own}
    return own


def doubled(key: str, line: int, first: int) -> Mistake:
    return Mistake(
        line,
        f"{key!r:.80} is given twice (first on line {first}). Keep one, or start a new entry with a dash.",
    )


class Row(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)  # indent a list under its key, as people do


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    # YAML takes these for line breaks, and only double quotes bring them back unchanged.
    style = '"' if not set(text).isdisjoint("\x85\u2028\u2029") else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, '"' if text == "<<" else style)


def _list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    flow = not any(isinstance(item, dict) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(Row, lambda dumper, row: dumper.represent_mapping("tag:yaml.org,2002:map", row, True))


def write(outline: Mapping[str, Any]) -> str:
    """One key to a line, never wrapped, so that a change to one value is a change to one line."""
    text = yaml.dump(dict(outline), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 30)
    return text.removesuffix("...\n") if text.endswith("\n...\n") else text
