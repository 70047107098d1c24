"""A clause with its origins, and a scenario's briefing."""

from voidnb.battle import words
from voidnb.battle.action_card import action_clause
from voidnb.battle.perspective import Perspective
from voidnb.rules.clauses import ORIGINS, Clause, rule
from voidnb.rules.goals import progress
from voidnb.rules.own_actions import Action

from .markup import escape, paragraphs, tag


def _origin(origin: str) -> str:
    return tag("span", f"chip origin {origin}", ORIGINS[origin])


def clause_html(clause: object, brief: bool = False) -> str:
    """A clause, a house action, or the clause that a code, title or order names, with its origins."""
    clause = action_clause(clause) if isinstance(clause, Action) else clause
    found = clause if isinstance(clause, Clause) else rule(clause)
    title = f"<b>{escape(found.code)} {escape(found.title)}</b>"
    if brief:
        origins = " ".join(map(_origin, dict.fromkeys(origin for origin, _ in found.parts)))
        return tag("div", "vn clause", f"{title} {escape(found.brief)} {origins}")
    parts = (
        tag("div", "part", f"{_origin(origin)} <div>{escape(text)}</div>") for origin, text in found.parts
    )
    return tag("div", "vn clause", title + "".join(parts))


def briefing_html(battle: Perspective, titled: bool = True) -> str:
    """The title, briefing and goals. It never holds the GM's notes."""
    title, briefing = getattr(battle, "title", "") * titled, getattr(battle, "briefing", "")
    position = battle.position
    goals = "".join(
        f"<li>{escape(words.tell_goal(goal, position.rulings.game))}"
        f"{' ✓ Done' * (progress(position, goal) >= goal.count)}</li>"
        for goal in position.goals
    )
    goals += "".join(f"<li>{limit}</li>" for limit in words.tell_limits(position))
    parts = (
        title and tag("div", "title", escape(title)),
        briefing and paragraphs(briefing),
        goals and tag("div", "heading", "Goals") + tag("ul", "list", goals),
    )
    return tag("div", "vn briefing", "".join(parts)) if any(parts) else ""
