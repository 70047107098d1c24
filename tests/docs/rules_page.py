"""Writes docs/rules.md from the clauses and rulings that the engine reads: python -m tests.docs.rules_page"""

from itertools import groupby
from pathlib import Path

import voidnb as vn
from voidnb.rules.clauses import ORIGINS, clauses
from voidnb.rules.fields import fields_of
from voidnb.rules.ships import HULLS, STOCK_CRAFT

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
INTRODUCTION = """<!-- Made from voidnb/rules/clauses.toml by: python -m tests.docs.rules_page -->
# The rules

voidnb joins two sets of house rules: five helm manoeuvres for Rogue Trader (d100), and twelve ship
actions for Wrath & Glory (d6 pools). Each keeps its own dice. Every clause says where it comes from:

- **House rule:** stated by one of the two authors in the [README](../README.md), and put in our words.
- **Parent game:** a rule that the house rules take for granted. We checked these against fan references and
  open-source tools, not against the books.
- **Our ruling:** our answer where both are silent or unclear. A table can [change some](#rulings).

In a notebook, `vn.rule("M3")` or `vn.rule("Ram")` shows one clause."""


def table(header, rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [header, ["---"] * len(header), *rows])


def craft_row(name, craft):
    pool, attack = f"its ship's + {craft.pool}", "none"
    if gun := craft.weapon:
        pool, attack = (
            craft.pool,
            f"{gun.damage} + {gun.ed} ED, range {'/'.join(f'{km:g}' for km in gun.range)}",
        )
    return name, craft.speed, pool, craft.defence, craft.resilience, craft.max_wounds, attack


def rules_page():
    blocks = [INTRODUCTION]
    for section, listed in groupby(clauses().values(), lambda clause: clause.section):
        blocks.append(f"## {section}")
        for clause in listed:
            blocks.append(f"### {clause.code} {clause.title}")
            blocks.append("\n".join(f"- **{ORIGINS[origin]}.** {text}" for origin, text in clause.parts))
    hulls = [(name, h.half_change, h.full_change, f"{h.largest_turn}°") for name, h in HULLS.items()]
    blocks += ["## Hulls", table(["Hull", "VU at half power", "VU at full power", "Largest turn"], hulls)]
    craft = [craft_row(name, each) for name, each in STOCK_CRAFT.items()]
    blocks += [
        "## Stock craft",
        "Only the probe's Speed is a house rule. The rest are ours, and `Battle(craft=...)` replaces them.",
        table(["Craft", "Speed", "Pool", "Defence", "Resilience", "Max Wounds", "Attack"], craft),
    ]
    rulings = [
        (f"`{name}`", field.kind.help, f"`{field.default!r}`", ", ".join(getattr(field.kind, "options", [])))
        for name, field in fields_of(vn.Rulings).items()
    ]
    blocks += [
        "## Rulings",
        "Give them to a battle as `vn.Rulings(...)`, or change them in play with `battle.rule(...)`.",
        table(["Field", "Question", "Default", "Choices"], rulings),
    ]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(rules_page(), "utf-8")
