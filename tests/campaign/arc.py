"""The stock campaign, played through by captains."""

import voidnb as vn

RESTS = {"campaign-2": None, "campaign-3": "port"}


def fought(battle, seed):
    return vn.simulate(battle, 1, seed, workers=1, progress=False).battle(0)


def play_through(seed):
    """Each battle in turn, for as long as the flagship lasts."""
    battles = [fought(vn.scenario("campaign-1"), seed)]
    for number, (name, rest) in enumerate(RESTS.items(), 1):
        if battles[-1]["Lantern of Ferrox"].destroyed:
            break
        battles.append(
            fought(battles[-1].carry("Navy", into=vn.scenario(name), rest=rest), seed + number * 10**6)
        )
    return battles
