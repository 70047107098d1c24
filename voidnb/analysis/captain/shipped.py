"""The shipped captain. It remembers nothing: each order follows from the position, as its side knows it."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from ...rules.actions.boarding import BOARDING_KM, Board
from ...rules.actions.evasion import EndSilentRunning
from ...rules.actions.gunnery import SHORT
from ...rules.actions.multi import MultiAction
from ...rules.actions.ramming import Ram
from ...rules.actions.sensors import SWEEP_KM, DeepScan, LaunchProbe, Sweep
from ...rules.features import Goal
from ...rules.geometry import Place, Spot, direction, distance
from ...rules.goals import counts_for
from ...rules.helm import Manoeuvre, Move
from ...rules.orders import Order, ShipOrder
from ...rules.position import Position
from ...rules.units import Unit
from . import charts, craft, estimates
from .advice import DONE, Advice
from .contacts import Contact, Matchup, contacts, size_up
from .gunnery import Salvo, best_salvo, fire
from .menu import Menu, Scores, menu_for
from .outfit import outfit_of
from .reactions import Threat, ranked
from .temperaments import Temperament

GOOD_ENOUGH = 0.85  # a shot this near to the best that a move could bring is fired first, to free the helm
PREY_NEARER = 10  # VU: how much nearer a ship seems when the side's goal names it
REPAIR_DN = 2

WAKE = Advice(EndSilentRunning(), "We need our engines more than our silence.")
PROBE = Advice(LaunchProbe(), "No enemy is near, so there is time to launch a probe.")


class Captain:
    """One ship's captain. `orders` offers its choices, best first, and the gate takes the first that it allows."""

    def __init__(self, position: Position, ship: Unit, temperament: Temperament) -> None:
        self.temperament = temperament
        self.outfit = outfit_of(position, ship, temperament)
        goals = [goal for goal in position.goals if goal.side == ship.side]
        self.prey: Collection[str] = {name for goal in goals if goal.kind == "destroy" for name in goal.ships}
        self.errand = next((g for g in goals if g.kind != "destroy" and counts_for(g, ship)), None)
        self.rendezvous = next((goal for goal in goals if goal.kind == "reach"), None)
        self.toothless = position.rulings.actions and not (self.outfit.guns or ship.hangar)
        kind = self.errand.kind if self.errand else None
        self.runs = temperament.runs or (self.toothless and temperament.boldness < 1)
        self.jumps_at = 0 if kind == "escape" else None if kind else 0 if self.runs else temperament.jumps_at
        self.errand = self.errand if kind == "reach" else None

    def orders(self, position: Position, ship: Unit) -> Iterator[Advice]:
        outfit, acts = self.outfit, position.rulings.actions
        if not (ship.destroyed or ship.escaped):
            sidelines = acts and (outfit.has_sidelines or ship.probes_launched or ship.shields == "damaged")
            if ship.movement or (acts and ship.combat) or sidelines:
                foes = contacts(position, ship.side)
                quarry = foes[0] if len(foes) == 1 and foes[0].kind == "ship" else self._quarry(ship, foes)
                if acts and (ship.probes_launched or ship.silent or self.jumps_at is not None):
                    yield from self._preparations(position, ship, quarry)
                shot = None
                if ship.combat or outfit.secondaries:
                    shot = best_salvo(position, ship, outfit, foes, self.prey)
                if shot and shot[0].cheap:
                    yield from self._attacks(position, ship, foes, *shot)
                if ship.movement and quarry:
                    yield from self._engagement(position, ship, foes, quarry, shot)
                elif ship.movement:
                    yield from self._search(position, ship)
                if shot:
                    yield from self._attacks(position, ship, foes, *shot)
                if acts and ship.combat:
                    yield from self._chores(position, ship, foes, quarry)
                if sidelines:
                    yield from self._sidelines(position, ship, foes)
        yield DONE

    def _quarry(self, ship: Unit, foes: Sequence[Contact]) -> Contact | None:
        """The enemy ship that the helm attends to."""
        quarry, least = None, float("inf")
        for foe in foes:
            if (
                foe.kind == "ship"
                and (gap := distance(ship, foe) - PREY_NEARER * (foe.name in self.prey)) < least
            ):
                quarry, least = foe, gap
        return quarry

    def _preparations(self, position: Position, ship: Unit, quarry: Contact | None) -> Iterator[Advice]:
        if ship.probes_launched:
            yield from craft.direct_probes(position, ship, self.outfit, quarry)
        if ship.silent and ship.movement and not _lies_in_wait(ship, quarry):
            yield WAKE
        beaten = self.jumps_at is not None and ship.wounds >= self.jumps_at * (ship.max_wounds or 1)
        if (
            beaten
            and ship.combat
            and self.outfit.dice["navigation"]
            and self.outfit.jump.title not in ship.done
        ):
            why = "We are too badly hurt to stay." if self.jumps_at else "Our business is to get away."
            yield Advice(self.outfit.jump, why)

    def _engagement(
        self,
        position: Position,
        ship: Unit,
        foes: Sequence[Contact],
        quarry: Contact,
        shot: tuple[Salvo, Contact] | None,
    ) -> Iterator[Advice]:
        """The Movement, with an enemy in sight, and whatever should come before it."""
        outfit = self.outfit
        menu, matchup = menu_for(outfit, ship.velocity, ship.silent > 0), size_up(outfit, quarry, ship.side)
        guns, promised = None, 0.0
        if ship.combat and position.rulings.actions:
            cell = charts.cell_of(ship, quarry.x, quarry.y)
            guns, promised = charts.guns(menu, matchup, cell, ship.fired, ship.combat)
            in_hand = shot[0].total if shot else 0
            if max(matchup.ram, matchup.board) > (bar := max(promised, in_hand)) and not self.runs:
                yield from self._assaults(position, ship, quarry, matchup, menu, cell, bar)
            if shot and in_hand >= GOOD_ENOUGH * promised:
                yield from self._attacks(position, ship, foes, *shot)
            if not bar:
                yield from self._lull(position, ship, quarry, matchup, menu)
        if not outfit.steers:
            return
        if self.errand and not ship.arrived:
            scores, why = self._passage(ship, menu, self.errand), "This is the quickest way to our goal."
        else:
            east, north = direction(quarry.heading)
            x, y = quarry.x + east * quarry.velocity, quarry.y + north * quarry.velocity
            scores = charts.station(menu, matchup, charts.cell_of(ship, x, y, 2), self.runs)
            why = "This opens the range from {0}." if self.runs else "This sets us up for {0}'s next move."
        if promised and guns is not None:
            scores = scores + guns
        if position.debris:
            scores = _minding_debris(position, ship, menu, scores)
        if ship.fired:
            scores = scores[: menu.after_firing]
        best = scores.argmax()
        if promised and guns is not None and (wounds := guns.item(best) / 1000) > 0.3:
            why = "This should bring our guns to bear on {0}, for about {1} Wounds."
            yield Advice(menu.orders[best], why, (quarry.name, wounds))
        else:
            yield Advice(menu.orders[best], why, (quarry.name,))

    def _passage(self, ship: Unit, menu: Menu, place: Place) -> Scores:
        radius = place.radius if isinstance(place, Goal) else 0
        return charts.passage(menu, charts.cell_of(ship, place.x, place.y), radius)

    def _assaults(
        self,
        position: Position,
        ship: Unit,
        quarry: Contact,
        matchup: Matchup,
        menu: Menu,
        cell: charts.Cell,
        bar: float,
    ) -> Iterator[Advice]:
        """A Ram or a boarding, if either promises more Wounds than `bar`."""
        if self.errand or ship.done:
            return
        km, officer = position.km(ship, quarry), self.outfit.officer
        board = matchup.board if km <= BOARDING_KM and ship.simple and not ship.hangar else 0
        survives = ship.wounds + matchup.recoil <= (ship.max_wounds or 0) or self.temperament.boldness > 1
        if matchup.ram > bar and survives and distance(ship, quarry) < ship.speed + 2:
            via, chance = charts.collision(menu, cell)
            if matchup.ram * chance > max(bar, board, 0.5):
                order = _ram(quarry.name, menu.orders[via], officer["piloting"])
                yield Advice(order, "A Ram should hurt {} more than our guns would.", (quarry.name,))
        if board > bar:
            why = "Boarders ignore {}'s armour, and should do more than our guns."
            yield Advice(_board(quarry.name, officer["boarding"]), why, (quarry.name,))

    def _lull(
        self, position: Position, ship: Unit, quarry: Contact, matchup: Matchup, menu: Menu
    ) -> Iterator[Advice]:
        """What is worth doing before the Movement, in a Turn with no shot to take."""
        outfit = self.outfit
        if _lies_in_wait(ship, quarry) and not ship.silent and outfit.dice["tech"]:
            yield Advice(outfit.hush, "{} has not seen us, and silence keeps it so.", (quarry.name,))
        if self.errand or self.runs or ship.lurking or ship.done or not outfit.dice["sensors"]:
            return
        closing = (ship.speed + quarry.velocity) * position.rulings.km_per_vu
        if position.km(ship, quarry) <= matchup.reach + closing:
            return
        if "sensors" in ship.pools and ship.probes and not ship.probes_launched:
            yield PROBE
        for body in position.bodies:
            if ship.side not in body.analysed_by and position.km(ship, body) <= SWEEP_KM:
                sweep = Sweep(officer=outfit.officer["sensors"])
                yield Advice(sweep, "The enemy is far off, so there is time to analyse {}.", (body.name,))

    def _search(self, position: Position, ship: Unit) -> Iterator[Advice]:
        """The Movement, with no enemy in sight."""
        outfit = self.outfit
        menu = menu_for(outfit, ship.velocity, ship.silent > 0)
        place = self.errand or self.rendezvous or craft.search_place(position, ship)
        scores = _minding_debris(position, ship, menu, self._passage(ship, menu, place))
        if position.rulings.actions and outfit.dice["sensors"] and not (self.errand or ship.lurking):
            if ship.probes and not ship.probes_launched:
                yield PROBE
            via = menu.orders[scores[: menu.basic].argmax()]
            yield Advice(
                _sweep(via, outfit.officer["sensors"]), "No enemy is in sight, so we search for one."
            )
        if outfit.steers:
            why = (
                "This is the quickest way to our goal."
                if isinstance(place, Goal)
                else "No enemy is in sight."
            )
            yield Advice(menu.orders[scores[: menu.after_firing].argmax()], why)

    def _attacks(
        self, position: Position, ship: Unit, foes: Sequence[Contact], salvo: Salvo, foe: Contact
    ) -> Iterator[Advice]:
        outfit = self.outfit
        order = fire(foe.name, salvo.weapons, outfit.officer["gunnery"])
        if ship.combat > salvo.actions > 0:
            yield from self._scans(
                position, ship, foe, "A spare action can scan {}, for more dice on our shot."
            )
        elif not salvo.cheap:
            if ship.squadrons and "hangar bay" not in ship.damaged and not ship.done:
                launch = craft.deployment(position, ship, foes)
                why = "We can launch a squadron and still fire on {}, at +2 DN."
                yield Advice(_together(launch.order, order), why, (foe.name,))
            elif ship.wounds > 1 and salvo.total < 1.5 and outfit.dice["tech"]:
                mended = estimates.mean_bonus(outfit.dice["tech"], REPAIR_DN)
                if mended * min(self.temperament.caution, 0.8) > salvo.total:
                    yield Advice(
                        outfit.repair, "Repairs are worth more than our poor shot at {}.", (foe.name,)
                    )
        yield Advice(order, "This shot should cost {} about {} Wounds.", (foe.name, salvo.worth))

    def _scans(self, position: Position, ship: Unit, foe: Contact, why: str) -> Iterator[Advice]:
        scan = foe.scan_by(ship.side)
        if scan and scan.assist and scan.round == position.round:
            return
        ready = self.outfit.dice["sensors"] and DeepScan.title not in ship.done and foe.kind == "ship"
        if ready and position.km(ship, foe) <= ship.scan_range:
            learn = not (scan and scan.max_wounds) and not ship.combat > 1
            yield Advice(_scan(foe.name, int(learn), self.outfit.officer["sensors"]), why, (foe.name,))

    def _chores(
        self, position: Position, ship: Unit, foes: Sequence[Contact], quarry: Contact | None
    ) -> Iterator[Advice]:
        """Uses for a Combat Action that has no shot to take."""
        outfit, done = self.outfit, ship.done
        if ship.squadrons and quarry and craft.BOMBERS.order.title not in done:
            yield craft.deployment(position, ship, foes)
        if ship.wounds and outfit.dice["tech"] and outfit.repair.title not in done:
            yield Advice(outfit.repair, "We have no shot to take, and Wounds to mend.")
        if quarry is None:
            return
        if quarry.scan_by(ship.side) is None:
            yield from self._scans(position, ship, quarry, "We have no shot, and know little of {}.")
        km, reach = position.km(ship, quarry), size_up(outfit, quarry, ship.side).reach
        if (
            ship.lurking
            or not outfit.dice["tech"]
            or km > reach + quarry.velocity * position.rulings.km_per_vu
        ):
            return
        far = km > 2 * position.rulings.visual_range
        if far and self.temperament.caution > 1 and not (ship.burning or ship.silent or self.runs):
            yield Advice(outfit.hush, "Silence will spoil {}'s aim from that range.", (quarry.name,))
        if ship.shields == "working" and outfit.harden.title not in done:
            yield Advice(_by_combat(outfit.harden), "{} may fire on us before our next Turn.", (quarry.name,))

    def _sidelines(self, position: Position, ship: Unit, foes: Sequence[Contact]) -> Iterator[Advice]:
        """Uses for the Simple Action."""
        if ship.hangar and foes and (ship.simple or ship.directing):
            yield from craft.direct_squadrons(position, ship, self.outfit, foes, self.prey)
        if ship.simple and self.outfit.screen:
            yield from craft.point_defence(position, ship, self.outfit, foes)
        if ship.simple and ship.shields == "damaged" and not ship.shields_just_damaged:
            yield Advice(self.outfit.mend, "Our shields cannot be hardened until they are mended.")

    def reactions(
        self, position: Position, ship: Unit, order: Order, by: str, threat: Threat
    ) -> list[ShipOrder]:
        """Its answers to an attack, best first. It reads `threat`, and never the attacker's own order."""
        outfit = self.outfit
        attacker: Contact = position.units[threat.squadron or by]
        matchup = size_up(outfit, attacker, ship.side)
        can_harden, can_evade = ship.shields == "working", ship.under_way and not ship.silent
        hurried = self.errand is not None or self.runs
        rated = ranked(matchup, threat.how, can_harden, can_evade, ship.hardened, ship.screen, hurried)
        if outfit.secondaries:
            km = position.km(ship, attacker) if threat.how in ("fire", "board") else 0
            numbers = outfit.dice["gunnery"], matchup.defence, matchup.resilience, position.rulings.criticals
            for weapon in outfit.secondaries:
                if weapon.name not in ship.fired and estimates.band_at(weapon, km) == SHORT:
                    shot = fire(attacker.name, (weapon.name,), outfit.officer["gunnery"])
                    rated += ((estimates.shot(weapon, km, *numbers), shot),)
            rated = tuple(sorted(rated, key=lambda pair: -pair[0]))
        return [reaction for _, reaction in rated]


def _lies_in_wait(ship: Unit, quarry: Contact | None) -> bool:
    """Whether the ship thinks itself unseen, and its quarry is not drawing away."""
    if not ship.lurking or quarry is None:
        return ship.lurking
    east, north = direction(quarry.heading)
    return (
        distance(ship, Spot(quarry.x + east, quarry.y + north)) < distance(ship, quarry)
        and quarry.velocity > 0
    )


def _minding_debris(position: Position, ship: Unit, menu: Menu, scores: Scores) -> Scores:
    for field in position.debris:
        if distance(ship, field) < field.radius + 2 * max(ship.speed, ship.velocity):
            cell = charts.cell_of(ship, field.x, field.y)
            scores = scores + charts.hazard(menu, cell, field.radius, field.dn, field.wounds)
    return scores


# An order checks its fields when it is made, which takes longer than choosing it. So each is made once.


@lru_cache(maxsize=4096)
def _ram(target: str, via: Manoeuvre, officer: str | None) -> Ram:
    return Ram(target, via, officer=officer)


@lru_cache(maxsize=1024)
def _board(target: str, officer: str | None) -> Board:
    return Board(target, officer=officer)


@lru_cache(maxsize=1024)
def _scan(target: str, learn: int, officer: str | None) -> DeepScan:
    return DeepScan(target, learn, officer=officer)


@lru_cache(maxsize=1024)
def _sweep(via: Move, officer: str | None) -> Sweep:
    return Sweep(via=via, officer=officer)


@lru_cache(maxsize=4096)
def _together(first: ShipOrder, second: ShipOrder) -> MultiAction:
    return MultiAction((first, second))


@lru_cache(maxsize=1024)
def _by_combat(order: ShipOrder) -> ShipOrder:
    return order.but(pay="combat")
