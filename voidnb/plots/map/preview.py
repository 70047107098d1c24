"""The order being chosen: where it may end, and what it can reach."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from itertools import cycle

from msgspec.structs import replace

from voidnb.battle import words
from voidnb.plots.style import ACCENT, BAD, WARN, tint
from voidnb.rules.actions.boarding import BOARDING_KM, Board
from voidnb.rules.actions.craft import DirectSquadron
from voidnb.rules.actions.evasion import SilentRunning
from voidnb.rules.actions.gunnery import Fire, PointDefenceFire, PointDefenceScreen, turrets
from voidnb.rules.actions.ramming import Ram
from voidnb.rules.actions.reactions import parts_of
from voidnb.rules.actions.sensors import POINT_SWEEP_KM, SWEEP_KM, DeepScan, DirectProbe, Sweep
from voidnb.rules.attacks import guns_for
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.geometry import ARCS, Course, Facing, Place, Spot, arcs_of, straight_to
from voidnb.rules.helm import Manoeuvre
from voidnb.rules.orders import Order
from voidnb.rules.position import Position
from voidnb.rules.ships import HULLS, Weapon
from voidnb.rules.units import Unit

from .canvas import (
    GROUND,
    PREVIEW,
    UNITS,
    XY,
    Canvas,
    Label,
    Pen,
    Pin,
    Tip,
    at,
    at_range,
    corners,
    range_edge,
)
from .past import angle, turn_points
from .pieces import shape_of, size_of

HANDLE = 26  # px round the best end, where it may be dragged from


class Preview:
    """Draws any order for one ship. One that the rules would refuse is drawn as far as it makes sense."""

    def __init__(self, canvas: Canvas, position: Position, ship: Unit, chances: Mapping[int, float]) -> None:
        self.canvas, self.position, self.ship, self.chances = canvas, position, ship, chances
        self.steers = False
        self.end: XY | None = None  # of the path that the order aims for
        self._corners = cycle((45, 225, 315, 135))  # each ring is labelled on a side of its own
        self._shaded: set[Hashable] = set()

    def order(self, order: Order) -> None:
        for part in parts_of(order) if self.ship.kind == "ship" else ():
            with suppress(IllegalOrder):
                self._part(part)

    def _part(self, order: Order) -> None:
        ship, units = self.ship, self.position.units
        target = units.get(getattr(order, "target", None) or getattr(order, "scan", None) or "")
        if isinstance(order, Manoeuvre):
            self._manoeuvre(order)
        elif isinstance(order, Ram):
            self._manoeuvre(order.manoeuvre)
            if target:
                self.ring(target, self.position.rulings.ram_contact, "contact")
            return
        elif isinstance(order, Fire):
            self.weapon(ship, ship.weapon(order.weapon), target)
        elif isinstance(order, PointDefenceFire | PointDefenceScreen):
            self.weapon(ship, turrets(ship, order.weapon)[0], target)
        elif isinstance(order, Board):
            self._range(ship, BOARDING_KM, "boarding range")
        elif isinstance(order, DeepScan):
            self._range(ship, ship.scan_range, "scan range")
        elif isinstance(order, SilentRunning):
            self._range(ship, self.position.rulings.visual_range, "visual range")
        elif isinstance(order, Sweep):
            if order.via:
                self._manoeuvre(order.via)
            self._sweep(order.via.course(ship, self.position.rulings, 0).end if order.via else ship, order.at)
        elif isinstance(order, DirectSquadron):
            ship = self._flight(self.position.unit(order.squadron), order.to)
            if ship.weapons:
                self.weapon(ship, ship.weapons[0], target)
        elif isinstance(order, DirectProbe):
            ship = self._flight(self.position.unit(order.probe), order.to)
            if order.sweep or order.at:
                self._sweep(ship, order.at)
            else:
                self._range(ship, self.ship.scan_range, "scan range")
        if target:
            self.sighting(ship, target)

    def _courses(self, order: Manoeuvre) -> dict[int, Course]:
        try:
            return order.courses(self.position, self.ship)
        except IllegalOrder:  # it has no pilot, so only the failure is certain
            return {0: order.course(self.ship, self.position.rulings, 0)}

    def _manoeuvre(self, order: Manoeuvre) -> None:
        self.steers, canvas = True, self.canvas
        earned: dict[Course, list[int]] = {}
        courses = self._courses(order)
        for score, course in courses.items():
            earned.setdefault(course, []).append(score)
        for course, degrees in earned.items():
            end, best = course.end, max(courses) in degrees
            fails = degrees[0] == 0 and not best
            told = (
                words.earned(degrees, max(courses), self.position.rulings.game.extra_degrees)
                if len(earned) > 1
                else f"velocity {course.velocity}"
            )
            if self.chances and len(earned) > 1:
                told += f" {words.percent(sum(self.chances.get(each, 0) for each in degrees))}"
            colour = BAD if fails else ACCENT if best else tint(ACCENT, 0.45)
            # The best path lies over the others, and the failure's under them.
            line = Pen(colour, 1.2, layer=PREVIEW)
            hull = line._replace(fill=tint(ACCENT, 0.55), layer=UNITS) if best else line
            path = line._replace(width=2.6) if best else line._replace(dash="4px,4px") if fails else line
            canvas.draw(path._replace(layer=PREVIEW - fails), corners(course))
            size = self._ghost(hull, self.ship, end, 0.9 if best or fails else 0.55)
            where = f"ends at {words.place(end.x, end.y)}, heading {words.number(end.heading)}°"
            canvas.tips.append(Tip(end.x, end.y, [told, where], size))
            if not fails:
                turn_points(canvas, course, hull, 10 if best else 6)
            if best or fails:
                gap = max(size / 2 + 6, HANDLE * best)
                canvas.labels.append(Label(*at(end), told, colour, 2, gap, 12, best, end.heading))
            if best:
                self.end = at(end)
                for leg in (leg for leg in course.legs if leg.turn):
                    gap, outside = HANDLE if leg is end else 10, leg.heading + 180
                    canvas.labels.append(Label(*at(leg), angle(leg.turn), ACCENT, 3, gap, towards=outside))

    def _ghost(self, pen: Pen, unit: Unit, end: Facing, share: float = 1) -> float:
        """The outline of a unit where it may end. Gives its length."""
        size = size_of(self.canvas, unit) * share
        self.canvas.stamp(pen, Pin(end.x, end.y), shape_of(unit), size, end.heading)
        self.canvas.obstacles.append((end.x, end.y, size * 0.35))
        return size

    def leave_room(self, order: Order) -> None:
        """Frame all that the helm's sliders could ask for, so that the map holds still as they move."""
        name = next((name for name in ("turn", "first_turn") if hasattr(order, name)), None)
        if name and self.steers and isinstance(order, Manoeuvre):
            for side in (-1, 0, 1):
                swung = order.but(**{name: side * HULLS[self.ship.hull].largest_turn})
                self.canvas.framed += [at(course.end) for course in self._courses(swung).values()]

    def _flight(self, craft: Unit, to: XY | None) -> Unit:
        self.ring(craft, craft.speed, f"flies {craft.speed} VU", fill=False)
        if not to:
            return craft
        end = straight_to(craft, Spot(*to), 0, None, self.position.rulings.squares).end
        self.canvas.draw(Pen(ACCENT, 2.6, layer=PREVIEW), [at(craft), to])
        self._ghost(Pen(ACCENT, 1.2, layer=PREVIEW), craft, end)
        self.end = to
        return replace(craft, x=end.x, y=end.y, heading=end.heading)

    def _sweep(self, sensor: Place, point: XY | None) -> None:
        if point:
            farthest = 2 * self.ship.scan_range / self.position.rulings.km_per_vu
            self.ring(sensor, farthest, "farthest point", fill=False, framed=False)
        self._range(Spot(*point) if point else sensor, POINT_SWEEP_KM if point else SWEEP_KM, "Sweep")

    def _range(self, centre: Place, km: float, name: str) -> None:
        self.ring(centre, km / self.position.rulings.km_per_vu, f"{name}, {words.number(km)} km")

    def ring(self, centre: Place, radius: float, label: str, fill: bool = True, framed: bool = True) -> None:
        squares = self.position.rulings.squares
        ring = range_edge(centre, radius, squares)
        self.canvas.draw(Pen(tint(ACCENT, 0.7), 1.2, "5px,4px", tint(ACCENT, 0.07) * fill), ring, framed)
        corner = next(self._corners)
        self.canvas.labels.append(
            Label(*at_range(centre, corner, radius, squares), label, ACCENT, 3, 4, towards=corner)
        )

    def weapon(self, ship: Unit, weapon: Weapon, target: Unit | None = None) -> None:
        """Its arcs, darker at each closer band."""
        area = ship.name, weapon.range, weapon.arcs  # a Volley's like guns are shaded once
        guns = guns_for(weapon)
        if not guns.ranges(weapon) or area in self._shaded:
            return
        self._shaded.add(area)
        squares = self.position.rulings.squares
        radii = [km / self.position.rulings.km_per_vu for km in guns.ranges(weapon)]
        middles = [ship.heading + ARCS[name] for name in weapon.arcs if len(weapon.arcs) < len(ARCS)]

        def outlines(radius: float) -> list[list[XY]]:
            wedges = [
                [at(ship), *range_edge(ship, radius, squares, middle - 45, 90), at(ship)]
                for middle in middles
            ]
            return wedges or [range_edge(ship, radius, squares)]

        bands = {radius: band for band, radius in reversed(list(zip(guns.bands, radii, strict=True)))}
        for radius, band in bands.items():
            # A pen for each band and weapon: areas that overlap in one trace would cancel out.
            layer = GROUND - guns.bands.index(band) - 3 * len(self._shaded)
            pen = Pen(tint(WARN, 0.3), 1, fill=tint(WARN, 0.06), layer=layer)
            for outline in outlines(radius):
                self.canvas.draw(pen, outline, framed=False)
            where = at_range(ship, (middles or [ship.heading + 150])[0] + 30, radius, squares)
            km = words.number(radius * self.position.rulings.km_per_vu)
            self.canvas.labels.append(Label(*where, f"{band} {km}", tint(WARN, 0.85), 6, 3, 10))
        # With a target, the whole of a far band would only shrink the ships to dots.
        if target is None:
            self.canvas.framed += [point for outline in outlines(radii[2]) for point in outline]

    def sighting(self, ship: Unit, target: Unit) -> None:
        if target.name == ship.name:
            return
        self.canvas.targets.add(target.name)
        pen = Pen(WARN, 1.6, layer=PREVIEW)
        self.canvas.draw(pen, [at(ship), at(target)])
        self.canvas.stamp(pen, Pin(*at(target)), "ring", size_of(self.canvas, target) + 12)
        told = f"{words.number(self.position.vu(ship, target))} VU, {' and '.join(arcs_of(ship, target)[:2])}"
        self.canvas.labels.append(Label((ship.x + target.x) / 2, (ship.y + target.y) / 2, told, WARN, 2, 6))
