"""Playing from seats."""

import threading

import pytest

import voidnb as vn
from tests.browser.harness import wait_until
from tests.room.phones import broadside
from tests.screens.hands import Hands
from voidnb.screens.base.controls import STALE
from voidnb.screens.bridge import Bridge

SHIP, OKORO, THALE, MARROW = "Fortune's Daughter", "Gunner Okoro", "Magos Thale", "Ilse Marrow"


@pytest.fixture
def okoro(room, phone):
    return phone(room.links[OKORO])


@pytest.fixture
def thale(room, phone):
    seat = phone(room.links[THALE])
    seat.choose("Harden Shields")
    return seat


@pytest.fixture
def gm(battle):
    return Hands(Bridge(battle))


def titles(battle):
    return [step.title for step in battle.steps]


def sixes(seat):
    """For each of the dice that the Roll button names."""
    return (6,) * int(seat.look().find("Roll")["label"].split()[1])


def drop(seat, room, name):
    seat.line.shutdown()
    wait_until(lambda: name not in room.seated, "the seat to go offline")


def test_there_is_a_seat_for_each_officer_ship_and_side_and_one_to_watch(room):
    assert list(room.links) == ["Captain Varga", MARROW, OKORO, THALE, SHIP, "Traders", "Watch Traders"]
    assert len(set(room.links.values())) == 7


@pytest.mark.parametrize(
    ("name", "station", "order"),
    [
        (OKORO, "Guns", "Fire"),
        (MARROW, "Helm", "Basic"),
        (THALE, "My orders", "Harden Shields"),
        (SHIP, "Helm", "Basic"),
    ],
)
def test_a_seat_opens_on_its_own_orders(room, phone, name, station, order):
    seat = phone(room.links[name])
    assert seat.chosen("Station") == station
    assert order in seat.options("Order")
    assert f", {name}" in seat.text


def test_no_seat_has_a_modifier_another_officer_or_a_file(room, phone):
    for name, link in room.links.items():
        seat, labels = phone(link), set()
        for station in seat.options("Station") if "Watch" not in name else ():
            seat.choose(station, "Station")
            for order in seat.options("Order") if "Order" in [c["label"] for c in seat.controls()] else ():
                seat.choose(order, "Order")
                while folded := [each for each in seat.controls() if each.get("expanded") == "false"]:
                    seat.send(folded[0])
                labels |= {each["label"] for each in seat.controls()}
                if "All orders" in seat.buttons:
                    seat.press("All orders")
        assert not [
            each for each in labels if "odifier" in each or each in ("Open…", "Save", "Share", "Undo")
        ]
        assert ("Given by" in labels) == (name in (SHIP, "Traders"))
        assert ("Reroll" in labels) == ("Watch" not in name)  # so the folds were opened
        seat.line.shutdown()


def test_an_order_is_that_officers_and_takes_real_dice(battle, thale):
    thale.type_dice("4 4 4 4 1 1 1 2")
    assert battle.steps[-1].order == vn.HardenShields(officer=THALE)
    assert battle.steps[-1].rolls[0].faces == (4, 4, 4, 4, 1, 1, 1, 2)


def test_a_ships_seat_gives_no_order_for_its_sister(phone):
    ships = [
        vn.Ship(name, hull="frigate", speed=6, side="Navy", x=x) for x, name in enumerate(["Ash", "Elm"])
    ]
    battle = vn.Battle(ships)
    links = battle.host("Navy").links
    elm, ash = phone(links["Elm"]), phone(links["Ash"])
    assert "Ash's Turn" in elm.text
    elm.send(ash.find("Roll"))
    elm.send(ash.find("End Turn"))
    assert not battle.steps
    ash.press("End Turn")  # Elm is not asked
    elm.listen_for("Your helm, Elm")


def test_others_see_what_is_lined_up_and_where_someone_points(room, phone, gm, okoro, thale):
    television = phone(room.links["Watch Traders"])
    okoro.listen_for("Thale lines up Harden Shields")
    okoro.press("Point")
    okoro.click(9, -3)
    for screen in thale.look(), television.look(), gm:
        assert OKORO in screen.controls("figure")[0]["json"]
    assert [each["kind"] for each in television.controls()] == ["figure"]
    okoro.press("Point")
    assert OKORO not in gm.controls("figure")[0]["json"]


def test_the_last_player_to_finish_ends_the_turn(battle, okoro, thale):
    okoro.look().press("Done")
    assert "Waiting for Thale" in okoro.text
    assert battle.active.name == SHIP
    assert "Okoro done" in thale.look().text
    thale.press("End Turn")
    assert battle.active.name == "Thorn"


def test_the_last_two_can_finish_at_once(battle, okoro, thale):
    okoro.look().press("Done")
    thale.press("Done")  # which has become End Turn
    assert titles(battle) == ["End Turn"]


def test_ending_the_turn_names_whoever_is_offline(battle, room, okoro, thale):
    drop(thale, room, THALE)
    okoro.look().press("End Turn without Thale")
    assert titles(battle) == ["End Turn"]


def test_dice_that_are_half_in_outlast_a_crewmates_order_and_a_reload(battle, room, phone, gm, okoro, thale):
    battle.hand_over("Corsairs")
    okoro.type_dice(" ".join(map(str, faces := sixes(okoro))))
    assert "Okoro is in the middle of an order" in gm.find("End Turn")["why"]
    thale.press("Roll")  # as it was before those dice
    drop(okoro, room, OKORO)
    assert "Okoro is rolling" in thale.look().find("End Turn")["why"]
    phone(room.links[OKORO], okoro.device).press("Roll the rest")
    assert titles(battle) == ["Harden Shields", "Fire"]
    assert faces in [roll.faces for roll in battle.steps[1].rolls]


def test_the_helm_waits_for_a_shot_but_not_for_a_dead_phone(battle, room, phone, okoro):
    battle.hand_over("Corsairs")
    marrow = phone(room.links[MARROW])
    okoro.look().type_dice(" ".join(map(str, sixes(okoro))))
    marrow.press("Move")
    assert "Okoro is rolling" in marrow.text
    assert not battle.steps
    drop(okoro, room, OKORO)
    marrow.look().press("Gunner Okoro is offline")
    marrow.press("Move")
    assert [type(step.order) for step in battle.steps] == [vn.Move]


def test_a_shot_waits_for_the_helms_dice(battle, room, phone, okoro):
    marrow = phone(room.links[MARROW])
    marrow.choose("Speed")
    marrow.type_dice("")
    assert "Marrow is rolling" in okoro.look().find("Ilse Marrow is rolling")["why"]
    marrow.press("Cancel")
    okoro.look().press("Roll")
    assert battle.declared


def test_dice_typed_before_the_target_answers_are_kept_for_the_attack(battle, gm, okoro, thale):
    okoro.type_dice(" ".join(map(str, faces := sixes(okoro))))
    assert "are kept" in okoro.text
    thale.look().press("Roll")
    okoro.look()
    gm.press("Take it")
    okoro.look().press("Roll")
    okoro.press("Roll the rest")
    assert battle.steps[-1].rolls[0].faces == faces


@pytest.mark.parametrize("gm_answers", [False, True])
def test_the_gms_typed_dice_are_kept_while_a_seat_is_asked(battle, gm, thale, gm_answers):
    battle.end_turn()
    gm.screen.load(vn.Fire(SHIP, battle["Thorn"].weapons[0].name))
    faces = (2,) * int(gm.find("Roll")["label"].split()[1])
    gm.type_dice(" ".join(map(str, faces)))
    assert "on its players' phones" in gm.text
    (gm if gm_answers else thale.look()).press("Take it")
    gm.press("Roll")
    assert battle.steps[-1].rolls[0].faces == faces


def test_dice_typed_for_an_attack_that_is_called_off_are_not_used_again(battle, gm, okoro):
    okoro.type_dice(" ".join(map(str, sixes(okoro))))
    okoro.press("Call it off")
    okoro.press("Roll")
    gm.press("Take it")
    assert okoro.look().value("I rolled") == ""


def test_a_player_who_attacks_after_all_is_not_shown_as_done(okoro, thale):
    okoro.look().press("Done")
    okoro.press("Roll")
    assert "Okoro is attacking" in thale.look().text and "Okoro done" not in thale.text


def test_half_in_dice_are_not_doubled_by_a_second_phone(battle, room, phone):
    battle.edit(SHIP, wounds=15)
    one, other = phone(room.links[THALE]), phone(room.links[THALE])
    one.type_dice("")  # which asks what to roll
    other.look().press("Roll")
    assert "none of them counted" in one.look().text
    assert titles(battle)[1:] == ["Emergency Repairs"]


def test_a_declared_attack_outlasts_a_crewmates_order(battle, gm, okoro, thale):
    okoro.look().press("Roll")
    gm.choose("Harden Shields", "Thorn may react")
    thale.press("Roll")
    gm.press("React")
    okoro.look().press("Roll")
    assert titles(battle) == ["Harden Shields", "Fire"]
    assert battle.steps[1].order.reaction == vn.HardenShields()


def test_luck_outlasts_a_crewmates_order_and_leaves_it_as_it_was(battle, okoro, thale):
    battle.hand_over("Corsairs")
    thale.look().type_dice("2 1 1 1 1 1 1 1")
    reroll = thale.find("Reroll with Wrath")
    okoro.look().press("Roll")
    shot, wounds = battle.steps[-1], battle["Thorn"].wounds
    thale.send(reroll)
    thale.type_dice("4 4 4 4 4 4 4 4")
    assert (battle.steps[0], battle["Thorn"].wounds) == (shot, wounds)
    assert battle.steps[1].passed and battle[SHIP].hardened
    assert vn.resume().position == battle.position
    battle.undo()
    assert (titles(battle), battle[SHIP].hardened) == (["Harden Shields", "Fire"], 0)


def test_luck_closes_once_a_crewmates_order_depends_on_the_roll(battle, room, phone, okoro):
    battle.hand_over("Corsairs")
    gun = battle[SHIP].weapons[0]
    battle.edit("Thorn", y=7)  # abeam only once the ship has moved
    battle.do(vn.AdjustSpeed("full", 1, officer=MARROW), dice=[100])
    marrow = phone(room.links[MARROW])
    marrow.choose("Log")
    assert "Reroll with Fate" in " ".join(marrow.buttons)
    battle.do(vn.Fire("Thorn", gun.name, officer=OKORO))
    assert marrow.look().chosen("Station") == "Log"
    assert "Reroll with Fate" not in " ".join(marrow.buttons)


def test_anothers_order_does_not_cancel_a_tap_or_what_was_typed(battle, okoro, thale):
    battle.hand_over("Corsairs")
    thale.look().press("More options")
    thale.choose("Failure", "Reroll")
    thale.fill("I rolled", "4 4 4 4 4 1 1 2")
    okoro.look().press("Roll")
    thale.press("Roll")
    assert titles(battle) == ["Fire", "Harden Shields"]
    assert battle.steps[-1].order.reroll == "failure"
    assert battle.steps[-1].rolls[0].faces == (4, 4, 4, 4, 4, 1, 1, 2)


@pytest.mark.parametrize("typed", [False, True])
def test_a_tap_is_stale_once_its_odds_have_changed(battle, okoro, typed):
    battle.edit("Thorn", x=-11)
    battle.edit("Briar", x=11)
    okoro.type_dice("6 6 6 6 6 6 6 6 6") if typed else okoro.press("Roll")
    assert STALE in okoro.text
    assert len(battle.steps) == 2
    assert not battle.declared


def test_two_phones_in_one_seat_give_an_order_once(battle, room, phone):
    battle.edit(SHIP, wounds=15)
    one, other = phone(room.links[THALE]), phone(room.links[THALE])
    tickets = [each.tap(each.find("Roll")) for each in (one, other)]
    told = [each.wait_for(ticket).text for each, ticket in zip((one, other), tickets, strict=True)]
    assert titles(battle)[1:] == ["Emergency Repairs"]
    assert sum(STALE in text for text in told) == 1


def test_luck_is_spent_once_and_by_whoever_rolled(battle, okoro, thale):
    thale.type_dice("2 1 1 1 1 1 1 1")
    assert not [label for label in okoro.look().buttons if "Wrath" in label or "Glory" in label]
    buy = thale.find("Add a die")
    thale.send(buy)
    thale.type_dice("1")
    thale.send(buy)
    assert STALE in thale.text
    assert len(battle.steps[-1].rolls[0].faces) == 9


def test_a_seat_keeps_its_own_dice_in_sight_and_hears_all_that_it_missed(battle, okoro, thale):
    battle.hand_over("Corsairs")
    thale.look().type_dice("2 1 1 1 1 1 1 1")
    okoro.look().press("Roll")
    battle.do(vn.Move("half"))
    assert "2 Wrath 1 1 1 1 1 1 1" in thale.look().text
    assert "Thorn" in thale.text and "forward" in thale.text
    thale.press("Carry on")
    assert "forward" not in thale.text and not [each for each in thale.buttons if "Wrath" in each]
    thale.choose("Log")
    assert [each for each in thale.buttons if "Reroll with Wrath" in each]


def test_a_player_spends_their_own_wrath(phone):
    ships = [ship.as_ship() for ship in broadside().ships]
    ships[0] = ships[0].but(officers=[each.but(wrath=1) for each in ships[0].officers])
    battle = vn.Battle(ships, points={"Traders": {"wrath": 0, "glory": 0}})
    thale = phone(battle.host("Traders").links[THALE])
    thale.choose("Harden Shields")
    thale.type_dice("2 1 1 1 1 1 1 1")
    assert not [label for label in thale.buttons if "Glory" in label]
    thale.press("Reroll")
    thale.press("Roll the rest")
    assert [each.wrath for each in battle[SHIP].officers] == [1, 1, 1, 0]


def test_each_officer_has_one_action_and_the_captain_commands(phone):
    battle = vn.scenario("officers", seed=1)
    varga = phone(battle.host().links["Captain Varga"])
    assert varga.chosen("Station") == "My orders"
    assert varga.chosen("Order") == "Command"
    varga.press("Roll")
    assert battle[SHIP].officers_acted == ("Captain Varga",)
    assert "Finished, Captain Varga?" in varga.text
    varga.press("Carry on")
    assert varga.find("Roll")["why"].startswith("You have acted")


def test_a_gunner_with_a_second_battery_is_not_told_to_finish(phone):
    battle = vn.scenario("rogue-trader", seed=2)
    battle.end_turn()
    while battle.active.name != "Honest Profit":
        battle.end_turn()
    for name, x in ("Gallows Wit", -1), ("Late Mercy", 1):
        battle.edit(name, x=x, y=battle.active.y + 10)
    okoth = phone(battle.host().links["Master Okoth"])
    okoth.type_dice("99")
    assert "Your shot" in okoth.text
    okoth.press("Carry on")
    okoth.type_dice("99")
    assert "Finished, Master Okoth?" in okoth.text


def test_the_gms_attack_asks_the_defenders_seat(battle, gm, thale):
    battle.end_turn()
    gm.screen.load(vn.Fire(SHIP, battle["Thorn"].weapons[0].name))
    assert "may react" not in gm.text
    gm.press("Roll")
    thale.listen_for("Incoming, Magos Thale!")
    thale.choose("Harden Shields")
    thale.press("React")
    gm.press("Roll")
    assert battle.steps[-1].order.reaction == vn.HardenShields(officer=THALE)


def test_a_defender_rolls_their_own_reaction_which_a_restart_keeps(battle, gm, thale):
    battle.end_turn()
    gm.screen.load(vn.Fire(SHIP, battle["Thorn"].weapons[0].name))
    gm.press("Roll")
    thale.look().choose("Harden Shields")
    thale.type_dice("4 5 4 5 4 5 4 2")
    assert "your dice" in thale.text and "your dice" not in gm.text
    gm.type_dice("")
    assert "Thorn" in gm.text and "Fortune's Daughter, Harden Shields" not in gm.text
    for each in battle, vn.resume():
        assert each.do().rolls[0].faces == (4, 5, 4, 5, 4, 5, 4, 2)


def test_the_gm_answers_a_seats_attack_and_leaves_it_the_roll(battle, gm, okoro, thale):
    okoro.look().press("Roll")
    assert "Waiting for Thorn" in okoro.text
    assert "Call it off" not in thale.look().buttons
    gm.press("Take it")
    assert not battle.steps
    okoro.listen_for("Your roll")
    okoro.press("Roll")
    assert titles(battle) == ["Fire"]


def test_two_sides_play_each_other(battle, room, phone, okoro):
    assert battle.host("Corsairs") is room
    corsairs = phone(room.links["Corsairs"])
    okoro.press("Roll")
    corsairs.listen_for("Incoming")
    assert "Okoro" not in corsairs.text
    corsairs.press("Take it")
    okoro.look().press("Roll")
    okoro.press("End Turn")
    corsairs.listen_for("Your helm, Corsairs")


def test_the_computer_plays_on_until_a_seat_is_asked(battle, okoro):
    battle.hand_over("Corsairs")
    okoro.look().press("End Turn")
    assert "Incoming" in okoro.text
    while battle.declared:
        okoro.press("Take it")
    assert (battle.round, battle.active.name) == (2, SHIP)


def test_a_pause_stops_orders_and_keeps_what_was_set_up(battle, room, gm, thale):
    gm.press("Invite players")
    gm.press("Pause")
    thale.press("Roll")
    assert "paused" in thale.text
    assert not battle.steps
    room.paused = False
    thale.look().press("Roll")
    assert titles(battle) == ["Harden Shields"]


def test_the_gm_invites_and_sees_who_is_seated(battle, gm, phone):
    gm.press("Invite players")
    assert "not encrypted" in gm.text
    gm.press("Open on this computer only")
    link = gm.find("Link for Gunner Okoro")["text"]
    phone(link)
    assert gm.text.count("Seated") == 1
    gm.press("Free", nth=2)
    assert "Seated" not in gm.text
    assert gm.find("Link for Gunner Okoro")["text"] != link
    gm.press("End the invitation")
    assert "Open to the local network" in gm.buttons


def test_the_gm_brings_the_players_to_the_next_battle(room, gm, phone):
    link = room.links[OKORO]
    gm.screen.play(broadside(briefing="The second day."))
    gm.press("Invite players")
    gm.press("Bring them to this battle")
    assert "The second day." in phone(link).text


def test_on_binder_the_button_says_so(battle, monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://example.com/voidnb")
    gm = Hands(Bridge(battle))
    gm.press("Invite players")
    assert "Phones cannot reach this server" in gm.text
    with pytest.raises(ValueError, match="cannot reach"):
        battle.host()


def test_the_gms_code_and_the_seats_never_lose_each_others_steps(battle, room, phone):
    seat, stop, edits = phone(room.links["Traders"]), threading.Event(), []
    battle.host("Corsairs")
    other = phone(room.links["Corsairs"])

    def gms_code():
        while not stop.wait(0.002):
            edits.append(battle.edit("Nettle", notes=str(len(edits))))

    (thread := threading.Thread(target=gms_code)).start()
    try:
        for each in [seat, other, other, other] * 3:
            each.look().press("End Turn")
    finally:
        stop.set()
        thread.join()
    assert titles(battle).count("End Turn") == 12
    assert len(battle.steps) == 12 + len(edits)
    assert vn.resume().position == battle.position
