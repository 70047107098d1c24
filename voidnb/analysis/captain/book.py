"""An opening book for single combat, where the same positions come up in run after run.

It holds the captain's first choice, under everything that the choice could depend on. So it saves time, and
changes no order. With more units in play, positions seldom recur, and the book stays shut.
"""

from msgspec.msgpack import Encoder

from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from .advice import DONE, Advice
from .contacts import contacts
from .mission import Mission
from .shipped import Captain

MOST_ENTRIES = 50_000

_pack = Encoder().encode  # one short string of bytes is quicker to look up than forty objects
_book: dict[tuple[Mission, bytes], Advice] = {}


def first_choice(captain: Captain, position: Position, ship: Unit) -> Advice:
    if captain.is_done(ship):
        return DONE
    if len(position.units) != 2 or position.bodies or not (foes := contacts(position, ship.side)):
        return next(captain.orders(position, ship))
    mission, foe = captain.mission, foes[0]
    scan = foe.scan_by(ship.side)
    facts = (
        ship.x, ship.y, ship.heading, ship.velocity, ship.arrived, mission.hurt(ship),
        ship.movement, ship.combat, ship.simple, ship.done, ship.fired, ship.directing,
        ship.burning, ship.strained, ship.silent, ship.lurking, ship.screen,
        ship.shields, ship.shields_just_damaged, ship.damaged,
        ship.squadrons, ship.probes, ship.probes_launched,
        foe.name, foe.hull, foe.defence, foe.resilience, foe.x, foe.y, foe.heading, foe.velocity,
        foe.evading, foe.hardened, foe.screen, foe.silent, scan, scan and position.round,
    )  # fmt: skip
    page = mission, _pack(facts)
    if (advice := _book.get(page)) is None:
        if len(_book) >= MOST_ENTRIES:
            _book.clear()
        advice = _book[page] = next(captain.orders(position, ship))
    return advice
