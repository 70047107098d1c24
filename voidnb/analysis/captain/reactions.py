"""Answering an attack. The target knows who attacks and in what way, but not with which weapon."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from voidnb.rules.actions.boarding import Board
from voidnb.rules.actions.gunnery import PointDefenceScreen
from voidnb.rules.actions.ramming import FULL_POWER_ED, Ram
from voidnb.rules.actions.reactions import attacks_in, squadron_of, with_reaction
from voidnb.rules.orders import Order, ShipOrder

from . import estimates
from .contacts import Matchup

LOST_MOVEMENT = 2.2  # in Wounds
WORTH_DOING = 0.1


class Threat(Struct, frozen=True, gc=False):
    """An attack as its target sees it declared."""

    target: str
    how: str  # "fire", "ram", "board" or "craft"
    squadron: str | None


@lru_cache(maxsize=4096)
def threats_in(order: Order) -> tuple[Threat, ...]:
    threats: dict[str, Threat] = {}
    for attack in attacks_in(order):
        target, squadron = attack.target, squadron_of(attack)
        how = "board" if isinstance(attack, Board) else "ram" if isinstance(attack, Ram) else "fire"
        threats.setdefault(target, Threat(target, "craft" if squadron else how, squadron))
    return tuple(threats.values())


answered = lru_cache(maxsize=4096)(with_reaction)


def _harm(matchup: Matchup, how: str) -> Callable[[int, int], float]:
    """The mean Wounds that we would take, given bonuses to Defence and to Resilience."""
    own, criticals = matchup.outfit.model, matchup.outfit.rulings.criticals
    defence, resilience = own.defence or 0, own.resilience or 0
    if how == "board":
        return lambda more, _: estimates.mean_bonus(matchup.dice, defence + more, "margin")
    if how == "ram":
        return lambda more, harder: estimates.blow(
            matchup.dice, defence + more, matchup.max_wounds, FULL_POWER_ED, resilience + harder, criticals
        )
    return lambda more, harder: matchup.threat(matchup.reach / 2, more, harder)


@lru_cache(maxsize=16384)
def ranked(
    matchup: Matchup,
    how: str,
    can_harden: bool,
    can_evade: bool,
    hardened: int,
    screen: int,
    hurried: bool,
) -> tuple[tuple[float, ShipOrder], ...]:
    """The defensive reactions that are worth taking, best first, each with the Wounds that it saves."""
    outfit, harm = matchup.outfit, _harm(matchup, how)
    screened = how in ("board", "craft")
    cover = screen * screened
    left: list[tuple[float, ShipOrder]] = []
    if can_harden and outfit.dice["tech"]:
        rolls = estimates.bonuses(outfit.dice["tech"], outfit.harden.dn)
        left.append((sum(p * harm(cover, max(hardened, n)) for n, p in rolls.items()), outfit.harden))
    if can_evade and outfit.dice["piloting"]:
        rolls = estimates.bonuses(outfit.dice["piloting"], outfit.evade.dn)
        price = LOST_MOVEMENT * (4 if hurried else 1)
        left.append((price + sum(p * harm(cover + n, hardened) for n, p in rolls.items()), outfit.evade))
    if screened and outfit.screen > screen:
        left.append((harm(outfit.screen, hardened), PointDefenceScreen()))
    if how == "board" and outfit.dice["boarding"]:
        icons = estimates.bonuses(outfit.dice["boarding"] + cover, 1, "margin")
        wounds = sum(p * estimates.mean_bonus(matchup.dice, n, "margin") for n, p in icons.items())
        left.append((wounds, outfit.repel))
    saved = [(round(harm(cover, hardened) - wounds, 6), order) for wounds, order in left]
    return tuple(sorted((pair for pair in saved if pair[0] > WORTH_DOING), key=lambda pair: -pair[0]))
