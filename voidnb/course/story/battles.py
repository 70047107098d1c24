"""The story's larger positions. Each call gives a fresh battle."""

from collections.abc import Iterable

from voidnb.api import Battle
from voidnb.rules.actions.craft import DeployAttackCraft, DirectSquadron
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.turns import EndTurn

from .ships import GUTRIPPA, IRON_MAW, MARGIN, OFFICERS, REFITTED, RUST_MOTHER, SKAB, US


def bombing_raid() -> Battle:
    """Our Turn, just after two squadrons from Rust Mother have bombed us and missed."""
    battle = Battle([REFITTED.but(velocity=0), RUST_MOTHER.but(x=8, y=2, heading=270, velocity=0)], seed=1)
    launch, end = DeployAttackCraft("bombers"), EndTurn()
    for order in end, launch, end, end, launch:
        battle.do(order)
    for number, y, miss in (1, 1.5, [2, 1, 3, 4, 1, 3]), (2, -1.5, [3, 5, 2, 2, 1, 3]):
        battle.do(DirectSquadron(f"{RUST_MOTHER.name} bombers {number}", (1, y), US), dice=[miss])
    battle.end_turn()
    return battle


def harrow_gate(seed: int | None = None) -> Battle:
    """The Vow and her convoy against both old enemies, whom the computer flies."""
    ships = [
        REFITTED.but(x=3, y=3, velocity=4, power="half", officers=OFFICERS),
        MARGIN.but(x=0, y=-2),
        IRON_MAW.but(x=17, y=22, heading=225, velocity=3, wounds=14, hangar="small", squadrons=1),
        GUTRIPPA.but(x=-9, y=15, heading=135, velocity=0, power="half", wounds=4, hidden=True),
    ]
    return Battle(
        ships,
        seed,
        debris=[Debris("Wreck of a picket", -4, 15, 2), Debris("Slag", 8, 10, 2)],
        bodies=[Body("Gate beacon", 4, 23, findings="The gate is open, and the lane to it is not mined.")],
        goals=[
            Goal("Navy", "reach", (MARGIN.name,), x=0, y=21, radius=3),
            Goal("Orks", "destroy", (MARGIN.name,)),
        ],
        title="Harrow Gate",
        players="Navy",
        briefing=(
            "Bring Patient Margin to the jump point. Iron Maw, hurt but still armed, is moving to bar the "
            "way. Nobody has seen Gutrippa since the Shoals. You command both Navy ships, and lose if the "
            "grain is lost."
        ),
        captains={"Orks": "steady"},
    )


def ambush(goals: Iterable[Goal] = ()) -> Battle:
    """The GM's encounter, with two raiders in hiding."""
    ships = [
        REFITTED.but(x=2, y=1, velocity=4),
        MARGIN,
        GUTRIPPA.but(x=-7, y=12, heading=120, velocity=0, hidden=True),
        SKAB.but(x=8, y=15, heading=240, velocity=0, hidden=True),
    ]
    return Battle(
        ships,
        seed=1,
        debris=[Debris("The Shoals", -9, 7, 3)],
        goals=goals,
        title="The Shoals",
        players="Navy",
    )


def sprung_ambush() -> Battle:
    """The GM's encounter at the table: one raider has shown herself, and the other has not."""
    ships = [
        REFITTED,
        GUTRIPPA.but(x=5, y=10, heading=200, velocity=0),
        MARGIN.but(x=-3, y=-1),
        SKAB.but(x=-8, y=12, heading=150, velocity=0, hidden=True),
    ]
    return Battle(
        ships,
        seed=1,
        title="Thursday in the Shoals",
        players="Navy",
        briefing="One raider lies across the convoy's path. Get the grain through.",
        notes="The transport's master sold them the route.",
    )
