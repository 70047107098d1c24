"""Each lesson has a module of its own name here, with its `CHALLENGES` and the rules that it `TEACHES`."""

from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from voidnb.course.challenges import Challenge
from voidnb.rules.errors import remedy


def lesson_names() -> list[str]:
    return [module.name.replace("_", "-") for module in iter_modules(__path__)]


def _module(lesson: str) -> ModuleType:
    if lesson not in lesson_names():
        raise ValueError(f"No lesson named {lesson!r:.80} has challenges. {remedy(lesson, lesson_names())}")
    return import_module(f".{lesson.replace('-', '_')}", __name__)


def taught_by(lesson: str) -> list[str]:
    """The codes of the rules that a lesson explains well enough to be asked about."""
    return getattr(_module(lesson), "TEACHES", "").split()


def challenges_of(lesson: str) -> Sequence[Challenge]:
    listed: Sequence[Challenge] = _module(lesson).CHALLENGES
    return listed
