"""The buttons that answer a question."""

from collections.abc import Callable, Iterable
from functools import partial

from voidnb.widgets.base.elements import Button, Row, mark

LONGEST_IN_A_ROW = 16  # letters; longer answers go one above another


class Answers(Row):
    """A button for each answer. The one last pressed is marked."""

    def __init__(self, on_press: Callable[[str], object]) -> None:
        super().__init__(classes="vn-replies")
        self._on_press = on_press
        self.labels: list[str] = []

    def offer(self, labels: Iterable[str]) -> None:
        self.labels = list(labels)
        self.fill(*(Button(label, partial(self._on_press, label)) for label in self.labels))
        mark(self, "vn-stacked", any(len(label) > LONGEST_IN_A_ROW for label in self.labels))

    def pick(self, label: str) -> int:
        """Mark an answer, and give its place."""
        if label not in self.labels:
            raise ValueError(f"{label:.80} is not on offer. Choose from: {'; '.join(self.labels)}.")
        for button in self.children:
            mark(button, "vn-picked", button.description == label)
        return self.labels.index(label)
