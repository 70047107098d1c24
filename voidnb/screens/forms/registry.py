"""Which control each `Kind` of field gets. A house rule's own Kind can register one in the same way."""

from voidnb.rules import kinds
from voidnb.rules.fields import Field
from voidnb.rules.gm import Changes, Piece
from voidnb.rules.terms import LAST_ROUND, Rectangle, Sentences

from .control import FieldControl
from .edits import Edits
from .entries import Limit, Lines, Names, Pairs, PointBox, Prose, Run, Throttle, TurnDial, Typed
from .fieldset import control_type
from .nested import Inner, KeyedBoxes, Several
from .pickers import Crew, Named, NameTicks, Options, Switch, Ticks


@control_type.register
def _(kind: kinds.Real, field: Field, listed: bool) -> type[FieldControl]:
    return Run if field.name == "turn_after" else Typed


@control_type.register
def _(kind: kinds.Whole, field: Field, listed: bool) -> type[FieldControl]:
    if field.name == "change":
        return Throttle
    if kind is LAST_ROUND:
        return Limit
    return Options if kind.high - kind.low <= 5 else Typed


@control_type.register
def _(kind: kinds.Name, field: Field, listed: bool) -> type[FieldControl]:
    founds_a_side = field.name == "side" and not field.required
    return Typed if founds_a_side or not (kind.of and listed) else Crew if kind.of == "officer" else Named


@control_type.register
def _(kind: kinds.Text, field: Field, listed: bool) -> type[FieldControl]:
    return Prose if kind.longest > 500 else Typed


@control_type.register
def _(kind: kinds.Many, field: Field, listed: bool) -> type[FieldControl]:
    if isinstance(kind.of, kinds.Nested):
        return Several
    if listed and isinstance(kind.of, kinds.Name) and kind.of.of in ("ship", "side"):
        return NameTicks
    return Ticks if isinstance(kind.of, kinds.OneOf) else Names if isinstance(kind.of, kinds.Name) else Typed


@control_type.register
def _(kind: kinds.Keyed, field: Field, listed: bool) -> type[FieldControl]:
    return KeyedBoxes if isinstance(kind.keys, kinds.OneOf) else Pairs


control_type.register(Rectangle, lambda *_: Limit)
control_type.register(Sentences, lambda *_: Lines)
control_type.register(kinds.Angle, lambda *_: TurnDial)
control_type.register(kinds.Flag, lambda *_: Switch)
control_type.register(kinds.OneOf, lambda *_: Options)
control_type.register(kinds.Point, lambda *_: PointBox)
control_type.register(kinds.Nested, lambda *_: Inner)
control_type.register(Piece, lambda *_: Inner)
control_type.register(Changes, lambda *_: Edits)
