"""What one game's stat blocks have that another's have not. `DIALECTS` in headings.py has each game's."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar


class Dialect:
    headings: ClassVar[Mapping[str, dict[str, str]]] = {}  # by owner, the field for each of its own
    telling: ClassVar[Collection[str]] = ()  # those by which its sheets are known
    skills: ClassVar[Collection[str]] = ()  # an officer's, that may have columns of their own
    no_kind: ClassVar[str]  # the doubt about weapons whose kind is guessed

    def is_its_sheet(self, words: Iterable[str]) -> bool:
        """Whether headings, in their plain spelling, are those of this game's ships."""
        return False

    def field_by_cells(self, word: str, cells: Sequence[Any], others: set[str]) -> str | None:
        """What a heading that could mean two things means here. `others` are the other columns' fields."""

    def parts(self, field: str, cell: object) -> dict[str, str]:
        """The fields in a cell of a ship's column, if it holds several."""
        return {}

    def guesses(self, weapon: Mapping[str, Any]) -> dict[str, Any]:
        """Fields for a weapon whose row does not give them."""
        return {}
