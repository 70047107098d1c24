import json
import math
import pickle
import re
from itertools import combinations, groupby, zip_longest
from types import SimpleNamespace

import numpy as np
import plotly.graph_objects as go
import pytest

import voidnb as vn
from tests.plots.fleets import HOSTILE, ambush, duel, melee, warship
from voidnb.plots import style
from voidnb.plots.map import Chart, figure
from voidnb.rules.ships import HULLS


def trace(drawn, uid):
    return next((each for each in drawn["data"] if each.get("uid") == uid), {"x": [], "y": [], "text": []})


def labels(drawn):
    """Where each label points, by its words."""
    both = [each for each in drawn["data"] if each.get("uid") in ("labels", "waiting")]
    return {
        words: tuple(pin[:2])
        for each in both
        for words, pin in zip(each["text"], each["meta"]["pins"], strict=True)
    }


def tips(drawn):
    """Where each tip is, by its first line."""
    each = trace(drawn, "tips")
    listed = zip(each["hovertext"], each["x"], each["y"], strict=True)
    return {re.match("<b>(.*?)</b>", told)[1]: (x, y) for told, x, y in listed}


def runs(drawn):
    """Each run of points, with its pin if it has one, and its trace."""
    for each in drawn["data"]:
        if each.get("mode") == "lines":
            points = zip(each["x"], each["y"], strict=True)
            split = [list(run) for gap, run in groupby(points, lambda point: point[0] is None) if not gap]
            yield from ((run, pin, each) for run, pin in zip_longest(split, each["meta"]["pins"]))


def paths(drawn):
    return [run for run, pin, _ in runs(drawn) if not pin]


def scale(drawn):
    left, right, _, _ = frame(drawn)
    return drawn["layout"]["meta"]["map"]["size"][0] / (right - left)


def pixels(drawn, name, turns):
    """The shapes in a unit's own colour, in pixels from it: its hull turns with it, and its bar does not."""
    return [
        [((x - pin[0]) * scale(drawn), (y - pin[1]) * scale(drawn)) for x, y in run]
        for run, pin, each in runs(drawn)
        if pin and pin[2:] == [name, turns] and each.get("fillcolor") in style.SERIES
    ]


def motion(drawn):
    return drawn["layout"]["meta"]["map"]["motion"]


def frame(drawn):
    return [*drawn["layout"]["xaxis"]["range"], *drawn["layout"]["yaxis"]["range"]]


def test_the_plot_is_a_real_figure_with_equal_axes():
    plot = ambush().plot(vn.Fire("Gutrippa", "Macrocannon"))
    assert isinstance(plot, go.Figure)
    assert plot.layout.yaxis.scaleanchor == "x"
    assert go.Figure(plot.to_dict()).data == pickle.loads(pickle.dumps(plot)).data


@pytest.mark.parametrize(("name", "heading"), [("Ardent Vow", 0), ("Gutrippa", 300)])
def test_a_ship_points_along_its_heading(name, heading):
    [[(right, up), *_]] = pixels(figure(duel()), name, True)  # an outline starts at its prow
    assert math.degrees(math.atan2(right, up)) % 360 == pytest.approx(heading, abs=0.5)


def test_each_hull_has_its_own_outline_and_size():
    drawn = figure(vn.Battle([warship(hull, "Navy", hull=hull, x=5 * n) for n, hull in enumerate(HULLS)]))
    outlines = {hull: pixels(drawn, hull, True)[0] for hull in HULLS}
    lengths = {hull: 2 * outline[0][1] for hull, outline in outlines.items()}
    assert lengths["raider"] < lengths["frigate"] < lengths["cruiser"] < lengths["battleship"]
    assert len({tuple(round(x / lengths[hull], 2) for x, _ in outlines[hull]) for hull in HULLS}) == len(
        HULLS
    )


def test_wounds_are_under_a_name_only_where_the_side_knows_them():
    ships = [warship("Whole", "Navy"), warship("Half", "Navy", x=9, wounds=7), warship("Foe", "Orks", y=9)]
    drawn = figure(vn.Battle(ships).view("Navy"))
    [whole], [half] = ([bar[1][0] - bar[0][0] for bar in pixels(drawn, n, False)] for n in ("Whole", "Half"))
    assert half == pytest.approx(whole / 2, abs=0.2)
    assert pixels(drawn, "Foe", False) == []


def test_the_arrow_ends_where_the_ship_will_coast():
    battle = vn.Battle([warship("Vow", "Navy", velocity=2, heading=90)])
    assert paths(figure(battle)) == [[(0, 0), (6, 0)]]  # full power adds 4 VU


def test_an_enemys_arrow_does_not_give_away_its_speed():
    ships = [warship("Vow", "Navy", velocity=0), warship("Foe", "Orks", x=5, velocity=2)]
    assert paths(figure(vn.Battle(ships).view("Navy"))) == [[(5, 0), (5, 2)]]


def test_a_track_shows_its_legs_and_its_turn():
    battle = duel()
    battle.do(vn.AdjustBearing("full", 90), dice=[31])
    drawn = figure(battle)
    assert [(0, 0), (0, 5), (3, 5)] in paths(drawn)
    assert tips(drawn)["90° starboard"] == (0, 5)
    battle.undo()
    assert "90° starboard" not in tips(figure(battle))


def test_a_preview_shows_the_failure_and_each_number_of_degrees():
    drawn = figure(duel(), vn.AdjustBearing("full", 90))
    told = tips(drawn)
    assert told["failure"] == (0, 8)
    assert told["1 Degree"] == (1, 7)
    assert [told[f"{n} Degrees"] for n in range(2, 7)] == [(n, 8 - n) for n in range(2, 7)]
    assert set(labels(drawn)) == {"Ardent Vow", "Gutrippa", "failure", "6 Degrees", "90° starboard"}


def test_degrees_that_end_alike_share_a_label_and_a_chance():
    chances = {0: 0.45, 1: 0.1, 2: 0.1, 3: 0.1, 4: 0.1, 5: 0.1, 6: 0.05}
    told = labels(figure(duel(), vn.AdjustBearing("full", 90, turn_after=6), chances=chances))
    assert told["2+ Degrees 45%"] == (2, 6)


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
    assert told in tips(figure(battle))
    assert [(0, 0), (9, 6)] in paths(figure(battle))
    battle.end_turn()
    assert told not in tips(figure(battle))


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
    assert {"The Shoals", "Dead moon", "Goal: Navy", "Rustbucket (wreck)", "Skulker (hidden)"} <= set(told)
    assert told["Saint Orla bombers 1"] == (2, -1)


def test_reach_is_shaded_only_where_there_is_a_chance():
    drawn = figure(duel(), reach=SimpleNamespace(x=[40, 41], y=[0], chance=np.array([[0.55, 0]])))
    assert [(39.5, -0.5), (39.5, 0.5), (40.5, 0.5), (40.5, -0.5)] in paths(drawn)
    assert all(x < 41 for path in paths(drawn) for x, _ in path)
    assert trace(drawn, "reach")["z"] == [[0.55, None]]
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
    assert HOSTILE in trace(drawn, "tips")["customdata"]


@pytest.mark.parametrize("size", [(760, 500), (390, 300)])
@pytest.mark.parametrize("seed", range(5))
def test_in_a_melee_every_name_shows_whole_and_no_two_labels_meet(seed, size):
    battle = melee(12, 1, seed)
    drawn = figure(battle, vn.AdjustBearing("full", 45), width=size[0], height=size[1])
    told, (left, right, _, _) = trace(drawn, "labels"), frame(drawn)
    assert {ship.name for ship in battle} <= set(told["text"])
    halves = [width / 2 / scale(drawn) for width in told["meta"]["widths"]]
    boxes = list(zip(told["x"], told["y"], halves, strict=True))
    assert all(left < x - half and x + half < right for x, _, half in boxes)
    for (x, y, half), (other_x, other_y, other_half) in combinations(boxes, 2):
        assert abs(x - other_x) >= half + other_half or abs(y - other_y) * scale(drawn) >= 10


@pytest.mark.parametrize("seed", range(8))
def test_even_on_a_phone_a_name_stays_beside_its_ship(seed):
    drawn = figure(melee(12, 2, seed), width=380, height=256)
    told, pixels = trace(drawn, "labels"), scale(drawn)
    for x, y, pin, width in zip(
        told["x"], told["y"], told["meta"]["pins"], told["meta"]["widths"], strict=True
    ):
        across, up = abs(x - pin[0]) * pixels - width / 2, abs(y - pin[1]) * pixels
        assert max(across, up) < 80  # a ringed hull's radius, a short line, and a name with its bar


def test_in_a_crowd_the_frame_holds_the_ships_and_not_where_they_came_from():
    fleet = [warship(f"No. {n}", "Navy", x=n, speed=40, velocity=40, power="full") for n in range(10)]
    battle = vn.Battle(fleet, 1)
    for _ in range(9):
        battle.end_turn()
    battle.edit("No. 9", y=40, velocity=0, speed=1)
    _, _, south, north = frame(figure(battle))
    assert 20 < south < 40 < north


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


def test_older_track_is_fainter():
    battle = vn.Battle([warship("Vow", "Navy")])
    for _ in range(3):
        battle.do(vn.Move("full"))
        battle.end_turn()
    inks = {run[0]: each["line"]["color"] for run, pin, each in runs(figure(battle)) if not pin}
    first, second, third = (float(inks[0, y].split(",")[-1].rstrip(")")) for y in (0, 8, 16))
    assert first <= second < third


def test_a_picture_plays_every_step_since_the_last_and_an_undo_plays_none():
    battle = duel()
    chart = Chart(battle)
    assert motion(chart.figure()) == []
    battle.do(vn.AdjustBearing("full", 90), dice=[31])
    battle.end_turn()
    battle.edit("Gutrippa", heading=0)
    battle.do(vn.Fire("Ardent Vow", "Macrocannon"), dice=[[2] * 7])
    move, shot = motion(chart.figure())
    assert move == {"unit": "Ardent Vow", "poses": [[0, 0, 0], [0, 5, 90], [3, 5, 90]]}
    assert (shot["line"], shot["hit"]) == ([9, 6, 3, 5], False)
    assert motion(chart.figure()) == [move, shot]  # a screen may draw twice before it is sent
    battle.undo()
    assert motion(chart.figure()) == []


def test_only_a_draggable_path_has_a_handle_and_it_is_at_the_best_end():
    order = vn.AdjustBearing("full", 90, turn_after=5)
    handles = [
        figure(duel(), order, draggable=each)["layout"]["meta"]["map"]["handle"] for each in (True, False)
    ]
    assert handles == [(3, 5), None]


def test_with_no_height_the_map_fills_its_box_and_keeps_clear_of_what_covers_it():
    chart = Chart(duel())
    chart.resize(400, 600)
    drawn = chart.figure(height=None, covered=(0, 300))
    left, right, bottom, top = frame(drawn)
    assert "height" not in drawn["layout"]
    assert (top - bottom) / (right - left) == pytest.approx(1.5, abs=0.001)
    assert (bottom + top) / 2 < 0  # both ships are in the upper half


def test_a_changed_plot_is_drawn_with_the_changes():
    plot = duel().plot()
    assert "map" in style.as_dict(plot)["layout"]["meta"]
    plot.add_scatter(x=[1], y=[2], name="Mine")
    assert "meta" not in style.as_dict(plot)["layout"]
    assert style.as_dict(plot)["data"][-1]["name"] == "Mine"
    plot.add_contour(z=[[1, 2], [3, 4]])
    assert plot._repr_mimebundle_()["application/vnd.plotly.v1+json"]["data"][-1]["type"] == "contour"
