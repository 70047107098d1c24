"""The helm puzzles. An answer is one manoeuvre for each Turn, all ordered before any dice are rolled."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from voidnb.api import Battle
from voidnb.battle import words
from voidnb.rules.actions.gunnery import Fire
from voidnb.rules.attacks import guns_for
from voidnb.rules.geometry import SLACK, Spot, arcs_of, distance
from voidnb.rules.helm import (
    AdjustBearing,
    AdjustSpeed,
    AdjustSpeedAndBearing,
    ComeToNewHeading,
    Manoeuvre,
    Move,
)
from voidnb.rules.orders import Order
from voidnb.rules.ships import Ship

from .challenges import refuse_favours
from .scoring import Aim, Verdict
from .setups import END
from .story.ships import GUTRIPPA, IRON_MAW, VOW

MANOEUVRES = (Move, AdjustBearing, AdjustSpeed, AdjustSpeedAndBearing, ComeToNewHeading)


class Puzzle(Struct, frozen=True, kw_only=True):
    """End the last Turn on the `mark`, or with the `enemy`, who coasts, in short range of the ship's gun."""

    title: str
    story: str
    hint: str
    ship: Ship
    best: tuple[Manoeuvre, ...]  # the best plan that tests/course/puzzle_search.py finds
    mark: tuple[float, float, str, float] | None = None  # x, y, label and radius
    stop: bool = False  # end at velocity 0
    enemy: Ship | None = None
    astern: bool = False  # shoot from the enemy's aft arc

    @property
    def turns(self) -> int:
        return len(self.best)

    @property
    def question(self) -> str:
        if self.enemy:
            (gun,) = self.ship.weapons
            arcs = " or ".join(gun.arcs)
            goal = f"with her in our {arcs} arc, at short range ({self._short:g} VU)"
            goal += ", and with us in her aft arc" * self.astern
        else:
            goal = "on the mark" + ", at velocity 0" * self.stop
        return f"{self.story} End {'this Turn' if self.turns == 1 else f'Turn {self.turns}'} {goal}."

    @property
    def _short(self) -> float:
        gun = self.ship.weapons[0]
        return min(guns_for(gun).ranges(gun), default=0)

    @property
    def marks(self) -> list[tuple[Any, ...]]:
        """The mark, or where the enemy will be when the shot comes."""
        if not self.enemy or self.turns == 1:
            return [self.mark] if self.mark else []
        battle = self.battle()
        for end in self.between_turns * (self.turns - 1):
            battle.do(end)
        enemy = battle[self.enemy.name]
        return [(enemy.x, enemy.y, f"Her place on Turn {self.turns}")]

    def battle(self) -> Battle:
        return Battle(filter(None, (self.ship, self.enemy)), seed=1)

    def met(self, battle: Any) -> bool:
        ship = battle[self.ship.name]
        if self.enemy:
            enemy, shot = battle[self.enemy.name], Fire(self.enemy.name, self.ship.weapons[0].name)
            near = distance(ship, enemy) <= self._short + SLACK
            return near and not battle.why_not(shot) and (not self.astern or "aft" in arcs_of(enemy, ship))
        x, y, _, radius = self.mark or (0, 0, "", 0)
        return distance(ship, Spot(x, y)) <= radius + SLACK and not (self.stop and ship.velocity)

    @property
    def between_turns(self) -> list[Order]:
        return [END, END] if self.enemy else [END]

    def in_a_row(self, plan: Sequence[Manoeuvre]) -> list[Order]:
        return [each for order in plan for each in (*self.between_turns, order)][len(self.between_turns) :]

    def chance(self, plan: Sequence[Manoeuvre]) -> float:
        if len(plan) != self.turns or any(type(order) not in MANOEUVRES for order in plan):
            raise ValueError(
                f"Give {words.count(self.turns, 'manoeuvre')}: one for each Turn, and nothing else."
            )
        for order in plan:
            self.battle().check(order)
            if refusal := refuse_favours(order):
                raise ValueError(refusal)
        return Aim("", self.met).score(self.battle(), self.in_a_row(plan)).value

    def judge(self, chance: float) -> Verdict:
        best = self.chance(self.best)
        yours = f"Your plan works {words.percent(chance)} of the time"
        if chance > best + SLACK:
            return Verdict(True, f"{yours}, which beats the best that we found: {words.percent(best)}.")
        if chance >= best - SLACK:
            return Verdict(True, f"{yours}, and we found none better.")
        return Verdict(False, f"{yours}. The best that we found gives {words.percent(best)}.")


CRUISER = VOW.but(name="Patience of Saints", hull="cruiser", speed=6, manoeuvrability=10, pilot=40)

PUZZLES = (
    Puzzle(
        title="Casting off",
        story="We are at velocity 2, and the pilot's boat is waiting 6 VU ahead.",
        hint="No dice are needed. How much velocity does each power add?",
        ship=VOW.but(velocity=2),
        mark=(0, 6, "Pilot's boat", 0.5),
        best=(Move("full"),),
    ),
    Puzzle(
        title="Show her the guns",
        story="We are at velocity 8, and Gutrippa is 9 VU dead ahead.",
        hint="A turn at the end of a move needs no test.",
        ship=VOW,
        enemy=GUTRIPPA.but(y=9, heading=90),
        best=(Move("half", -90),),
    ),
    Puzzle(
        title="Round the corner",
        story="We are at velocity 4. A lifepod lies 6 VU ahead, and 2 to starboard.",
        hint="Add the two legs, to find the power. Then keep a good roll from turning you too soon.",
        ship=VOW.but(velocity=4),
        mark=(2, 6, "Lifepod", 0.5),
        best=(AdjustBearing("full", 90, 6),),
    ),
    Puzzle(
        title="Hard over",
        story="We are at velocity 8. The buoy is 4 VU ahead, and 4 to port.",
        hint="One manoeuvre turns halfway, whatever the dice say.",
        ship=VOW,
        mark=(-4, 4, "Buoy", 0.5),
        best=(ComeToNewHeading(-90),),
    ),
    Puzzle(
        title="Short and sharp",
        story="We are at velocity 8. The wreck is only 2 VU ahead, and 2 to starboard.",
        hint="You must both brake and turn early. Ask for no more of either than you need.",
        ship=VOW,
        mark=(2, 2, "Wreck", 0.5),
        best=(AdjustSpeedAndBearing("half", -2, 90, 2),),
    ),
    Puzzle(
        title="Coming alongside",
        story="We are at velocity 8, and the dock is 6 VU ahead.",
        hint="A ship that ends a Turn at velocity 0 has not moved in it. So arrive first, and then stop.",
        ship=VOW,
        mark=(0, 6, "Dock", 0.5),
        stop=True,
        best=(Move("half"), AdjustSpeed("half", -4)),
    ),
    Puzzle(
        title="Run her down",
        story="We are at velocity 4. Gutrippa, 3 VU north and 4 east, flees east at 9 VU a Turn.",
        hint="Aim for where she will be. You can start east this Turn, without trusting to the dice.",
        ship=VOW.but(velocity=4),
        enemy=GUTRIPPA.but(x=4, y=3, heading=90),
        best=(ComeToNewHeading(90), Move("full", 45)),
    ),
    Puzzle(
        title="Under her stern",
        story="We are at velocity 8. Iron Maw, 5 VU ahead, is coming straight at us at 5 VU a Turn.",
        hint="She will be where we are now. Brake a little as you pass her, and then double back.",
        ship=VOW,
        enemy=IRON_MAW.but(y=5, heading=180),
        astern=True,
        best=(AdjustSpeed("half", -1, -90), ComeToNewHeading(-90)),
    ),
    Puzzle(
        title="A cruiser's corner",
        story="You have a cruiser now, at velocity 6. The anchorage is 10 VU to starboard, and 1 astern.",
        hint="She turns only 45° at a time. Which manoeuvre turns twice? Risk it once, and early.",
        ship=CRUISER,
        mark=(10, -1, "Anchorage", 1),
        best=(ComeToNewHeading(45, 45), ComeToNewHeading(45), Move("half")),
    ),
    Puzzle(
        title="Crossing her wake",
        story="The cruiser is at velocity 6. Iron Maw, 4 VU north and 12 east, flies west at 5 VU a Turn.",
        hint="Slow down, and let her pass. Two chances to brake are safer than one, if either will do.",
        ship=CRUISER,
        enemy=IRON_MAW.but(x=12, y=4, heading=270),
        astern=True,
        best=(AdjustSpeed("half", -1, 45), AdjustSpeed("half", -1, 45), ComeToNewHeading(45)),
    ),
)


def puzzle_numbered(number: int) -> Puzzle:
    if number not in range(1, len(PUZZLES) + 1):
        raise ValueError(f"There is no puzzle {number!r:.40}. Give a number from 1 to {len(PUZZLES)}.")
    return PUZZLES[number - 1]
