"""The map and the dice at the end of each Turn."""

import math
from collections.abc import Iterator
from itertools import pairwise

from voidnb.battle.history import Step
from voidnb.battle.perspective import Perspective
from voidnb.plots.cards import step_html
from voidnb.plots.map import Chart
from voidnb.plots.style import Json
from voidnb.rules.turns import EndTurn

MOST_DRAWN = 6_000  # units, summed over all frames: about 10 MB
MOST_FRAMES = 600
MOST_TOLD = 12  # steps under one frame; the log has them all
SIZE: Json = {"width": 370, "height": 440}  # labels that fit a phone fit anything


def _whose(step: Step) -> tuple[int, str]:
    """A side is not told when another's Turn ends, so it goes by who acts next."""
    return step.round, step.ship


def stops(battle: Perspective) -> list[int]:
    """After how many steps each frame comes. A vast battle goes by Rounds, or by several."""
    steps = battle.steps
    turns = [
        number
        for number, (step, following) in enumerate(pairwise([*steps, *steps[-1:]]), 1)
        if step.title == EndTurn.title or (step.title == "Acts" and _whose(step) != _whose(following))
    ]
    most = max(1, min(MOST_FRAMES, MOST_DRAWN // max(1, len(battle.position.units))))
    if len(turns) > most:
        turns = list({steps[number - 1].round: number for number in turns}.values())
        turns = turns[:: math.ceil(len(turns) / most)]
    return sorted({0, *turns, len(steps)})


def frames(battle: Perspective) -> Iterator[Json]:
    chart, steps, listed = Chart(battle), battle.steps, stops(battle)
    for start, stop in zip([0, *listed], listed, strict=False):
        played = steps[start:stop]
        ships = {step.ship for step in played if step.title == EndTurn.title} or {s.ship for s in played[:1]}
        if not played:
            title = "The opening"
        elif len(ships) == 1 and (ship := ships.pop()):
            title = f"Round {played[-1].round}: {ship}"
        else:
            title = f"Round {played[-1].round}"
        told = "".join(map(step_html, played[-MOST_TOLD:]))
        yield {"title": title, "told": told, "figure": chart.figure(step=stop, **SIZE)}
