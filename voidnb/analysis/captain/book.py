"""An opening book for single combat, where the same positions come up in run after run.

It holds the captain's first choice, under everything that the choice could depend on. So it saves time, and
changes no order. With more units in play, positions seldom recur, and the book stays shut.
"""

from operator import attrgetter

from msgspec.msgpack import Encoder

from ...rules.position import Position
from ...rules.units import Unit
from .advice import DONE, Advice
from .contacts import contacts
from .mission import Mission
from .shipped import Captain

MOST_ENTRIES = 50_000

_OWN = (
    "x y heading velocity movement combat simple done fired burning strained silent lurking screen shields "
)
_OWN += "shields_just_damaged damaged arrived directing squadrons probes probes_launched"
_SEEN = "name hull defence resilience x y heading velocity evading hardened screen silent"

_own, _seen = attrgetter(*_OWN.split()), attrgetter(*_SEEN.split())
_pack = Encoder().encode  # one short string of bytes is quicker to look up than forty objects
_book: dict[tuple[Mission, bytes], Advice] = {}


def first_choice(captain: Captain, position: Position, ship: Unit) -> Advice:
    if captain.is_done(ship):
        return DONE
    if len(position.units) != 2 or position.bodies or not (foes := contacts(position, ship.side)):
        return next(captain.orders(position, ship))
    mission, scan = captain.mission, foes[0].scan_by(ship.side)
    page = mission, _pack((_own(ship), mission.hurt(ship), _seen(foes[0]), scan, scan and position.round))
    if (advice := _book.get(page)) is None:
        if len(_book) >= MOST_ENTRIES:
            _book.clear()
        advice = _book[page] = next(captain.orders(position, ship))
    return advice
