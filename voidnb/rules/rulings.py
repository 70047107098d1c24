"""The answers that a table may change. Each carries its question and its clause."""

from functools import cached_property
from typing import Annotated, Literal

from frozendict import frozendict
from msgspec.structs import force_setattr

from voidnb.dice.questions import NO_LUCK, Helm, Luck

from .fields import Checked
from .game import GAME_NAMES, GAMES, TWELVE_ACTIONS, Game
from .kinds import Flag, OneOf, Real, Whole


class Rulings(Checked, frozen=True, kw_only=True, cache_hash=True, dict=True):
    """A table's answers where the rules are silent. They are saved with the battle."""

    combat: Annotated[
        str,
        OneOf(
            GAME_NAMES,
            frozendict(wrathandglory=TWELVE_ACTIONS, twelveactions=TWELVE_ACTIONS),
            help="Which game's guns and damage does the table play with? (R1)",
        ),
    ] = TWELVE_ACTIONS
    actions: Annotated[
        bool, Flag(help="Are the twelve ship actions in play? Say no to use the helm alone. (J4)")
    ] = True
    coasting: Annotated[
        bool, Flag(help="Does a ship with no helm order coast? Say no to use your own movement. (T5, J4)")
    ] = True
    helm_dice: Annotated[
        Literal["d100", "pool"], OneOf(("d100", "pool"), help="Which dice does a helm test roll? (J5)")
    ] = "d100"
    degrees: Annotated[
        Literal["margin", "tens"],
        OneOf(("margin", "tens"), help="Are Degrees each full 10 of margin, or the tens digits' gap? (D2)"),
    ] = "margin"
    half_speed: Annotated[
        Literal["up", "down"], OneOf(("up", "down"), help="Which way does half an odd Speed round? (M1)")
    ] = "up"
    new_heading_dn: Annotated[
        int, Whole(0, 20, help="What does Come to New Heading add to the DN of the ship's shots? (J2)")
    ] = 2
    criticals: Annotated[bool, Flag(help="Does a Wrath Critical add 3 ED and cause a Wound? (D9)")] = True
    destroyed_at: Annotated[
        Literal["exceeds", "reaches"],
        OneOf(
            ("exceeds", "reaches"), help="Is a ship lost when Wounds exceed Max Wounds, or reach it? (D10)"
        ),
    ] = "exceeds"
    km_per_vu: Annotated[float, Real(0.001, 100_000, help="How many km of range is one VU? (G2)")] = 1
    ram_contact: Annotated[float, Real(0, 100, help="How near, in VU, must a Ram pass to hit? (A10)")] = 1
    visual_range: Annotated[float, Real(0, 100_000, help="How far, in km, can a lookout see? (A11, B3)")] = 3
    warp_dn: Annotated[int, Whole(1, 20, help="What is the DN of a Warp Jump? (A12)")] = 3

    turn_order: Annotated[
        Literal["listed", "alternate", "rolled"],
        OneOf(
            ("listed", "alternate", "rolled"),
            frozendict(alternating="alternate"),
            help="Do ships act as listed, side by side in turn, or by a roll? (I1)",
        ),
    ] = "listed"
    one_action_each: Annotated[
        bool, Flag(help="Does each officer have one Combat Action of their own? (I2)")
    ] = False
    grid: Annotated[
        Literal["none", "square"], OneOf(("none", "square"), help="Do ships move on a mat of squares? (G5)")
    ] = "none"
    repairs: Annotated[
        Literal["lasting", "temporary"],
        OneOf(("lasting", "temporary"), help="Do Emergency Repairs last into the next battle? (C1)"),
    ] = "lasting"

    crippled: Annotated[
        Literal["fights on", "destroyed"],
        OneOf(("fights on", "destroyed"), help="What becomes of a ship at 0 Hull Integrity? (R8)"),
    ] = "fights on"

    def settle(self) -> None:
        if self.combat == TWELVE_ACTIONS:
            return
        if self.helm_dice == "pool" and self.game.skills:
            raise ValueError(f"{self.game.title} has no dice pools to fly with. Set helm_dice to d100.")
        if self.game.length == "VU":
            force_setattr(self, "km_per_vu", 1)

    @cached_property
    def game(self) -> Game:
        return GAMES[self.combat]

    def d100(self, target: int, luck: Luck = NO_LUCK) -> Helm:
        """A d100 test, as this table counts and tells its Degrees."""
        return Helm(target, self.degrees, luck, self.game.extra_degrees)

    @cached_property
    def squares(self) -> bool:
        return self.grid == "square"

    def half(self, speed: int) -> int:
        return (speed + 1) // 2 if self.half_speed == "up" else speed // 2
