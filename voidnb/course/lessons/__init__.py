"""Each lesson has a module of its own name here, which lists its `CHALLENGES`."""

from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules

from voidnb.course.challenges import Challenge
from voidnb.rules.errors import remedy


def lesson_names() -> list[str]:
    return [module.name.replace("_", "-") for module in iter_modules(__path__)]


def challenges_of(lesson: str) -> Sequence[Challenge]:
    if lesson not in lesson_names():
        raise ValueError(f"No lesson named {lesson!r:.80} has challenges. {remedy(lesson, lesson_names())}")
    listed: Sequence[Challenge] = import_module(f".{lesson.replace('-', '_')}", __name__).CHALLENGES
    return listed
