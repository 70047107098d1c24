"""What every committed lesson must be, read with no kernel. nbval checks that the outputs are current."""

import base64
import re
from functools import cache
from itertools import pairwise

import nbformat
import pytest

from tests.course.shelf import NOTEBOOKS, lessons, name_of, text_of
from voidnb.course.printed.card import card_page
from voidnb.rules.clauses import clauses

each_lesson = pytest.mark.parametrize("path", lessons(), ids=name_of)
NUMBER = re.compile(r"(?<![\w.])(?<![A-Za-z]-)\d+(?:,\d{3})*(?:\.\d+)?%?")
LINK = re.compile(r"\]\(([^)\s]+)\)")
WORKED = " 55 31"  # the helm's example of Degrees
EXEMPT = re.compile(r"NBVAL_(IGNORE_OUTPUT|SKIP)|nbval-(ignore-output|skip)")
BRIEFINGS = [path for path in lessons() if path.parent.name == "0-briefings"]
TAUGHT = [
    path
    for path in lessons()
    if path.parent.name in ("1-basics", "2-helm", "3-actions") and name_of(path) != "helm-puzzles"
]


@cache
def read(path):
    return nbformat.read(path, as_version=4)


def cells(path, kind):
    return [cell for cell in read(path).cells if cell.cell_type == kind]


def source(path, kind):
    return "\n".join(cell.source for cell in cells(path, kind))


def outputs(path):
    return [output for cell in cells(path, "code") for output in cell.outputs]


def links(path):
    return [
        (path.parent / link.partition("#")[0]).resolve()
        for link in LINK.findall(source(path, "markdown"))
        if "://" not in link and link[0] != "#"
    ]


def numbers(text):
    return {re.sub(r"\.0+(?=%?$)", "", number.replace(",", "")) for number in NUMBER.findall(text)}


def unsupported(prose, evidence):
    """The numbers in some prose that its evidence lacks. Small counts need none."""
    prose = re.sub(r"(?m)^\s*\d+\. ", "", LINK.sub("]", prose)).replace("Roll 100", "")  # a button
    return numbers(prose) - numbers(evidence) - {"0", "1", "2", "3"}


def test_a_stale_number_is_noticed():
    prose = "1. Voss-9 rolls a d100, [once](04-x.ipynb). He passes 62% of 55 times, for 3.9 Wounds."
    assert unsupported(prose, "55, 62% and 3.9") == set()
    assert unsupported(prose, "155, 62 and 3.95") == {"55", "62%", "3.9"}


def test_every_manoeuvre_and_action_has_a_lesson_that_quotes_it():
    quoted = {
        text_of(output).split()[0] for path in TAUGHT for output in outputs(path) if text_of(output).strip()
    }
    taught = {code for code in clauses() if code[0] in "MA"} - {"M2"}
    assert {"M1", "A1"} < taught <= quoted


@each_lesson
def test_numbers_in_prose_are_in_the_outputs_or_the_code(path):
    evidence = "\n".join([source(path, "code"), *map(text_of, outputs(path))])
    if path.stem.endswith("briefing"):  # they state the rules, where a lesson shows them at work
        evidence += (NOTEBOOKS.parent / "docs" / "rules.md").read_text("utf-8") + WORKED
    assert unsupported(source(path, "markdown"), evidence) == set()


@each_lesson
def test_links_lead_to_files_in_the_course(path):
    assert [link for link in links(path) if not (link.is_file() and link.is_relative_to(NOTEBOOKS))] == []


@pytest.mark.parametrize(
    ("path", "following"), list(pairwise(path for path in lessons() if path not in BRIEFINGS)), ids=name_of
)
def test_each_lesson_ends_with_a_link_to_the_next(path, following):
    last_line = read(path).cells[-1].source.splitlines()[-1]
    assert last_line.startswith("**Next:**")
    assert (path.parent / LINK.search(last_line)[1]).resolve() == following


def test_the_contents_list_every_lesson():
    start, *rest = lessons()
    assert set(rest) <= set(links(start))


@pytest.mark.parametrize("path", BRIEFINGS, ids=name_of)
def test_a_briefing_is_short_and_prints_as_a_card(path):
    told = "\n".join([LINK.sub("]", source(path, "markdown")), text_of(cells(path, "code")[-2].outputs[0])])
    assert len([word for word in told.split() if re.search(r"\w", word)]) < 900
    card = card_page(name_of(path).removesuffix("-briefing"))
    assert "<img" in card
    assert "Next:" not in card


@each_lesson
def test_every_map_has_its_picture(path):
    for output in outputs(path):
        if text_of(output).startswith(("Map:", "The bridge", "Live roller", "First flight")):
            assert base64.b64decode(output.data.get("image/png", "")).startswith(b"\x89PNG")


@each_lesson
def test_it_was_refreshed_and_holds_nothing_of_one_machine(path):
    notebook = read(path)
    nbformat.validate(notebook)
    assert set(notebook.metadata) == {"kernelspec", "language_info", "voila"}
    code = cells(path, "code")
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    kinds = {kind for output in outputs(path) for kind in output.get("data", {})}
    assert kinds <= {"text/plain", "text/html", "text/markdown", "image/png"}
    assert [o for o in outputs(path) if o.output_type == "error" or o.get("name") == "stderr"] == []
    told = "\n".join(map(text_of, outputs(path)))
    assert not re.search(r"(?<![\w.])/(tmp|home|root|work|Users|var)/| at 0x", told)


def test_the_course_is_under_ten_megabytes():
    assert sum(path.stat().st_size for path in lessons()) < 10_000_000


def test_at_most_five_cells_are_exempt_from_nbval():
    code = [cell for path in lessons() for cell in cells(path, "code")]
    assert sum(bool(EXEMPT.search(f"{cell.source} {cell.metadata}")) for cell in code) <= 5
