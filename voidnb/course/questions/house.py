"""Questions on a scenario's own actions (H1)."""

from random import Random

from voidnb.course.story.ships import GUTRIPPA, VOW
from voidnb.rules.actions.act import Act
from voidnb.rules.own_actions import Action

from .asking import FOE, DrillQuestion, asks_about, how_many, rolled, set_up, told


@asks_about("H1")
def vented_plasma(rng: Random) -> DrillQuestion:
    wounds = rng.randint(1, 3)
    action = Action("Vent Plasma", role="tech", target="enemy", wounds=wounds, wounds_per_shift=1)
    battle = set_up(rng, VOW, GUTRIPPA.but(x=3), actions=[action])
    report = battle.do(Act(action.name, FOE))
    text = (
        f"A house action tests at DN {action.dn}. A pass does {wounds} in Wounds, and each Shift 1 more. "
        f"Against Resilience {GUTRIPPA.resilience}, it comes up {rolled(report)}. How many Wounds does it do?"
    )
    return how_many(rng, text, battle[FOE].wounds, told(report))
