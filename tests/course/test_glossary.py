import html
import re

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from voidnb.plots.cards.terms import mark_terms
from voidnb.rules.clauses import clauses
from voidnb.rules.glossary import glossary


def marked(fragment):
    page = BeautifulSoup(mark_terms(fragment), "html.parser")
    return {span.text: span["data-term"] for span in page.select("span.vn-term[tabindex='0']")}


def test_the_first_use_of_each_term_is_marked_with_its_definition():
    found = marked("<p>Two Icons beat DN 1. One Icon meets it.</p>")
    assert found == {"Icons": glossary()["Icon"].means, "DN": glossary()["DN"].means}


@pytest.mark.parametrize(
    ("fragment", "terms"),
    [
        ("Max Wounds 14", ["Max Wounds"]),
        ("Velocity holds, so turn now", ["Velocity"]),
        ("Adjust Speed, then End Turn", []),
        ("an arcane Speedwell", []),
        ('<b title="a > DN">x</b> <a href="Turn">Turn</a> <code>DN</code> ED', ["ED"]),
    ],
)
def test_only_whole_terms_in_prose_are_marked(fragment, terms):
    assert list(marked(fragment)) == terms


@settings(max_examples=50)
@given(st.lists(st.sampled_from([*glossary(), "<script>", '"', "&", "'", " ", ">"])).map(" ".join))
def test_marking_changes_no_text_and_adds_only_its_spans(text):
    page = BeautifulSoup(mark_terms(f"<pre></pre><p>{html.escape(text)}.</p>"), "html.parser")
    assert page.p.text.split() == f"{text}.".split()
    assert {tag.name for tag in page.p.find_all()} <= {"span"}


def test_no_form_has_two_definitions():
    forms = [form.casefold() for term in glossary().values() for form in (term.name, *term.also)]
    assert len(forms) == len(set(forms))


def test_no_rule_or_definition_holds_a_code_name():
    wording = [text for clause in clauses().values() for text in (clause.brief, *dict(clause.parts).values())]
    wording += [term.means for term in glossary().values()]
    assert [text for text in wording if re.search(r"`|[a-z]_[a-z]", text)] == []
