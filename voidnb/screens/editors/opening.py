"""The scenario editor's Open…: a file, an upload, a stock scenario, or unsaved work."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voidnb.files.catalogue import scenario, scenarios
from voidnb.files.void import loads
from voidnb.screens.base import Node, button, choice, column, entry, row, text, upload

from .scenario_file import SUFFIX
from .unsaved import when

if TYPE_CHECKING:
    from .scenario import ScenarioEditor


def files_here() -> list[str]:
    return [path.name for path in sorted(Path().glob(f"*{SUFFIX}"))]


class OpenForm:
    def __init__(self, editor: "ScenarioEditor") -> None:
        self._editor, self._typed = editor, ""
        self._unsaved = []
        for copy in editor.other_copies():
            with suppress(OSError):
                self._unsaved.append((f"{editor.title_in(copy) or 'Untitled'}, {when(copy)}", copy))

    def describe(self) -> Node:
        editor, stock = self._editor, [(title, name) for name, title in scenarios().items()]

        def menu(label: str, options: list[Any], load: Callable[[Any], object]) -> Node | None:
            return (
                choice(label, options, None, partial(self._take, load), blank="choose…") if options else None
            )

        return column(
            row(
                text("Open a scenario", "editor-title grow"),
                button("Close", editor.layout.toggle_opening, "small", shortcut="Escape"),
            ),
            text("It takes the place of this one, which Undo brings back.", "editor-aside"),
            menu("In this folder", files_here(), editor.load),
            row(
                entry(
                    "Elsewhere",
                    self._typed,
                    partial(setattr, self, "_typed"),
                    "grow",
                    enter=self._open,
                    placeholder="campaign/ambush.void",
                ),
                button("Open", self._open),
                classes="nowrap",
            ),
            menu("Stock scenario", stock, lambda name: editor.load(scenario(name))),
            menu("Unsaved work", self._unsaved, editor.bring_back),
            upload(
                "Upload a scenario",
                SUFFIX,
                lambda data, name: self._take(editor.load, loads(data, name)),
                "start",
            ),
            classes="narrow",
        )

    def _open(self) -> None:
        if not self._typed.strip():
            raise ValueError("Type the file's name first, or upload it.")
        self._take(self._editor.load, self._typed.strip())

    def _take(self, load: Callable[[Any], object], source: object) -> None:
        load(source)
        self._editor.layout.toggle_opening()
