"""What all attacks share: the target's Defence, a scan's assist, and the target's reaction (T3, T7)."""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from voidnb.dice.questions import Attempt, Pool, Term
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Attacked, Note
from voidnb.rules.harm import Blow, strike, wound
from voidnb.rules.kinds import Name, Part
from voidnb.rules.orders import ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.sight import break_cover
from voidnb.rules.units import Unit

Target = Annotated[str, Name(of="enemy")]
Reaction = Annotated[ShipOrder | None, Part(ShipOrder, help="The target's own order, resolved first")]


def defence_of(position: Position, attacker: Unit, target: Unit, screened: bool = False) -> tuple[Term, ...]:
    """The target's Defence, then each bonus that counts against this attack."""
    terms: tuple[Term, ...] = (("Defence", target.defence or 0, "T7"),)
    if target.evading:
        terms += (("evading", target.evading, "A6"),)
    if screened and target.screen:
        terms += (("point-defence screen", target.screen, "A1"),)
    if target.silent and position.km(attacker, target) > position.rulings.visual_range:
        terms += (("running silent", target.silent, "A11"),)
    return terms


def spend_assist(scene: Scene, attacker: Unit, target: Unit) -> tuple[Term, ...]:
    """The dice that the side's Deep Scan left for its next attack on this target (A3)."""
    scan = target.scan_by(attacker.side) if target.scans else None
    if not (scan and scan.assist and scan.round == scene.round):
        return ()
    target.scans = tuple(replace(each, assist=0) if each is scan else each for each in target.scans)
    return (("Deep Scan", scan.assist, "A3"),)


def line_between(attacker: Unit, target: Unit) -> tuple[float, float, float, float]:
    return attacker.x, attacker.y, target.x, target.y


class Attack(ShipOrder, frozen=True):
    """An order against one `target`, which may answer with a `reaction`."""

    is_attack: ClassVar[bool] = True

    if TYPE_CHECKING:  # each attack declares these fields itself, among its own

        @property
        def target(self) -> Any: ...

        @property
        def reaction(self) -> ShipOrder | None: ...

    def check_reaction(self, position: Position, attacker: Unit, target: Unit) -> None:
        if (reaction := self.reaction) is None:
            return
        if target.kind != "ship":
            raise IllegalOrder(f"{target.name} has no Reflexive Action: only ships react. Leave it out.")
        if isinstance(reaction, Attack) and reaction.reaction:
            raise IllegalOrder("A reaction cannot be answered by another (T3). Leave the inner one out.")
        if reaction.is_opposed and not self.is_opposed:
            raise IllegalOrder("Repel answers only boarders (A2). Choose another reaction, or none.")
        if attacker.hidden:
            # The attack gives the attacker away before the target answers it.
            seen = replace(attacker, hidden=False)
            position = replace(position, units=position.units | {attacker.name: seen})
        reaction.payment(position, target, off_turn=True)
        reaction.vet(position, target)


def declare(
    scene: Scene, attacker: str, target: str, reaction: ShipOrder | None, vetted: bool = False
) -> None:
    """Show the attacker, and let the target react. `vetted` says that nothing has happened since the gate."""
    unit = scene.units[attacker]
    if unit.hidden or unit.silent or unit.lurking:
        break_cover(scene, unit)
    if reaction is None:
        return
    ship = scene.units[target]
    try:
        # Earlier parts of the same order may have changed what the gate saw.
        if not (ship.in_play and unit.in_play):
            return
        if not vetted:
            reaction.payment(scene, ship, off_turn=True)
            reaction.vet(scene, ship)
    except IllegalOrder:
        scene.events.append(Note(target, "T3", "$unit can no longer answer with $1.", (reaction.title,)))
        return
    reaction.spend(ship, "reflexive")
    reaction.resolve(scene, ship)


def is_lost(scene: Scene, attacker: Unit, target: Unit) -> bool:
    """Whether a declared attack comes too late, as one of the two has been destroyed."""
    if attacker.destroyed or target.destroyed:
        scene.events.append(Note(attacker.name, "A9", "$unit's attack on $other is lost.", other=target.name))
        return True
    return False


class Aimed(Struct, frozen=True, gc=False):
    """A shot or a Ram with its sums done, which needs only its dice."""

    ship: str  # whose order it is, even when a squadron attacks
    target: str
    how: Literal["fire", "ram"]
    line: tuple[float, float, float, float]
    attempt: Attempt
    test: Pool
    base: int
    ed: int
    resilience: int
    criticals: bool
    hit_before: bool = False  # by an earlier shot of the same Volley


def land(scene: Scene, aim: Aimed) -> None:
    """Roll an attack, and let it take effect."""
    blow = scene.dice.run(aim.attempt, strike, aim.test, aim.base, aim.ed, aim.resilience, aim.criticals)
    take_effect(scene, aim, blow)


def take_effect(scene: Scene, aim: Aimed, blow: Blow) -> None:
    who, what, hit, wounds = aim.attempt.who, aim.attempt.what, blow.hit, blow.wounds
    scene.report(aim.ship, aim.hit_before or hit, blow.wrath)
    scene.events.append(
        Attacked(who, aim.target, aim.how, what, aim.line, hit, wounds, aim.base, aim.resilience)
    )
    if wounds:
        wound(scene, scene.units[aim.target], wounds)
