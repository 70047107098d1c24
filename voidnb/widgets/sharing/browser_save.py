"""Under Voilà a reload ends the kernel, and the server is shared. So a battle is kept in its browser."""

import hashlib
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast
from weakref import WeakKeyDictionary

import traitlets

from voidnb.api import Battle
from voidnb.files.void import loads, scenario_text
from voidnb.files.void.journal import Journal
from voidnb.widgets.base.scripted import SturdyWidget, script

_resumed_from: WeakKeyDictionary[Battle, str] = WeakKeyDictionary()


class BrowserSave(SturdyWidget):
    """Keeps a battle in the browser, and on a later visit offers it back by calling `on_resume` with it."""

    _esm = script(__package__, "browser_save.js")
    _css = Path(__file__).with_name("sharing.css").read_text(encoding="utf-8")

    scenario = traitlets.Unicode().tag(sync=True)
    slot = traitlets.Unicode().tag(sync=True)
    offering = traitlets.Bool().tag(sync=True)

    def __init__(self, battle: Battle, on_resume: Callable[[Battle], object]) -> None:
        opening = Battle.from_position(battle.position_at(0), title=battle.title, briefing=battle.briefing)
        fingerprint = f"{sorted(battle.captains)}{scenario_text(opening)}"
        super().__init__(
            scenario=hashlib.sha256(fingerprint.encode()).hexdigest(),
            slot=_resumed_from.get(battle) or secrets.token_hex(8),
            offering=battle not in _resumed_from,
        )
        self._battle, self._on_resume = battle, on_resume
        self._first_step = 0 if battle in _resumed_from else len(battle.steps)
        self._journal: Journal | None = None
        self._stop_watching = battle.watch(self._keep)
        self.on_msg(self._hear)

    def _is_played(self) -> bool:
        """Whether a person has acted. What the computer does as the page opens is not worth keeping."""
        battle = self._battle
        flown = {unit.name for unit in battle if unit.side in battle.captains}
        return any(step.ship not in flown for step in battle.steps[self._first_step :])

    def _keep(self) -> None:
        summary = f"Round {self._battle.round}"
        if self._journal is not None:
            self.send({"more": self._journal.more(), "summary": summary})
        elif self._is_played():
            self._journal = Journal(self._battle)
            self.send({"whole": self._journal.whole(), "summary": summary})

    def _hear(self, _: object, message: dict[str, Any], buffers: object) -> None:
        if "resume" not in message:
            self._journal = None  # a new view holds nothing yet
            self._keep()
            return
        try:
            battle = cast(Battle, loads(message["resume"]))
        except ValueError as error:
            self.send({"problem": f"The battle kept in this browser could not be opened. {error}"})
        else:
            _resumed_from[battle] = message["slot"]
            self._on_resume(battle)

    def close(self) -> None:
        if self.comm is not None:
            self._stop_watching()
            self.layout.close()
        super().close()

    def __repr__(self) -> str:
        return "BrowserSave"
