"""Seeded taps on whatever the seats offer, with a GM who undoes and removes ships."""

import json
import random

import pytest

import voidnb as vn
from voidnb.rules.actions.reactions import parts_of

SLOW = ("Reach", "Suggest", "Plan a shot")


def tap_something(seat, rng):
    controls = [each for each in seat.look().controls() if each["label"] not in SLOW]
    weights = [6 if each.get("key") == "Roll" else 3 if each["kind"] == "choice" else 1 for each in controls]
    if not controls or (control := rng.choices(controls, weights)[0])["kind"] == "figure":
        return
    values = {
        "choice": lambda: rng.choice(control["options"])["name"] if control["options"] else "",
        "slider": lambda: rng.choice([control["low"], control["high"]]),
        "entry": lambda: {"text": rng.choice(["", "", "3", "x"]), "entered": True},
        "check": lambda: True,
    }
    seat.send(control, values.get(control["kind"], lambda: None)())


@pytest.mark.parametrize("name", ["officers", "ambush", "carrier"])
def test_no_taps_break_a_screen_overstep_a_seat_or_name_a_hidden_ship(name, phone):
    rng, battle = random.Random(name), vn.scenario(name, seed=5)
    side = battle.players
    enemy = next(ship for ship in battle.ships if ship.side != side)
    battle.add(enemy.as_ship().but(name="Lurker", x=900, y=900, hidden=True, speed=0, velocity=0))
    battle.hand_over(enemy.side)
    seats = {seat: phone(link) for seat, link in list(battle.host().links.items())[:4] if "Watch" not in seat}
    officers = {officer.name for ship in battle.ships for officer in ship.officers}
    given = 0
    for _ in range(200):
        before, who = len(battle.steps), rng.choice(list(seats))
        tap_something(seats[who], rng)
        for step in battle.steps[before:]:
            if step.ship and battle[step.ship].side == side:
                given += 1
                assert not any(getattr(part, "modifier", 0) for part in parts_of(step.order))
                assert who not in officers or getattr(step.order, "officer", who) == who
        if rng.random() < 0.03 and len(battle.steps) > 1:
            battle.undo()
    battle.remove(next(ship.name for ship in battle.ships if ship.side == side))
    assert given > 5
    assert "no longer in the battle" in next(iter(seats.values())).look().text
    assert "Lurker" not in json.dumps([seat.look().messages for seat in seats.values()])
