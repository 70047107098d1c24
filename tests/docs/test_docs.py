import re
import subprocess
import sys
from pathlib import Path

import pytest

import voidnb as vn
from tests.docs.rules_page import PAGE, rules_page

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def examples(page):
    return "\n".join(blocks(page, "python"))


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_a_page_s_examples_run(page, tmp_path):
    # A process of its own, since an example may define a new order.
    run = subprocess.run(
        [sys.executable, "-W", "error", "-c", examples(page)], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "yaml")], ids=lambda page: page.name)
def test_a_page_s_yaml_opens(page, tmp_path):
    for text in blocks(page, "yaml"):
        if "ships:" not in text:
            text += "ships: [{name: Vow, hull: frigate, speed: 8, crew: 5}]\n"
        (tmp_path / "example.void").write_text(text, "utf-8")
        assert vn.load(tmp_path / "example.void").ships


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_s_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_rules_page_is_current():
    assert PAGE.read_text("utf-8") == rules_page(), "Run: python -m tests.docs.rules_page"


def test_the_reference_names_everything_public():
    reference = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert [name for name in dir(vn) if not re.search(rf"[`.]{name}\b", reference)] == []
