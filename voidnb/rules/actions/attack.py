"""What all attacks share: the target's reaction, and rolling the attack's numbers (T3, T7)."""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from voidnb.dice.questions import Attempt, Helm, Pool
from voidnb.rules.attacks import Harm, Numbers, roll_attack
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Attacked, Note
from voidnb.rules.harm import Blow
from voidnb.rules.kinds import Name, Nested
from voidnb.rules.orders import ShipOrder
from voidnb.rules.paying import payment
from voidnb.rules.position import Position, Scene
from voidnb.rules.sight import break_cover, witness_shot, witness_wounds
from voidnb.rules.units import Unit

Target = Annotated[str, Name(of="enemy")]
Reaction = Annotated[ShipOrder | None, Nested(ShipOrder, help="The target's own order, resolved first")]


def use_up_effects(attacker: Unit, target: Unit, attempt: Attempt, how: str) -> None:
    """Take off the effects that serve once, and have counted in this attack."""
    if not [effect for effect in attacker.effects + target.effects if effect.once]:
        return
    helped, hindered = ({term[0] for term in terms[1:]} for terms in (attempt.terms, attempt.against))
    attacker.use_up(lambda e: (e.name in helped and (e.dice or e.modifier)) or (e.damage and how == "fire"))
    target.use_up(
        lambda e: e.exposes_to(attacker.side) or e.name in hindered or (e.resilience and how != "board")
    )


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
        reaction.check_game(position)
        payment(reaction, position, target, off_turn=True)
        reaction.vet(position, target)
        if position.points or target.officers:
            reaction.check_luck(position, target)


def declare(
    scene: Scene, attacker: str, target: str, reaction: ShipOrder | None, vetted: bool = False
) -> None:
    """Show the attacker, and let the target react. `vetted` says that nothing has happened since the gate."""
    unit = scene.units[attacker]
    if unit.hidden or unit.effects or unit.lurking:
        break_cover(scene, unit)
    if reaction is None:
        return
    ship = scene.units[target]
    try:
        # Earlier parts of the same order may have changed what the gate saw.
        if not (ship.in_play and unit.in_play):
            return
        if not vetted:
            payment(reaction, scene, ship, off_turn=True)
            reaction.vet(scene, ship)
    except IllegalOrder:
        scene.events.append(Note(target, "T3", "$unit can no longer answer with $1.", (reaction.title,)))
        return
    reaction.spend(ship, "reflexive")
    reaction.carry_out(scene, reaction.resolve, ship)


def is_lost(scene: Scene, attacker: Unit, target: Unit) -> bool:
    """Whether a declared attack comes too late, as one of the two has been destroyed."""
    if attacker.destroyed or target.destroyed:
        scene.events.append(Note(attacker.name, "A9", "$unit's attack on $other is lost.", other=target.name))
        return True
    return False


class Aimed(Struct, frozen=True, gc=False):
    """An attack with its sums done, which needs only its dice."""

    ship: str  # whose own test it is, even when a squadron attacks; nobody's, for a recoil
    attacker: str
    target: str
    how: Literal["fire", "ram", "recoil", "board"]
    weapon: str
    line: tuple[float, float, float, float]
    attempt: Attempt
    test: Pool | Helm | None
    harm: Harm
    hit_before: bool = False  # by an earlier shot of the same Volley


def aim(
    scene: Scene,
    order: ShipOrder,
    attacker: Unit,
    target: Unit,
    numbers: Numbers,
    how: Literal["fire", "ram", "board"],
    weapon: str,
    hit_before: bool = False,
) -> Aimed:
    """Add the order's own modifier and luck to an attack's numbers, and use up what serves only once."""
    what = weapon if how == "fire" else ""
    attempt = order.attempt(scene, attacker, numbers.terms, numbers.against, what)
    test = numbers.harm.test(attempt.terms, attempt.against, order.luck)
    if attacker.effects or target.effects:
        use_up_effects(attacker, target, attempt, how)
    if how == "fire":
        witness_shot(attacker, target)
    ship, line = attacker.mother or attacker.name, line_between(attacker, target)
    return Aimed(ship, attacker.name, target.name, how, weapon, line, attempt, test, numbers.harm, hit_before)


def land(scene: Scene, aimed: Aimed) -> None:
    """Roll an attack, and let it take effect."""
    take_effect(scene, aimed, scene.dice.run(aimed.attempt, roll_attack, aimed.test, aimed.harm))


def take_effect(scene: Scene, aimed: Aimed, blow: Blow) -> None:
    who, target, harm = aimed.attacker, aimed.target, aimed.harm
    scene.report(aimed.ship, aimed.hit_before or blow.hit, blow.wrath)
    scene.events.append(
        Attacked(who, target, aimed.how, aimed.weapon, aimed.line, blow.hit, blow.wounds, *harm.shown())
    )
    witness_wounds(unit := scene.units[target], blow.wounds)
    harm.apply(scene, unit, blow)
