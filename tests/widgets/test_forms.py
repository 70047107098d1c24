import random

import pytest

import voidnb as vn
from tests.fleet import duel, vow
from tests.random_play import random_battle, random_legal_order, random_ship
from tests.widgets.hands import choose, fill, find, live_widgets, options, press
from voidnb.rules.fields import fields_of
from voidnb.rules.orders import ORDERS, ShipOrder
from voidnb.widgets.forms import Form, OrderForm


@pytest.mark.parametrize("name", list(ORDERS))
@pytest.mark.parametrize("battle", [None, duel()], ids=["alone", "in a battle"])
def test_every_field_of_every_order_has_a_control(name, battle):
    kind = ORDERS[name]
    form = OrderForm(battle, kind)
    own = set(fields_of(kind)) - set(fields_of(ShipOrder)) - {"reaction"}
    assert own <= set(form.controls)
    assert isinstance(form.order, kind) or form.problem
    form.close()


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
    for form in forms.values():
        form.close()


def test_a_form_gives_back_any_ship():
    form = Form(vn.Ship, main=list(fields_of(vn.Ship)))
    for seed in range(15):
        ship = random_ship(random.Random(seed), "A", "B").but(values={"Morale": 9.5, "Cargo": "007"})
        form.load(ship)
        assert form.value == ship


def test_the_slider_stops_at_the_hulls_largest_turn():
    battle = duel(theirs={"hull": "cruiser"})
    form = OrderForm(battle, vn.AdjustBearing)
    assert find(form, "Turn").max == 90
    battle.end_turn()
    assert find(form, "Turn").max == 45


def test_the_browser_snapping_the_slider_does_not_round_a_planned_turn():
    form = OrderForm(duel(), vn.AdjustBearing("full", 37.25))
    fill(form, "Turn", 35)
    assert form.order.turn == 37.25
    fill(form, "Turn", 45)
    assert form.order.turn == 45


def test_bad_text_is_quoted_with_its_remedy():
    form = OrderForm(duel(), vn.AdjustBearing)
    form.controls["turn_after"].entry.value = "soon"
    assert form.order is None
    assert form.problem == "Turn after cannot be 'soon'. Give a number from 0 to 100."


def test_only_the_users_changes_call_back():
    calls = []
    form = OrderForm(duel(), vn.Move, on_change=lambda: calls.append(form.order))
    form.load(vn.Move("full", 20))
    choose(form, "half")
    assert calls == [vn.Move("half", 20)]


def test_a_volley_gains_and_loses_shots_without_leaving_widgets():
    guns = [vn.Weapon(name, 12, 2, (4, 8, 12)) for name in "ABC"]
    form = OrderForm(duel({"weapons": guns}), vn.Volley)
    before = live_widgets()
    press(form, "+ Add shot")
    assert [fire.weapon for fire in form.order.fires] == ["A", "B", "C"]
    press(form, "✕", 0)
    assert [fire.weapon for fire in form.order.fires] == ["B", "C"]
    assert live_widgets() == before


def test_a_click_fills_the_place_that_was_picked():
    battle = duel()
    battle.do(vn.LaunchProbe())
    form = OrderForm(battle, vn.DirectProbe)
    form.point(1.04, 2)
    press(form, "Pick", 1)
    form.point(3, 4)
    assert (form.order.to, form.order.at) == ((1, 2), (3, 4))


def test_a_view_lists_no_hidden_target():
    battle = vn.Battle(
        [vow(), vow(name="Ghost", side="Orks", y=9, hidden=True), vow(name="Foe", side="Orks")]
    )
    assert options(OrderForm(battle.view("Navy"), vn.Board)) == ["Foe"]


def test_point_defence_says_which_weapon_fires_if_none_is_chosen():
    assert options(OrderForm(duel(), vn.PointDefenceScreen))[0] == "The best aboard"


def test_what_is_not_an_order_is_refused():
    with pytest.raises(ValueError, match="'Fire' is not an order"):
        OrderForm(duel(), "Fire")
