import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import voidnb as vn
from tests.fleet import CANNON, duel, frigate
from voidnb.dice.live import read_d100, read_faces
from voidnb.rules import limits
from voidnb.rules.fields import fields_of
from voidnb.rules.orders import ORDERS


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: frigate(hull="frigat"), "'frigat'.*Did you mean 'frigate'"),
        (lambda: frigate(resilence=12), "'resilence'.*'resilience'"),
        (lambda: vn.Ship("Vow", speed=8), "hull"),
        (lambda: frigate(speed=7.5), "7.5.*whole number"),
        (lambda: frigate(speed=True), "True"),
        (lambda: vn.Action("Vent", effect=3), "Give an Effect"),
        (lambda: frigate(x=float("nan")), "nan"),
        (lambda: frigate(heading=float("inf")), "inf"),
        (lambda: frigate(crew=10**5000), "so large.*1 to 100"),
        (lambda: frigate(pools={"gunery": 3}), "'gunery'.*'gunnery'"),
        (lambda: frigate(weapons=[CANNON, CANNON]), "two weapons named 'Cannon'"),
        (lambda: frigate(weapons=[CANNON.but(name=n) for n in range(51)]), "Keep it to 50"),
        (lambda: frigate(name="x" * 121), "120 characters"),
        (lambda: CANNON.but(range=(8, 4, 12)), "4/8/12"),
        (lambda: CANNON.but(arcs=["starbord"]), "'starboard'"),
        (lambda: vn.Move("ful"), "'ful'.*'full'"),
        (lambda: vn.Rulings(degrees="dozens"), "'dozens'.*'tens'"),
        (lambda: vn.Battle([frigate(), frigate()]), "named 'Frigate'. Rename"),
        (lambda: vn.Battle([]), "at least one ship"),
        (lambda: vn.Battle([frigate()] * (limits.UNITS + 1)), "1,000"),
        (lambda: vn.Battle([frigate()], seed="x"), "seed"),
        (lambda: duel().do(vn.Fire("Fo", "Cannon")), "'Fo'.*Did you mean 'Foe'"),
        (lambda: duel().do(vn.Fire("Vow", "Cannon")), "own side"),
        (lambda: duel().do(vn.Fire("Foe", "Canon")), "'Canon'.*'Cannon'"),
        (lambda: duel().do(vn.WarpJump), "brackets"),
        (lambda: duel().do(vn.WarpJump(), dice=[4, 4, 4, 4, 4]), r"dice=\[\["),
        (lambda: duel().do(vn.WarpJump(), dice=[[4, 4]]), "needs 5 dice"),
        (lambda: duel().do(vn.WarpJump(), dice=[[4, 4, 4, 4, 7]]), "from 1 to 6"),
        (lambda: duel().do(vn.AdjustSpeed("half", 1), dice=23), r"dice=\[23\]"),
        (lambda: duel().do(vn.AdjustSpeed("half", 1), dice=[101]), "1 to 100"),
        (lambda: duel().view("Ork"), "'Orks'"),
    ],
)
def test_bad_input_is_quoted_with_its_remedy(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_people_s_spellings_read_the_same():
    typed = vn.Ship(" Off ", "Light_Cruiser", "7", Maneuverability="+15", heading="-045", defense=3.0)
    assert typed == vn.Ship("Off", "light cruiser", 7, manoeuvrability=15, heading=315, defence=3)
    assert CANNON.but(range="4/8/12", arcs="Port / starboard") == CANNON.but(arcs=["port", "starboard"])


def test_a_ship_does_not_share_its_maker_s_lists():
    pools = {"tech": 4}
    ship = frigate(pools=pools)
    pools["tech"] = 9
    assert ship.pools == {"tech": 4}
    with pytest.raises(AttributeError, match=r"battle\.edit"):
        vn.Battle([ship]).active.wounds = 3


@pytest.mark.parametrize("typed", ["4 6 1", "461", "4,6, 1", "[4, 6, 1]", ("4", 6, 1)])
def test_faces_can_be_typed_any_way(typed):
    assert read_faces(typed) == (4, 6, 1)


@pytest.mark.parametrize(("typed", "roll"), [("00", 100), (0, 100), (" 07 ", 7), (100, 100)])
def test_a_d100_can_be_typed_any_way(typed, roll):
    assert read_d100(typed) == roll


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6) | st.binary(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
FIELDS = [
    field
    for cls in (vn.Ship, vn.Weapon, vn.Goal, vn.Rulings, *ORDERS.values())
    for field in fields_of(cls).values()
]


@settings(max_examples=150)
@given(ANYTHING)
def test_any_value_is_read_to_a_stable_form_or_refused_with_a_value_error(value):
    for read in read_faces, read_d100, *{repr(field.kind): field.read for field in FIELDS}.values():
        with contextlib.suppress(ValueError):
            first = read(value)
            assert hash(first) == hash(read(first))


def test_captains_must_be_given_by_side():
    with pytest.raises(ValueError, match="captains cannot be 'steady'"):
        vn.Battle([frigate()], captains="steady")
