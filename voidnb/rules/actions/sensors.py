"""Deep Scans and Sweeps (A3), and the probes that make them from afar (A8)."""

from typing import Annotated, ClassVar

from msgspec.structs import replace

from voidnb.dice.questions import Term
from voidnb.rules.attacks import defence_of
from voidnb.rules.effects import scan_effect
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note, Swept
from voidnb.rules.geometry import Place, Spot
from voidnb.rules.helm import Move
from voidnb.rules.kinds import Flag, Name, Nested, Point, Whole
from voidnb.rules.orders import Cost, ShipOrder
from voidnb.rules.paying import payment
from voidnb.rules.position import Position, Scene
from voidnb.rules.sight import reveal
from voidnb.rules.travel import travel
from voidnb.rules.units import Scan, Unit

from .attack import Target
from .craft import Destination, check_room, directed, flight, launch

SWEEP_KM, POINT_SWEEP_KM = 6, 2
# What Shifts reveal, in order, and the fields that each fact holds.
FACTS = {
    "Max Wounds": ("max_wounds",),
    "traits": ("traits",),
    "hangar": ("hangar", "squadrons"),
    "state of systems": ("shields", "damaged"),
    "concealed weapons": (),
}

Learn = Annotated[int, Whole(0, len(FACTS), help="Shifts that buy facts; the rest buy dice")]
SweptPoint = Annotated[tuple[float, float] | None, Point(help="With none, the space all round")]


def scan_defence(target: Unit) -> tuple[Term, ...]:
    return defence_of(target, screened=False, distant=True, clause="A3")


def check_auger(ship: Unit) -> None:
    if "auger array" in ship.damaged:
        raise IllegalOrder(
            f"{ship.name}'s Auger Array is damaged (B1). Use a probe, or have it repaired.",
            brief="auger damaged",
        )


def _check_scan(position: Position, ship: Unit, sensor: Place, name: str) -> None:
    target = position.enemy(ship, name)
    if target.kind != "ship":
        raise IllegalOrder(
            f"{name} is not a ship, so there is nothing to scan (A3). Choose a ship.", brief="not a ship"
        )
    if (km := position.km(sensor, target)) > ship.scan_range:
        raise IllegalOrder(
            f"{name} is {km:.4g} km away, and a Deep Scan reaches {ship.scan_range:g} (A3). Close the range.",
            brief="out of range",
        )
    target.statistic("defence")


def _check_point(position: Position, ship: Unit, sensor: Place, at: tuple[float, float] | None) -> None:
    if at and (km := position.km(sensor, Spot(*at))) > 2 * ship.scan_range:
        raise IllegalOrder(
            f"That point is {km:.4g} km away, and a Sweep reaches {2 * ship.scan_range:g} (A3). "
            "Choose a nearer one."
        )


def _sensor_dice(scene: Scene, order: ShipOrder, sensor: Unit) -> tuple[Term, ...]:
    if sensor.kind == "ship":
        return sensor.pick_up_dice("sensors", order.officer)
    ship = scene.units[sensor.mother]
    return *ship.pick_up_dice("sensors", order.officer), ("probe", scene.craft["probe"].pool, "A8")


def _scan(scene: Scene, order: ShipOrder, name: str, scanned: str, learn: int) -> None:
    sensor, target = scene.units[name], scene.units[scanned]
    terms = _sensor_dice(scene, order, sensor)
    result = scene.dice.pool(*order.pool_test(scene, sensor, terms, scan_defence(target), what="Deep Scan"))
    scene.report(sensor.mother or name, result.passed, result.wrath)
    if not result.passed:
        scene.events.append(Note(name, "A3", "$unit learns nothing of $other.", other=scanned))
        return
    scan, facts = take_scan(scene, sensor.side, target, min(learn, result.count))
    bonus = scan_effect(sensor.side, result.score - len(facts))
    if (earlier := target.effect(bonus.name, bonus.side)) and earlier.exposed > bonus.exposed:
        bonus = earlier
    target.put(bonus)
    words = "$unit scans $other: Speed $1, $2 Wound(s), $3. The side's next attack on it this Round gains "
    words += "$4 die." if bonus.exposed == 1 else "$4 dice."
    scene.events.append(Note(name, "A3", words, (*scan_report(scan), bonus.exposed), other=scanned))
    if facts:
        scene.events.append(Note(name, "A3", "Its card now shows its $1 too.", (", ".join(facts),)))


def take_scan(scene: Scene, side: str, target: Unit, learn: int) -> tuple[Scan, list[str]]:
    """Bring a side's knowledge of a ship up to date, with so many further facts. Give it, and those facts."""
    old = target.scan_by(side) or Scan(side, scene.round, 0, 0, ())
    # Facts not yet known come first; once all are known, Shifts bring them up to date.
    facts = sorted(FACTS, key=old.learnt.__contains__)[:learn]
    weapons = tuple(w for w in target.weapons if not w.concealed or "concealed weapons" in facts)
    if "concealed weapons" not in facts:
        weapons += tuple(weapon for weapon in old.weapons if weapon.concealed)
    scan = replace(
        old,
        round=scene.round,
        speed=target.speed,
        wounds=target.wounds,
        wounds_seen=target.wounds_seen,
        weapons=weapons,
        numbers=tuple((name, getattr(target, name)) for name in scene.rulings.game.scanned),
        learnt=tuple(fact for fact in FACTS if fact in facts or fact in old.learnt),
        **{field: getattr(target, field) for fact in facts for field in FACTS[fact]},
    )
    target.scans = (*(each for each in target.scans if each.side != side), scan)
    return scan, facts


def scan_report(scan: Scan) -> tuple[int, int, str]:
    """The Speed, Wounds and weapons that a scan has found."""
    return scan.speed, scan.wounds, ", ".join(weapon.name for weapon in scan.weapons) or "no weapons seen"


def _sweep(scene: Scene, order: ShipOrder, name: str, at: tuple[float, float] | None) -> None:
    sensor = scene.units[name]
    scene.passed = False
    if sensor.destroyed:
        return
    centre, km = (Spot(*at), POINT_SWEEP_KM) if at else (Spot(sensor.x, sensor.y), SWEEP_KM)
    terms = _sensor_dice(scene, order, sensor)
    result = scene.dice.pool(*order.pool_test(scene, sensor, terms, (), "icons", "Sweep"))
    scene.events.append(Swept(name, centre.x, centre.y, km / scene.rulings.km_per_vu))
    found = False
    for unit in scene.units.values():
        covered = unit.in_play and not unit.visible_to(sensor.side) and scene.km(centre, unit) <= km
        if covered and result.count >= max(1, sum(term[1] for term in scan_defence(unit))):
            found = reveal(scene, unit, [sensor.side])
            scene.events.append(Note(name, "A3", "$unit finds $other.", other=unit.name))
    for body in scene.bodies:
        covered = scene.km(centre, body) <= km + body.radius * scene.rulings.km_per_vu
        if covered and sensor.side not in body.analysed_by and result.count >= body.dn:
            found = True
            known = body.but(analysed_by=(*body.analysed_by, sensor.side))
            scene.bodies = tuple(known if each is body else each for each in scene.bodies)
            facts = (body.name, body.findings or "nothing of note.")
            scene.events.append(Note(name, "A3", "$unit analyses $1: $2", facts))
    if not found:
        scene.events.append(Note(name, "A3", "$unit finds nothing."))
    scene.report(sensor.mother or name, found, result.wrath)


class DeepScan(ShipOrder, frozen=True):
    """Learn a ship's Speed, Wounds and weapons, and give your side's next attack on it more dice."""

    title = "Deep Scan"
    clause = "A3"
    role = "sensors"

    target: Target
    learn: Learn = 0

    def check(self, position: Position, ship: Unit) -> None:
        check_auger(ship)
        _check_scan(position, ship, ship, self.target)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        _scan(scene, self, ship.name, self.target, self.learn)


class Sweep(ShipOrder, frozen=True):
    """Search 6 km round the ship, or 2 km round a point, for hidden units and bodies to analyse."""

    title = "Sweep"
    clause = "A3"
    cost: ClassVar[tuple[Cost, ...]] = ("full-round",)
    role = "sensors"

    at: SweptPoint = None
    via: Annotated[Move | None, Nested(Move, help="A basic move, made first; with none, the ship holds")] = (
        None
    )

    def check(self, position: Position, ship: Unit) -> None:
        check_auger(ship)
        sensor: Place = ship
        if self.via:
            payment(self.via, position, ship, off_turn=False)
            self.via.under(self).vet(position, ship)
            sensor = self.via.course(ship, position.rulings, 0).end
        _check_point(position, ship, sensor, self.at)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        if self.via:
            self.via.under(self).resolve(scene, ship)
        scene.then(_sweep, self, ship.name, self.at)


class LaunchProbe(ShipOrder, frozen=True):
    """Launch a probe, which can be directed from the next Turn on."""

    title = "Launch Probe"
    clause = "A8"
    cost: ClassVar[tuple[Cost, ...]] = ("full-round",)
    one_station = True

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return (
            position.rulings.actions and ship.has_pool("sensors") and ship.probes + ship.probes_launched > 0
        )

    def check(self, position: Position, ship: Unit) -> None:
        if not ship.probes:
            raise IllegalOrder(f"{ship.name} has no probes left (A8). Port restocks them.", brief="no probes")
        check_room(position)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        ship.probes -= 1
        ship.probes_launched += 1
        launch(scene, ship, "probe")


class DirectProbe(ShipOrder, frozen=True):
    """Move a probe, then have it `scan` a ship or `sweep`."""

    title = "Direct probe"
    clause = "A8"
    cost: ClassVar[tuple[Cost, ...]] = ("free",)

    probe: Annotated[str, Name(of="probe")]
    to: Destination = None
    scan: Annotated[str | None, Name(of="enemy", help="A ship to Deep Scan")] = None
    learn: Learn = 0
    sweep: Annotated[bool, Flag(help="Sweep instead")] = False
    at: SweptPoint = None

    def settle(self) -> None:
        if self.scan and (self.sweep or self.at):
            raise IllegalOrder("A probe scans or sweeps, not both (A8). Leave one out.")

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return position.rulings.actions and any(unit.kind == "probe" for unit in position.craft_of(ship))

    def dice_for(self, position: Position, ship: Unit) -> tuple[str, bool] | None:
        return ("sensors", False) if self.scan or self.sweep or self.at else None

    def check(self, position: Position, ship: Unit) -> None:
        sensor = flight(position, directed(position, ship, self.probe, "probe"), self.to).end
        if self.scan:
            _check_scan(position, ship, sensor, self.scan)
        _check_point(position, ship, sensor, self.at)
        if self.scan or self.sweep or self.at:
            ship.pool("sensors", self.officer)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        probe = scene.units[self.probe]
        probe.movement = False
        travel(scene, probe, flight(scene, probe, self.to), "straight")
        if self.scan:
            scene.then(_scan, self, probe.name, self.scan, self.learn)
        elif self.sweep or self.at:
            scene.then(_sweep, self, probe.name, self.at)
