"""The captain's only window on its enemies: what its side can see, has scanned, or guesses from the hull."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from voidnb.rules.actions.ramming import FULL_POWER_ED
from voidnb.rules.effects import Effects
from voidnb.rules.geometry import Facing
from voidnb.rules.position import Position
from voidnb.rules.ships import HULLS, Weapon
from voidnb.rules.units import Scan

from . import estimates
from .outfit import Outfit

USUAL_POOL = 7
UNSCANNED_BULK = 1.3  # a rammer allows for a target that is larger than its hull suggests


class Contact(Facing, Protocol):
    """An enemy's public fields (B4). The type checker keeps the captain from reading any other."""

    name: str
    hull: str
    velocity: int
    defence: int | None
    resilience: int | None
    effects: Effects
    evading: int
    hardened: int
    screen: int
    silent: int

    @property
    def kind(self) -> str: ...

    def scan_by(self, side: str) -> Scan | None: ...


def contacts(position: Position, side: str) -> Sequence[Contact]:
    return position.enemies_of(side)


class Matchup:
    """Our ship against one kind of enemy."""

    def __init__(
        self,
        outfit: Outfit,
        hull: str,
        defence: int | None,
        resilience: int | None,
        weapons: tuple[Weapon, ...] | None,
        max_wounds: int | None,
    ) -> None:
        self.outfit, self.is_ship = outfit, hull in HULLS
        self.defence, self.resilience = defence or 0, resilience or 0
        self.can_be_hurt = defence is not None and resilience is not None
        if self.is_ship:
            usual = HULLS[hull].usual_max_wounds
            self.max_wounds, self.dice = max_wounds or usual, USUAL_POOL + usual // 20
            guessed = (Weapon("guns", 12 + usual // 10, 3, (4, 8, 12)),)
            self.weapons = guessed if weapons is None else tuple(w for w in weapons if not w.point_defence)
        else:
            craft = outfit.craft[hull]
            self.max_wounds, self.dice = craft.max_wounds, craft.pool
            self.weapons = (craft.weapon,) if craft.weapon else ()
        self.reach = max((weapon.range[2] for weapon in self.weapons if weapon.range), default=0)
        # Wounds on a small ship bring it nearer to its end. Craft are soon replaced.
        self.prize = 14 / self.max_wounds if self.is_ship else 0.4 if self.weapons else 0.1
        self.ram = self.recoil = self.board = 0.0
        if self.is_ship and self.can_be_hurt and outfit.rulings.actions:
            self._rate_assaults(max_wounds or round(self.max_wounds * UNSCANNED_BULK))

    def _rate_assaults(self, bulk: int) -> None:
        outfit, own = self.outfit, self.outfit.model
        boldness = outfit.temperament.boldness
        if (pilots := outfit.dice["piloting"]) and own.max_wounds and own.resilience is not None:
            criticals = outfit.rulings.criticals
            dealt = estimates.blow(
                pilots, self.defence, own.max_wounds, FULL_POWER_ED, self.resilience, criticals
            )
            self.recoil = estimates.recoil(bulk, FULL_POWER_ED, own.resilience)
            taken = self.recoil * estimates.mean_bonus(pilots, self.defence, "pass")
            cost = taken * self.max_wounds / own.max_wounds * min(1, 0.4 + outfit.temperament.caution)
            self.ram = max(0, min(dealt, self.max_wounds) - cost) * boldness
        if boarders := outfit.dice["boarding"]:
            repelled = estimates.mean_bonus(boarders, self.dice * 5 // 6, "margin")
            self.board = (estimates.mean_bonus(boarders, self.defence, "margin") + repelled) / 2 * boldness

    def threat(self, km: float, defence: int = 0, resilience: int = 0) -> float:
        """The mean Wounds of its best shot at us from so far off, if we had these bonuses."""
        own = self.outfit.model
        if own.defence is None or own.resilience is None:
            return 0
        numbers = self.dice, own.defence + defence, own.resilience + resilience, self.outfit.rulings.criticals
        return max((estimates.shot(weapon, km, *numbers) for weapon in self.weapons), default=0)


_matchup = lru_cache(maxsize=4096)(Matchup)


def size_up(outfit: Outfit, foe: Contact, side: str) -> Matchup:
    if (scan := foe.scan_by(side)) is None:
        return _matchup(outfit, foe.hull, foe.defence, foe.resilience, None, None)
    return _matchup(outfit, foe.hull, foe.defence, foe.resilience, scan.weapons, scan.max_wounds)
