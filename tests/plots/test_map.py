import json
import math
import pickle
from itertools import combinations

import plotly.graph_objects as go
import pytest

import voidnb as vn
from tests.plots.fleets import HOSTILE, ambush, duel, melee, warship
from voidnb.plots import style
from voidnb.plots.map import Chart, figure


def trace(drawn, uid):
    return next((each for each in drawn["data"] if each.get("uid") == uid), {"x": [], "y": [], "text": []})


def labels(drawn):
    """Where each label points, by its words."""
    both = trace(drawn, "labels"), trace(drawn, "spare")
    return {
        words: (x, y) for each in both for words, x, y in zip(each["text"], each["x"], each["y"], strict=True)
    }


def marks(drawn, symbol):
    each = trace(drawn, "marks")
    listed = zip(each["x"], each["y"], each["marker"]["angle"], each["marker"]["symbol"], strict=True)
    return [(x, y, angle) for x, y, angle, its in listed if its == symbol]


def paths(drawn):
    for each in drawn["data"]:
        if each.get("mode") == "lines":
            path = []
            for point in zip(each["x"], each["y"], strict=True):
                if point == (None, None):
                    yield path
                    path = []
                else:
                    path.append(point)


def frame(drawn):
    return [*drawn["layout"]["xaxis"]["range"], *drawn["layout"]["yaxis"]["range"]]


def test_the_plot_is_a_real_figure_with_equal_axes():
    plot = ambush().plot(vn.Fire("Gutrippa", "Macrocannon"))
    assert isinstance(plot, go.Figure)
    assert plot.layout.yaxis.scaleanchor == "x"
    assert go.Figure(plot.to_dict()).data == pickle.loads(pickle.dumps(plot)).data


def test_a_ship_points_along_its_heading():
    # The symbol points down, so it is turned half a circle further than the heading.
    assert set(marks(figure(duel()), "arrow-down")) == {(0, 0, -180), (9, 6, 120)}


def test_the_arrow_ends_where_the_ship_will_coast():
    battle = vn.Battle([warship("Vow", "Navy", velocity=2, heading=90)])
    assert marks(figure(battle), "arrow") == [(6, 0, 90)]  # full power adds 4 VU


def test_an_enemys_arrow_does_not_give_away_its_speed():
    ships = [warship("Vow", "Navy", velocity=0), warship("Foe", "Orks", x=5, velocity=2)]
    assert marks(figure(vn.Battle(ships).view("Navy")), "arrow") == [(5, 2, 0)]


def test_a_track_shows_its_legs_and_its_turn():
    battle = duel()
    battle.do(vn.AdjustBearing("full", 90), dice=[31])
    drawn = figure(battle)
    assert [(0, 0), (0, 5), (3, 5)] in paths(drawn)
    assert labels(drawn)["90° starboard"] == (0, 5)
    battle.undo()
    assert "90° starboard" not in labels(figure(battle))


def test_a_preview_shows_the_failure_and_each_number_of_degrees():
    drawn = figure(duel(), vn.AdjustBearing("full", 90))
    told = labels(drawn)
    assert told["failure"] == (0, 8)
    assert told["1 Degree"] == (1, 7)
    assert [told[f"{n} Degrees"] for n in range(2, 7)] == [(n, 8 - n) for n in range(2, 7)]
    assert [(0, 2), (0, 8)] in paths(drawn)
    assert told["the turn may come here"] == (0, 5)


def test_degrees_that_end_alike_share_a_label_and_a_chance():
    chances = {0: 0.45, 1: 0.1, 2: 0.1, 3: 0.1, 4: 0.1, 5: 0.1, 6: 0.05}
    told = labels(figure(duel(), vn.AdjustBearing("full", 90, turn_after=6), chances=chances))
    assert told["2+ Degrees · 45%"] == (2, 6)


@pytest.mark.parametrize("km_per_vu", [1, 2])
def test_arcs_cover_the_weapons_sides_out_to_each_band(km_per_vu):
    battle = duel(rulings=vn.Rulings(km_per_vu=km_per_vu))
    wedges = [path for path in paths(figure(battle, weapon="Macrocannon")) if len(path) > 10]
    radii = sorted(round(math.hypot(*path[5]) * km_per_vu, 2) for path in wedges)
    assert radii == [4, 4, 8, 8, 12, 12]
    assert all(abs(x) >= abs(y) for path in wedges for x, y in path)  # abeam, never fore or aft
    assert sorted(path[5][0] > 0 for path in wedges) == [False] * 3 + [True] * 3


@pytest.mark.parametrize(
    ("dice", "told"), [([[4, 4, 4, 4, 4, 1, 1], [6, 1, 1]], "hit: 3 Wounds"), ([[2] * 7], "miss")]
)
def test_a_shot_is_drawn_until_its_ships_next_turn(dice, told):
    battle = duel(rulings=vn.Rulings(coasting=False))
    battle.do(vn.Fire("Gutrippa", "Macrocannon"), dice=dice)
    battle.end_turn()
    assert told in labels(figure(battle))
    assert [(0, 0), (9, 6)] in paths(figure(battle))
    battle.end_turn()
    assert told not in labels(figure(battle))


@pytest.mark.parametrize(
    ("order", "told"),
    [
        (vn.Board("Gutrippa"), "boarding range, 3 km"),
        (vn.DeepScan("Gutrippa"), "scan range, 6 km"),
        (vn.Sweep(), "Sweep, 6 km"),
        (vn.Sweep(at=(3, 3), via=vn.Move("half")), "Sweep, 2 km"),
        (vn.Ram("Gutrippa"), "contact"),
        (vn.SilentRunning(), "visual range, 3 km"),
        (vn.MultiAction(vn.HardenShields(), vn.Fire("Gutrippa", "Macrocannon")), "long 12"),
        (vn.DirectSquadron("Saint Orla bombers 1", to=(4, 4), target="Gutrippa"), "flies 9 VU"),
        (vn.ComeToNewHeading(45, 45), "any pass"),
        (vn.Fire("Nobody", "Nothing"), "Ardent Vow"),
        (vn.DirectProbe("No probe"), "Ardent Vow"),
        (vn.PointDefenceScreen(), "Ardent Vow"),
    ],
    ids=repr,
)
def test_any_order_can_be_previewed_legal_or_not(order, told):
    assert told in labels(Chart(ambush()).figure(order))


def test_the_battlefield_is_drawn():
    told = labels(figure(ambush()))
    assert {"The Shoals, DN 3", "Dead moon", "Goal: Navy", "Rustbucket (wreck)", "Skulker (hidden)"} <= set(
        told
    )
    assert told["Saint Orla bombers 1"] == (2, -1)


def test_reach_is_shaded_only_where_there_is_a_chance():
    drawn = figure(duel(), reach={"x": [40, 41], "y": [0], "chance": [[0.55, 0]]})
    assert drawn["data"][0]["z"] == [[0.55, None]]
    assert frame(drawn)[1] > 40


def test_a_sides_map_is_the_same_whatever_it_has_not_seen():
    def drawn(lurker, **secrets):
        ships = [warship("Vow", "Navy"), warship("Foe", "Orks", x=9, **secrets), *lurker]
        battle = vn.Battle(ships, 1, bodies=[vn.Body("Moon", x=-9, dn=len(ships), findings=str(secrets))])
        while battle.round < 3:
            battle.do(vn.Move("full", 30))
            battle.end_turn()
        return json.dumps(figure(battle.view("Navy"), vn.Fire("Skulker", "Macrocannon")))

    skulker = warship("Skulker", "Pirates", x=-40, hidden=True)
    assert drawn([]) == drawn([skulker], wounds=5, max_wounds=30, weapons=[], notes="A coward")


def test_a_name_is_never_markup():
    drawn = figure(vn.Battle([warship(HOSTILE, HOSTILE + "s"), warship("Foe", "Orks", x=5)]))
    for each in drawn["data"]:
        for words in [*each.get("text", []), *each.get("hovertext", []), each.get("name", "")]:
            assert "<img" not in words and "</script" not in words
    assert HOSTILE in trace(drawn, "pieces")["customdata"]


def test_ships_on_one_spot_keep_their_labels_apart():
    drawn = trace(figure(vn.Battle([warship(f"Ship {n}", "Navy") for n in range(4)])), "labels")
    assert len(drawn["text"]) == 4
    assert all(a != b for a, b in combinations(drawn["textposition"], 2))


def test_a_long_history_draws_no_more_than_a_short_one():
    short, long = (len(json.dumps(figure(melee(6, rounds)))) for rounds in (10, 60))
    assert long < short * 1.1


def test_the_frame_holds_still_while_a_turn_is_chosen():
    chart = Chart(duel())
    frames = [frame(chart.figure(vn.AdjustBearing("full", turn))) for turn in range(-90, 91, 15)]
    assert frames == [frames[0]] * len(frames)


@pytest.mark.parametrize("seed", range(10))
def test_every_ship_stays_in_the_frame(seed):
    battle = melee(3, seed=seed)
    chart = Chart(battle)
    for _ in range(20):
        battle.end_turn()
        left, right, bottom, top = frame(chart.figure())
        assert all(left < ship.x < right and bottom < ship.y < top for ship in battle)


def test_a_side_keeps_its_colour_when_another_is_revealed():
    battle = vn.Battle([warship("Skulker", "Orks", x=20, hidden=True), warship("Vow", "Navy")])
    before = style.side_colours(battle.view("Navy"))
    battle.reveal("Skulker")
    assert style.side_colours(battle.view("Navy"))["Navy"] == before["Navy"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"hieght": 3}, "Did you mean 'height'"),
        ({"step": 9}, "no step 9"),
        ({"weapon": "Macro"}, "Macrocannon"),
    ],
)
def test_a_bad_option_is_refused_with_its_remedy(options, message):
    with pytest.raises(ValueError, match=message):
        duel().plot(**options)


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (byte / 255 for byte in bytes.fromhex(colour[1:]))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(
    "colour", [style.INK, style.MUTED, style.ACCENT, style.GOOD, style.BAD, style.WARN, *style.SERIES]
)
def test_lettering_meets_the_wcag_contrast_in_both_themes(colour):
    assert (luminance(style.PAPER) + 0.05) / (luminance(colour) + 0.05) >= 4.5
    assert (luminance(style.DARK[colour]) + 0.05) / (luminance(style.DARK[style.PAPER]) + 0.05) >= 4.5


def test_among_many_ships_only_the_latest_turns_have_their_angles():
    battle = vn.Battle([warship(f"Ship {n}", "Navy", x=20 * n) for n in range(4)])
    for turn in 30, 45:
        battle.do(vn.Move("full", turn))
        for _ in range(4 if turn == 30 else 1):
            battle.end_turn()
    assert [words for words in labels(figure(battle)) if "starboard" in words] == ["45° starboard"]


def flight(turn, **options):
    battle = vn.Battle([vn.Ship("Vow", hull="frigate", speed=8, manoeuvrability=20, pilot=45)])
    return trace(Chart(battle).figure(vn.AdjustBearing("full", turn), **options), "labels")


def test_a_tight_fan_of_courses_is_numbered_briefly():
    chances = dict.fromkeys(range(7), 0.1)
    assert {"1 Degree", "2", "3", "4", "5", "6 Degrees"} <= set(
        flight(45, width=470, chances=chances)["text"]
    )
    assert "3 Degrees · 10%" in flight(90, width=700, chances=chances)["text"]


def test_a_label_keeps_off_the_edge_unless_the_width_is_known():
    def beyond_their_ends(**width):
        drawn = flight(90, height=380, **width)
        return {
            text for text, side in zip(drawn["text"], drawn["textposition"], strict=True) if "right" in side
        }

    assert {"5 Degrees", "6 Degrees"} <= beyond_their_ends(width=660)
    assert not {"5 Degrees", "6 Degrees"} & beyond_their_ends()
