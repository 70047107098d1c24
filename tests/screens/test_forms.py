import random

import pytest

import voidnb as vn
from tests.fleet import duel, vow
from tests.random_play import random_battle, random_legal_order, random_ship
from tests.screens.hands import Hands
from voidnb.rules.fields import fields_of
from voidnb.rules.orders import ORDERS, ShipOrder
from voidnb.screens.forms import Form, OrderForm


@pytest.mark.parametrize("name", list(ORDERS))
@pytest.mark.parametrize("battle", [None, duel()], ids=["alone", "in a battle"])
def test_every_field_of_every_order_has_a_control(name, battle):
    kind = ORDERS[name]
    form = OrderForm(battle, kind)
    own = set(fields_of(kind)) - set(fields_of(ShipOrder)) - {"reaction"}
    assert own <= set(form.controls)
    assert isinstance(form.order, kind) or form.problem


@pytest.mark.parametrize("seed", range(6))
def test_a_form_gives_back_any_order_that_it_is_given(seed):
    battle, rng, forms = random_battle(seed), random.Random(seed), {}
    for _ in range(60):
        if not (given := random_legal_order(rng, battle)):
            break
        order, by = given
        key = type(order), by
        form = forms[key] = forms.get(key) or OrderForm(battle, type(order), by=by, reactions=True)
        form.load(order)
        assert form.order == order
        battle.do(order, by=by)


def test_a_form_gives_back_any_ship():
    form = Form(vn.Ship, main=list(fields_of(vn.Ship)))
    for seed in range(15):
        ship = random_ship(random.Random(seed), "A", "B").but(values={"Morale": 9.5, "Cargo": "007"})
        form.load(ship)
        assert form.value == ship


def test_the_slider_stops_at_the_hulls_largest_turn():
    battle = duel(theirs={"hull": "cruiser"})
    hands = Hands(OrderForm(battle, vn.AdjustBearing))
    assert hands.find("Turn", "slider")["high"] == 90
    battle.end_turn()
    assert hands.find("Turn", "slider")["high"] == 45


def test_a_number_that_is_rounded_on_screen_is_not_rounded_in_the_order():
    form = OrderForm(duel(), vn.AdjustBearing("full", -37.123456))
    assert (Hands(form).value("Turn"), form.order.turn) == ("37.123° port", -37.123456)


def test_bad_text_is_quoted_with_its_remedy():
    form = OrderForm(duel(), vn.AdjustBearing)
    Hands(form).fill("Turn after", "soon")
    assert form.order is None
    assert form.problem == "Turn after cannot be 'soon'. Give a number from 0 to 100."


def test_only_the_users_changes_call_back():
    calls = []
    form = OrderForm(duel(), vn.Move, on_change=lambda: calls.append(form.order))
    form.load(vn.Move("full", 20))
    Hands(form).choose("Half")
    assert calls == [vn.Move("half", 20)]


def test_a_volley_gains_and_loses_shots():
    guns = [vn.Weapon(name, 12, 2, (4, 8, 12)) for name in "ABC"]
    form = OrderForm(duel({"weapons": guns}), vn.Volley)
    Hands(form).press("+ Add shot")
    assert [fire.weapon for fire in form.order.fires] == ["A", "B", "C"]
    Hands(form).press("Remove this shot")
    assert [fire.weapon for fire in form.order.fires] == ["B", "C"]


def test_a_click_fills_the_place_that_was_picked():
    battle = duel()
    battle.do(vn.LaunchProbe())
    form = OrderForm(battle, vn.DirectProbe)
    form.point(1.04, 2)
    Hands(form).press("Pick", 1)
    form.point(3, 4)
    assert (form.order.to, form.order.at) == ((1, 2), (3, 4))


def test_a_view_lists_no_hidden_target():
    battle = vn.Battle(
        [vow(), vow(name="Ghost", side="Orks", y=9, hidden=True), vow(name="Foe", side="Orks")]
    )
    assert Hands(OrderForm(battle.view("Navy"), vn.Board)).options() == ["Foe"]


def test_point_defence_says_which_weapon_fires_if_none_is_chosen():
    assert Hands(OrderForm(duel(), vn.PointDefenceScreen)).options()[0] == "The best aboard"


def test_what_is_not_an_order_is_refused():
    with pytest.raises(ValueError, match="'Fire' is not an order"):
        OrderForm(duel(), "Fire")
