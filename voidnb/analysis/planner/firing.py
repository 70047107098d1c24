"""Finding a manoeuvre that ends with a weapon bearing on a target, where that target is now."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from voidnb.analysis.odds.budget import TooLarge
from voidnb.analysis.odds.summary import mean, wounds_on
from voidnb.analysis.odds.unknowns import extremes
from voidnb.analysis.odds.walk import Walk
from voidnb.battle.perspective import Perspective
from voidnb.rules.actions.gunnery import Fire, PointDefenceFire, bears, check_range
from voidnb.rules.attacks import guns_for
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.geometry import ARCS, SLACK, Leg, arcs_of, swing
from voidnb.rules.helm import ComeToNewHeading, Manoeuvre
from voidnb.rules.orders import ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.ships import Weapon
from voidnb.rules.units import Unit

from .helm import Floats, Helmsman, ends_of
from .squares import best_orders

HALF_ARC = 45
COMFORT = 15  # degrees inside an arc, beyond which more is no better


class FiringSolution:
    """One weapon of the active ship, and its target."""

    def __init__(self, position: Position, weapon: str, target: str) -> None:
        self.position, self.ship = position, position.units[position.active]
        self.weapon: Weapon = self.ship.weapon(weapon)
        self.target: Unit = position.enemy(self.ship, target)
        check_range(position, self.ship, self.weapon, self.ship)  # refuses a weapon with no range
        if self.weapon.point_defence and self.target.kind == "ship":
            raise IllegalOrder(f"{weapon} fires only at squadrons and probes (A1). Choose another weapon.")

    def band(self, end: Leg) -> int | None:
        """The range band at the end of a course, if the weapon bears from there."""
        there = replace(self.ship, x=end.x, y=end.y, heading=end.heading)
        if not bears(self.weapon, arcs_of(there, self.target)):
            return None
        try:
            km = check_range(self.position, there, self.weapon, self.target)
            return bisect_left(guns_for(self.weapon).ranges(self.weapon), km)
        except IllegalOrder:
            return None

    def shot(self, helm: Helmsman, order: Manoeuvre) -> tuple[float | None, float | None]:
        """The chance of a hit and the mean Wounds, for the manoeuvre and then the shot."""
        kind = PointDefenceFire if self.weapon.point_defence else Fire
        fire = kind(self.target.name, self.weapon.name)
        if officer := self.position.rulings.game.usual_officer(fire, self.position, self.ship):
            fire = fire.but(officer=None if officer == order.officer else officer)
        position = self.position if helm.battle.side is None else extremes(helm.battle)[0]
        pair = {unit.name: position.units[unit.name] for unit in (self.ship, self.target)}
        try:
            walk = Walk(replace(position, units=pair, goals=()), (_move_and_fire, (helm.battle, order, fire)))
        except TooLarge:
            return None, None
        return sum(end.chance * end.context.passed for end in walk.ends), mean(
            wounds_on(walk, self.target.name)
        )

    def _merit(self, helm: Helmsman, ahead: Floats, abeam: Floats, heading: Any) -> Floats:
        """1 where the weapon bears, and a little more for a closer band and a surer arc. Elsewhere 0."""
        target = helm.to_ship(self.target.x, self.target.y)
        along, across = target[0] - ahead, target[1] - abeam
        gap = np.hypot(along, across)
        ranges = guns_for(self.weapon).ranges(self.weapon)
        bands = sum((gap - SLACK) * self.position.rulings.km_per_vu <= km for km in ranges)
        bearing = np.degrees(np.arctan2(across, along)) - heading
        offs = [np.abs(swing(bearing - ARCS[arc])) for arc in self.weapon.arcs] or [0 * bearing]
        inside = np.where(gap <= SLACK, HALF_ARC, HALF_ARC - np.min(offs, axis=0))
        return (bands > 0) * (inside >= -SLACK) * (1 + 1e-6 * bands + 1e-9 * np.minimum(inside, COMFORT))

    def orders(self, helm: Helmsman) -> Iterator[Manoeuvre]:
        """The best order of each manoeuvre at each power, with turns in whole degrees."""
        if self.position.rulings.squares:
            yield from best_orders(
                helm, lambda end: 0 if (band := self.band(end)) is None else 1 - 1e-6 * band
            )
            return
        shapes = helm.shapes(0.25, 800)
        turns = np.array(
            sorted(np.arange(-helm.largest, helm.largest + 1), key=lambda t: (t % 5 > 0, abs(t)))
        )
        ahead, abeam = ends_of(shapes.run[:, None], shapes.arm[:, None], turns)
        merit = self._merit(helm, ahead, abeam, turns)
        for rows in helm.groups(shapes):
            family = helm.families[shapes.family[rows[0]]]
            if isinstance(family.order, ComeToNewHeading):
                shape = shapes.index[rows[0], 0]
                yield self._twice(helm, family.order, ahead[shape], abeam[shape], turns)
                continue
            scores = np.einsum("rd,rdt->rt", shapes.weight[rows], merit[shapes.index[rows]])
            row, turn = np.unravel_index(scores.round(13).argmax(), scores.shape)
            family = helm.families[shapes.family[rows[row]]]
            if turns[turn] or not family.can_wait:
                yield family.turning(float(turns[turn]), float(shapes.after[rows[row]]))

    def _twice(
        self, helm: Helmsman, order: ComeToNewHeading, ahead: Floats, abeam: Floats, turns: Floats
    ) -> Manoeuvre:
        """Come to New Heading makes its second turn only on a pass."""
        passes = sum(p for course, p in helm.courses(order.but(second_turn=1)).items() if course.end.turn)
        seconds = turns[turns % 5 == 0]
        merit = self._merit(helm, ahead[:, None], abeam[:, None], turns[:, None] + seconds)
        scores = passes * merit + (1 - passes) * merit[:, :1]
        first, second = np.unravel_index(scores.round(13).argmax(), scores.shape)
        return order.but(first_turn=float(turns[first]) + 0, second_turn=float(seconds[second]) + 0)


def _move_and_fire(scene: Scene, battle: Perspective, order: Manoeuvre, fire: ShipOrder) -> None:
    order.play(scene)
    scene.then(_fire_if_able, battle, fire)


def _fire_if_able(scene: Scene, battle: Perspective, fire: ShipOrder) -> None:
    try:
        fire.admit(scene)
    except IllegalOrder:
        scene.passed = False
    else:
        battle.as_answered(fire, None, scene.position()).play(scene)
