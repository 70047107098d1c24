"""Values that check themselves when made, by the `Kind` with which each field is annotated."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, Self, get_args

import msgspec
from msgspec import Struct, StructMeta
from msgspec.structs import force_setattr

from .errors import nearest, plain, remedy
from .kinds import Kind

Arguments = tuple[tuple[Any, ...], dict[str, Any]]

SPELLINGS = {"maneuverability": "manoeuvrability", "maneuvrability": "manoeuvrability", "defense": "defence"}
SPELLINGS |= {"armor": "armour"}


class Field(Struct, frozen=True):
    name: str
    kind: Kind
    required: bool = True
    default: Any = ...

    def read(self, value: object) -> Any:
        if value is None and self.default is None:
            return None
        try:
            return self.kind.read(value)
        except ValueError as error:
            nested = not str(error).startswith(("cannot be", "has "))
            raise ValueError(f"{self.name}{':' if nested else ''} {error}") from None


@cache
def fields_of(cls: type) -> dict[str, Field]:
    """The fields of a checked class, by name, in order."""
    return {
        field.name: Field(field.name, get_args(field.type)[1], field.required, field.default)
        for field in msgspec.structs.fields(cls)
    }


def field_named(cls: type, word: object) -> Field:
    """The field that a person means by `word`, whatever its case or spelling."""
    spelt = plain(str(word))
    for field in fields_of(cls).values():
        if plain(field.name) == SPELLINGS.get(spelt, spelt):
            return field
    advice = remedy(word, fields_of(cls))
    if "values" in fields_of(cls) and not nearest(word, fields_of(cls), cutoff=0.75):
        advice = f"To keep a value of your own, give values={{{word!r:.80}: ...}}."
    raise ValueError(f"{cls.__name__} has no {word!r:.80}. {advice}")


class _Checking(StructMeta):
    def __call__(cls, *args: Any, **named: Any) -> Any:
        # Python would raise TypeError for a misspelt or missing field; players need the remedy.
        args, named = cls.arrange(args, named)  # type: ignore[attr-defined]
        fields, given = fields_of(cls), named
        if not named.keys() <= fields.keys():
            given = {field_named(cls, key).name: value for key, value in named.items()}
            if len(given) < len(named):
                raise ValueError(f"{cls.__name__} was given one field twice, in {list(named)}. Keep one.")
        try:
            return super().__call__(*args, **given)
        except TypeError as error:
            wanted = ", ".join(name for name, field in fields.items() if field.required) or "nothing"
            raise ValueError(f"{cls.__name__}: {error}. It needs {wanted}.") from None


class Checked(Struct, metaclass=_Checking, frozen=True, omit_defaults=True, repr_omit_defaults=True):
    """A small frozen value whose fields are checked, and put in one form, when it is made."""

    @staticmethod
    def arrange(args: tuple[Any, ...], named: dict[str, Any]) -> Arguments:
        """Turn a call such as `Volley(a, b)` into fields."""
        return args, named

    @classmethod
    def fields_in(cls, game: str) -> dict[str, Field]:
        """Its fields as one game reads them."""
        return fields_of(cls)

    @classmethod
    def fields_for(cls, given: Collection[str]) -> dict[str, Field]:
        """Its fields, for a value that is given these."""
        return fields_of(cls)

    def __post_init__(self) -> None:
        self._read(fields_of(type(self)))

    def _read(self, fields: dict[str, Field]) -> None:
        for name, field in fields.items():
            value = getattr(self, name)
            if value is field.default:
                continue
            try:
                value = field.read(value)
            except ValueError as error:
                raise ValueError(f"{self._who()}: {error}") from None
            force_setattr(self, name, field.default if value == field.default else value)
        self.settle()

    def _who(self) -> str:
        name = getattr(self, "name", None)
        return type(self).__name__ + (f" {name!r:.80}" if isinstance(name, str) else "")

    def settle(self) -> None:
        """Check the fields against one another, and fill those that follow from the rest."""

    def given(self) -> dict[str, Any]:
        """The fields that are not at their defaults."""
        fields = fields_of(type(self))
        return {name: value for name in fields if (value := getattr(self, name)) != fields[name].default}

    def but(self, **changes: Any) -> Self:
        """A checked copy with some fields changed."""
        cls = type(self)
        return cls(**self.given() | {field_named(cls, key).name: value for key, value in changes.items()})

    def to_plain(self) -> dict[str, Any]:
        """Dicts, lists, numbers and text, from which `from_plain` makes this value again."""
        return {name: _plain_value(value) for name, value in self.given().items()}

    @classmethod
    def from_plain(cls, fields: Mapping[str, Any]) -> "Checked":
        return cls(**{str(key): value for key, value in fields.items()})

    def __repr__(self) -> str:
        shown = (f"{name}={_short(value)!r}" for name, value in self.given().items())
        return f"{type(self).__name__}({', '.join(shown)})"


def _short(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_short, value))
    if isinstance(value, Mapping):
        return dict(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _plain_value(value: Any) -> Any:
    if isinstance(value, Checked):
        return value.to_plain()
    if isinstance(value, tuple):
        return [_plain_value(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain_value(item) for key, item in value.items()}
    return _short(value)
