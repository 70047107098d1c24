"""Seeded damage to text and to plain data, for the tests of every reader."""

import copy
import re

import voidnb as vn
from tests.files.support import use

NASTY = [
    *"\n\t\r\0:,;-#&*![]{}'\"|>%?=",
    "",
    "null",
    "NaN",
    "-1",
    "1e999",
    "9" * 400,
    "é",
    "²",
    "\u2028",
    "<<: ",
]
NASTY += ["name", "weapon", "stock", "values", "pools", "officers", "own:", "state: ", "history:\n", "- "]
NASTY_JSON = [
    None,
    True,
    -1,
    0,
    7,
    10**30,
    0.5,
    1e308,
    "",
    "x",
    "Ship 1",
    "probe",
    [],
    [[]],
    [0],
    {},
    {"x": {}},
]


def mutated(text, rng):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(pieces))
        pieces[at : at + rng.randint(0, 2)] = [rng.choice(rng.choice([NASTY, pieces]))]
    return "".join(pieces)


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def damaged(plain, rng):
    """A copy of some lists and dicts, with one value replaced or removed."""
    plain = copy.deepcopy(plain)
    holder, key = rng.choice(list(places(plain)))
    holder[key] = rng.choice(NASTY_JSON)
    if rng.random() < 0.2:
        del holder[key]
    return plain


def outcomes(read, inputs):
    """Whether each input was read. Anything but a ValueError that ends as a sentence fails the test."""
    for each in inputs:
        try:
            result = read(each)
        except ValueError as error:
            assert type(error) is ValueError
            assert str(error).endswith((".", "?")) and max(map(len, str(error).split("\n"))) < 1500, error
            yield False
        else:
            if isinstance(result, vn.Battle):
                use(result)
            yield True
