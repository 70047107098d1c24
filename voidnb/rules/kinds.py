"""The kinds of field. Each reads what people type, and tells a form which control to show."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Real as Number
from typing import TYPE_CHECKING, Any, Literal

from frozendict import frozendict
from msgspec import Struct

from . import limits
from .errors import plain, remedy

if TYPE_CHECKING:
    from .fields import Checked

NUMBERS = int, float, Number  # the first two are far quicker to check


class Kind(Struct, frozen=True, kw_only=True):
    help: str = ""

    def read(self, value: object) -> Any:
        """The value in its one true form. A ValueError's text follows the field's name."""
        raise NotImplementedError


def _refuse(value: object, advice: str) -> ValueError:
    huge = isinstance(value, int) and value.bit_length() > 256
    return ValueError(f"cannot be {'so large' if huge else format(repr(value), '.80')}. {advice}")


class Real(Kind, frozen=True):
    low: float
    high: float

    def read(self, value: object) -> float:
        number: Any = value
        if isinstance(value, str):
            text = value.strip().replace("−", "-").removesuffix("°")
            if re.fullmatch(r"[+-]?([0-9]{1,30}\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,3})?", text):
                number = float(text)
        # NaN fails the comparison, as it should.
        if isinstance(number, bool) or not isinstance(number, NUMBERS) or not self._holds(number):
            raise _refuse(value, self._advice())
        return float(number) + 0.0

    def _holds(self, number: Any) -> bool:
        return bool(self.low <= number <= self.high)

    def _advice(self) -> str:
        return f"Give a number from {self.low:,} to {self.high:,}."


class Whole(Real, frozen=True):
    def read(self, value: object) -> int:
        return int(super().read(value))

    def _holds(self, number: Any) -> bool:
        return bool(self.low <= number <= self.high and number == int(number))

    def _advice(self) -> str:
        return f"Give a whole number from {self.low:,} to {self.high:,}."


class Angle(Real, frozen=True):
    """A turn in degrees, positive to starboard. The hull sets its true limit."""


class Heading(Real, frozen=True):
    def read(self, value: object) -> float:
        return super().read(value) % 360 % 360  # a tiny negative angle first rounds up to 360


class Flag(Kind, frozen=True):
    def read(self, value: object) -> bool:
        word = str(value).strip().casefold()
        if word in ("true", "yes", "y", "on", "1", "1.0", "x"):
            return True
        if word in ("false", "no", "n", "off", "0", "0.0", ""):
            return False
        raise _refuse(value, "Give yes or no.")


class Bonus(Whole, frozen=True):
    """A whole number, where a plain yes means 1 and a no means 0."""

    def read(self, value: object) -> int:
        if isinstance(value, bool) or (isinstance(value, str) and value.strip().isalpha()):
            return int(Flag().read(value))
        return super().read(value)


class Rating(Whole, frozen=True):
    """A figure as a stat block has it: "+20", "100%" or "Competent (30)"."""

    def read(self, value: object) -> int:
        written = r"(?:[^\W\d][^(\d]*\(?)?\s*([+\-−–]?)\s*([0-9]+)\s*%?\s*\)?(?:\s*\([^)\d]*\))?"
        if isinstance(value, str) and (figure := re.fullmatch(written, value.strip()[:100])):
            value = figure[1].replace("–", "-") + figure[2]
        return super().read(value)


class Text(Kind, frozen=True):
    longest: int = limits.TEXT

    def read(self, value: object) -> str:
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            raise _refuse(value, "Give text.")
        text = str(value)
        if len(text) > self.longest:
            raise _refuse(value, f"Keep it to {self.longest:,} characters.")
        if re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", text):
            raise _refuse(value, "Remove the control character from it.")
        return text


class Name(Text, frozen=True):
    """A name. `of` says what it names, so that a form can list the choices."""

    of: Literal[
        "",
        "enemy",
        "unit",
        "ship",
        "weapon",
        "officer",
        "squadron",
        "probe",
        "side",
        "action",
        "condition",
        "track",
        "any",
    ] = ""
    longest: int = limits.NAME

    def read(self, value: object) -> str:
        name = " ".join(super().read(getattr(value, "name", value)).split())
        if not name:
            raise _refuse(value, "Give a name.")
        return name


class OneOf(Kind, frozen=True):
    options: tuple[str, ...]
    also: frozendict[str, str] = frozendict()  # other words for an option, in their plain spelling

    def read(self, value: object) -> str:
        word = (
            plain(value) if isinstance(value, str) else str(value).lower() if value in (True, False) else ""
        )
        for option in self.options:
            if word == plain(option):
                return option
        if word in self.also:
            return self.also[word]
        raise _refuse(value, remedy(value, self.options))


class Point(Kind, frozen=True):
    def read(self, value: object) -> tuple[float, float]:
        if not isinstance(value, Iterable) or isinstance(value, str | Mapping) or len(xy := list(value)) != 2:
            raise _refuse(value, "Give a place as (x, y).")
        axis = Real(-limits.DISTANCE, limits.DISTANCE)
        return axis.read(xy[0]), axis.read(xy[1])


class Nested(Kind, frozen=True):
    """Another checked value, or a mapping of its fields."""

    of: type["Checked"]

    def read(self, value: object) -> "Checked":
        if isinstance(value, Mapping):
            value = self.of.from_plain(value)
        if not isinstance(value, self.of):
            name = self.of.__name__
            raise _refuse(value, f"Give {'an' if name[0] in 'AEIOU' else 'a'} {name}.")
        return value


class Many(Kind, frozen=True):
    of: Kind
    most: int = limits.LIST

    def read(self, value: object) -> tuple[Any, ...]:
        if isinstance(value, str):
            separators = (
                r"[,;/+&]|\band\b|\s+(?=fore|aft|port|star)" if isinstance(self.of, OneOf) else "[,;]"
            )
            items: list[object] = [item for item in re.split(separators, value.strip()) if item.strip()]
        else:
            items = [value]
            if isinstance(value, Iterable) and not isinstance(value, Mapping):
                items = list(islice(value, self.most + 1))
        if len(items) > self.most:
            raise ValueError(f"has too many entries. Keep it to {self.most:,}.")
        return tuple(self.of.read(item) for item in items)


class Keyed(Kind, frozen=True):
    keys: Kind
    values: Kind

    def read(self, value: object) -> frozendict[str, Any]:
        if not isinstance(value, Mapping) or len(value) > limits.LIST:
            raise _refuse(value, f"Give up to {limits.LIST} names, each with its value.")
        table = frozendict({self.keys.read(key): self.values.read(item) for key, item in value.items()})
        if len(table) < len(value):
            raise _refuse(value, "Give each name once.")
        return table
