"""The last battle of the course."""

from ...battle.battle import Battle
from ...rules.features import Body, Debris, Goal
from .story import GUTRIPPA, IRON_MAW, MARGIN, OFFICERS, REFITTED

BRIEFING = (
    "Bring Patient Margin to the jump point. Iron Maw, hurt but still armed, is moving to bar the way. "
    "Nobody has seen Gutrippa since the Shoals. You command both Navy ships, and lose if the grain is lost."
)


def harrow_gate(seed: int | None = None, captain: str = "steady") -> Battle:
    """The Vow and her convoy against both old enemies, whom a computer `captain` flies."""
    ships = [
        REFITTED.but(x=3, y=3, velocity=4, power="half", officers=OFFICERS),
        MARGIN.but(x=0, y=-2),
        IRON_MAW.but(x=17, y=22, heading=225, velocity=3, wounds=10, hangar="small", squadrons=1),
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
        briefing=BRIEFING,
        captains={"Orks": captain},
    )
