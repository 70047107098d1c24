"""The Actions tab: a scenario's own actions, each with its form, its rule card and a roller."""

from functools import cached_property, partial

from voidnb.battle.battle import BaseBattle
from voidnb.files import saves
from voidnb.files.void import loads
from voidnb.rules.own_actions import Action
from voidnb.screens.base import Child, Node, button, choice, column, row, say, text, upload
from voidnb.screens.editors.action_trial import ActionTrial
from voidnb.screens.editors.form_layouts import PASS, ROLL
from voidnb.screens.editors.opening import files_here
from voidnb.screens.editors.scenario_file import SUFFIX

from .tab import Tab

INTRO = "Give ships an action of your own: say what it rolls and what it does, then try it."
NEW = Action("New action", role="tech")


class Actions(Tab):
    title, edits = "Actions", (Action,)
    shows_results = True
    _is_copying = False
    _found: tuple[Action, ...] = ()

    @cached_property
    def _trial(self) -> ActionTrial:
        return ActionTrial()

    def describe(self) -> Node:
        editor, name = self.editor, self.editor.action
        listed = [each.name for each in editor.draft.all(Action)]
        return column(
            choice("Chosen", listed, name, editor.select, "bare editor-chosen")
            if name
            else text(INTRO, "editor-aside"),
            row(
                button("New action", partial(self._add, NEW), "small" if name else "primary"),
                button(
                    "Copy from…",
                    self._toggle_copying,
                    "small" * bool(name),
                    pressed=self._is_copying,
                    hint="Another scenario",
                ),
                name and button("Remove", partial(editor.remove, name), "small"),
            ),
            self._is_copying and self._copying(),
            name and editor.form_for(editor.draft[name]),
        )

    def over_map(self) -> Child:
        draft, name = self.editor.draft, self.editor.action
        action = next((each for each in draft.all(Action) if each.name == name), None)
        return action and self._trial.describe(draft, action)

    def _add(self, action: Action) -> None:
        self.editor.add(action)
        self.editor.unfolded |= {ROLL, PASS}

    def _toggle_copying(self) -> None:
        self._is_copying, self._found = not self._is_copying, ()

    def _copying(self) -> Node:
        files = files_here()
        return column(
            bool(files) and choice("In this folder", files, None, self._open, blank="choose…"),
            upload("Upload a scenario", SUFFIX, self._upload, "small start"),
            row(*(button(f"Copy {each.name}", partial(self._copy, each), "small") for each in self._found)),
            classes="item editor-copying",
        )

    def _open(self, name: str) -> None:
        self._list(saves.load(name), name)

    def _upload(self, data: bytes, name: str) -> None:
        self._list(loads(data, name), name)

    def _list(self, battle: BaseBattle, name: str) -> None:
        self._found = battle.position.actions
        if not self._found:
            raise ValueError(f"{name} has no actions of its own. Choose another scenario.")

    def _copy(self, action: Action) -> None:
        draft = self.editor.draft
        ships = [name for name in action.ships if name in draft.position.units]
        here = action.but(ships=ships, sides=[side for side in action.sides if side in draft.sides])
        self._add(here)
        self._toggle_copying()
        if here != action:
            whose = "" if here.ships or here.sides or here.traits else " So every ship has it."
            say(f"Some who had {action.name} are not in this scenario.{whose} See Who has it.")
