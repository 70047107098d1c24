"""Dice that look like dice."""

from collections.abc import Sequence

from voidnb.battle import words
from voidnb.dice.live import Roll
from voidnb.dice.questions import ICONS, Damage, Handful, Helm

from .markup import escape, tag


def _die(face: int, caption: str, classes: str, meaning: str) -> str:
    die = tag("span", f"die d{face} {classes}", str(face), role="img", aria_label=meaning, title=meaning)
    return tag("span", "slot", f"{die} {tag('small', '', caption, aria_hidden='true')}")


def faces_html(faces: Sequence[int], shifts: int = 0) -> str:
    """A pool. The first die is the Wrath die, and the last `shifts` sixes are Shifted."""
    sixes = [place for place, face in enumerate(faces) if face == 6]
    shifted = sixes[max(0, len(sixes) - shifts) :]
    dice = []
    for place, face in enumerate(faces):
        icons, is_wrath, is_shifted = ICONS[face], not place, place in shifted
        marks = "★" * icons + " Shift" * is_shifted
        caption = f"Wrath<br>{marks}" if is_wrath else marks.replace(" ", "<br>")
        meaning = f"{'Wrath die ' * is_wrath}{face}: {words.count(icons, 'Icon')}{', Shifted' * is_shifted}"
        classes = f"{'icon' if icons else 'blank'}{' wrath' * is_wrath}{' shifted' * is_shifted}"
        dice.append(_die(face, caption, classes, meaning))
    return tag("span", "vn dice", " ".join(dice))


def _damage_html(faces: Sequence[int]) -> str:
    dice = (
        _die(
            f, f"+{ICONS[f]}" if ICONS[f] else "", "icon" if ICONS[f] else "blank", f"{f}: +{ICONS[f]} damage"
        )
        for f in faces
    )
    return tag("span", "vn dice", " ".join(dice))


def d100_html(number: int) -> str:
    """A percentile pair. 100 shows as 00 and 0."""
    tens, units = divmod(number % 100, 10)
    pair = f"{tag('span', 'd10', f'{tens}0')} {tag('span', 'd10 units', str(units))}"
    return tag("span", "vn dice pair", pair, role="img", aria_label=f"d100: {number}", title=str(number))


def _chip(words_: str, kind: str = "") -> str:
    return tag("span", f"chip {kind}", escape(words_))


def dice_html(roll: Roll) -> str:
    """A roll's dice as they lie, and what they come to."""
    test = roll.question
    if isinstance(test, Handful):
        shown = (tag("span", "d10", str(face), title=f"d{test.sides}") for face in roll.faces)
        dice = tag("span", "vn dice pair", " ".join(shown))
        chips = [_chip(f"{test}: {words.number(roll.score)}")]
    elif isinstance(test, Damage):
        dice, chips = _damage_html(roll.faces), [_chip(f"+{roll.score} damage")]
    elif isinstance(test, Helm):
        verdict = (
            f"✓ {words.success(test, roll.score).replace('a success', 'Success')}"
            if roll.passed
            else "✗ Failure"
        )
        if not (roll.passed or roll.unit):
            verdict = f"✗ {words.failure(roll)}"
        dice, chips = d100_html(roll.faces[0]), [_chip(verdict, "good" if roll.passed else "bad")]
    else:
        dice, icons = faces_html(roll.faces, shifts=roll.shifts), words.count(roll.score, "Icon")
        if test.reads == "icons":
            chips = [_chip(icons)]
        else:
            sign, kind = ("✓", "good") if roll.passed else ("✗", "bad")
            chips = [_chip(f"{sign} {icons}, DN {test.dn}", kind)]
        if roll.wrath:
            chips.append(_chip("Wrath Critical" if roll.wrath == "critical" else "Complication", "warn"))
    if roll.typed:
        chips.append(_chip("your dice", "quiet"))
    return tag("div", "vn roll", f"{dice} {tag('span', 'verdict', ' '.join(chips))}")
