"""Planning on a mat, where there are so few orders that each can be tried (G5)."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product

from voidnb.rules.geometry import Leg, Spot, distance, lay_course
from voidnb.rules.helm import ComeToNewHeading, Manoeuvre
from voidnb.rules.mat import TURN_STEP

from .helm import Family, Helmsman

WIDEST = 10  # squares round a place, beyond which shading would say nothing
Ends = list[tuple[Leg, float]]  # each with its chance


def _turns(helm: Helmsman) -> list[int]:
    largest = int(helm.largest)
    return sorted(range(-largest, largest + 1, TURN_STEP), key=abs)


def _trials(helm: Helmsman) -> Iterator[tuple[Family, int, float, Ends]]:
    """Each family with each turn and each `turn_after`, simplest first, and where it ends."""
    ends: dict[tuple[float, int, float], Leg] = {}
    for family in helm.families:
        later = range(int(min(family.runs)) + 1, int(max(family.lengths))) if family.can_wait else ()
        for after, turn in product((0, *later), _turns(helm)):
            if family.can_wait and not turn:  # a simpler manoeuvre does as well
                continue
            found = []
            for chance, length, soonest in zip(family.chances, family.lengths, family.runs, strict=True):
                run = min(max(soonest, after), length)
                if (key := (run, turn, length)) not in ends:
                    ends[key] = lay_course(helm.ship, ((run, turn), (length - run, 0)), 0, True).end
                found.append((ends[key], chance))
            yield family, turn, after, found


def best_orders(helm: Helmsman, merit: Callable[[Leg], float]) -> list[Manoeuvre]:
    """The order of each manoeuvre at each power whose ends have the most merit."""
    best: dict[tuple[type, str], tuple[float, Manoeuvre]] = {}
    merits: dict[Leg, float] = {}

    def score(ends: Ends) -> float:
        merits.update({end: merit(end) for end, _ in ends if end not in merits})
        return round(sum(chance * merits[end] for end, chance in ends), 12)

    for family, turn, after, ends in _trials(helm):
        key = type(family.order), family.order.setting
        if isinstance(family.order, ComeToNewHeading):  # its second turn comes only on a pass
            for order in (family.order.but(first_turn=turn, second_turn=last) for last in _turns(helm)):
                worth = score([(course.end, chance) for course, chance in helm.courses(order).items()])
                if worth > best.get(key, (0,))[0]:
                    best[key] = worth, order
        elif (worth := score(ends)) > best.get(key, (0,))[0]:
            best[key] = worth, family.turning(turn, after)
    return [order for _, order in best.values()]


def square_chances(helm: Helmsman, within: int = 0) -> dict[Spot, float]:
    """Each square that the ship can end `within` so many squares of, with the best chance of that."""
    within = min(within, WIDEST)
    around = list(product(range(-within, within + 1), repeat=2))
    best: dict[Spot, float] = defaultdict(float)
    for *_, ends in _trials(helm):
        chances: dict[Spot, float] = defaultdict(float)
        for end, chance in ends:
            for east, north in around:
                chances[Spot(end.x + east, end.y + north)] += chance
        for square, chance in chances.items():
            best[square] = max(best[square], chance)
    return best


def nearest_square(helm: Helmsman, spot: Spot) -> Spot:
    chances = square_chances(helm)
    return min(chances, key=lambda square: (distance(square, spot), -chances[square]))
