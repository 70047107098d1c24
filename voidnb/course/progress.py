"""What a student has done in the course, kept outside the notebooks.

`Progress` is plain data, which any host can keep as JSON. `load` and `changing` keep it in the user's data
folder, where several kernels may write at once.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from voidnb.files.autosave import store
from voidnb.files.disk import is_file, make_folder, read_bytes, replace_file

VERSION = 1
LARGEST = 1_000_000
LOCK_SECONDS = 10


class Answer(Struct):
    """One exercise: a challenge, a puzzle or the first flight."""

    given: Any = None  # the latest answer, as plain data
    solved: bool = False  # by any answer so far
    best: float | None = None  # the highest score so far, where answers are scored


class Drill(Struct):
    asked: int = 0
    right: int = 0
    weak: list[str] = []  # codes of the rules whose last question was missed


class Progress(Struct):
    version: int = VERSION
    answers: dict[str, Answer] = {}  # by exercise, such as "basic-move/1"
    read: list[str] = []  # lessons read to the end, such as "2-helm/01-basic-move.ipynb"
    place: str | None = None  # the lesson to carry on with
    drill: Drill = msgspec.field(default_factory=Drill)

    def answer(self, exercise: str, given: Any, solved: bool, score: float | None = None) -> None:
        """A later, worse answer takes away neither the tick nor the best score."""
        before = self.answers.get(exercise, Answer())
        best = max((each for each in (before.best, score) if each is not None), default=None)
        self.answers[exercise] = Answer(given, solved or before.solved, best)

    def solved(self, exercise: str) -> bool:
        return self.answers.get(exercise, Answer()).solved

    def finish(self, lesson: str) -> None:
        if lesson not in self.read:
            self.read.append(lesson)

    def drilled(self, rule: str, right: bool) -> None:
        weak = [code for code in self.drill.weak if code != rule] + ([] if right else [rule])
        self.drill = Drill(self.drill.asked + 1, self.drill.right + right, weak)

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)

    @classmethod
    def from_json(cls, data: bytes | str) -> "Progress":
        try:
            if msgspec.json.decode(data, type=_Versioned).version <= VERSION:
                return msgspec.json.decode(data, type=cls)
        except (ValueError, msgspec.DecodeError, RecursionError):
            raise ValueError("Your progress in the course could not be read. Choose Start again.") from None
        raise ValueError("Your progress was kept by a newer voidnb. Upgrade voidnb, or choose Start again.")


class _Versioned(Struct):
    version: int


def path() -> Path:
    return store.folder().with_name("progress.json")


class Visit(Struct):
    data: bytes = b""


# A server that many people visit must not give them each other's progress, so it lasts for one visit.
# A web page brings this from the browser, and takes it back there.
this_visit = Visit()


def load() -> Progress:
    """The progress so far. Changing the result changes nothing on disk."""
    if store.is_shared():
        return Progress.from_json(this_visit.data) if this_visit.data else Progress()
    return Progress.from_json(read_bytes(path(), LARGEST)) if is_file(path()) else Progress()


@contextmanager
def changing() -> Iterator[Progress]:
    """The latest progress, which is kept as the block leaves it. Other writers wait their turn."""
    if store.is_shared():
        yield (progress := load())
        this_visit.data = progress.to_json()
        return
    with _locked():
        progress = load()
        yield progress
        replace_file(path(), progress.to_json())


def start_again() -> None:
    """Forget everything. The old file stays beside the new, in case that was a slip."""
    with _locked():
        if is_file(path()):
            path().replace(path().with_name("progress-before.json"))


@contextmanager
def _locked() -> Iterator[None]:
    from filelock import FileLock  # a web page does not carry it

    make_folder(path().parent)
    try:
        with FileLock(path().with_suffix(".lock"), timeout=LOCK_SECONDS):
            yield
    except OSError as error:
        raise ValueError(
            f"Your progress could not be kept in {path().parent}: {error.strerror or 'it is in use'}. "
            "Check that you can write there, and try again."
        ) from None
