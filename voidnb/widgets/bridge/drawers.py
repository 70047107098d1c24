"""What lies under the bridge until it is wanted: cards, the log, comparisons and sharing."""

from collections.abc import Callable
from typing import Any

from voidnb.battle.battle import Battle
from voidnb.battle.table import Table
from voidnb.files.rosters import roster_bytes
from voidnb.files.saves import file_name
from voidnb.plots import cards
from voidnb.plots.handout import handout_html
from voidnb.plots.odds import comparison_figure, table_html
from voidnb.plots.style import side_colours
from voidnb.rules.clauses import clauses
from voidnb.rules.orders import Order

from ..base.elements import Button, Buttons, Column, Html, Row, Select, Toggle, show
from ..base.figure_view import FigureView
from ..base.glue import Glue
from ..base.live import Live
from ..instruments.behind import battle_behind
from ..instruments.news import Log
from ..sharing import SharePanel
from .players_screen import PlayersScreen

MOST_CARDS = 12


class Cards(Live):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._page = Select("Units", self.guard(self.redraw), "vn-narrow")
        self._cards = Html()
        self.children = (self._page, self._cards)
        if isinstance(table, Battle):
            keep = "As they stand, with their Wounds, to bring into the next scenario"
            self.children += (
                Button("Download as a roster", self.guard(self._download), "vn-download vn-start", keep),
            )

    def _download(self) -> None:
        battle = battle_behind(self.table)
        name = file_name(battle).removesuffix(".void") + ".csv"
        Glue.shared().download(name, roster_bytes(battle, ".csv").decode())

    def redraw(self) -> None:
        table = self.table
        units, colours = list(table), side_colours(table)
        starts = range(0, len(units), MOST_CARDS)
        self._page.offer((f"{units[n].name} to {units[n : n + MOST_CARDS][-1].name}", n) for n in starts)
        show(self._page, len(starts) > 1)
        shown = units[self._page.chosen or 0 :][:MOST_CARDS]
        drawn = (cards.card(unit, colours[unit.side], unit.name == table.position.active) for unit in shown)
        self._cards.value = f'<div class="vn-cards">{"".join(drawn)}</div>'


class Comparing(Live):
    """Orders that were set aside with Compare. They last until the battle moves on."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.rows: list[list[Order]] = []
        self._for: tuple[object, str | None] = table.position, None
        self._table, self._chart, self._buttons = Html(), FigureView(), Buttons()
        self.children = (self._table, self._buttons, self._chart)

    def add(self, order: Order, by: str | None) -> None:
        if self._for != (self.table.position, by):
            self.rows, self._for = [], (self.table.position, by)
        self._show([*self.rows, [order]])

    def _show(self, rows: list[list[Order]]) -> None:
        if rows:
            compared = self.table.compare(*(row if row[1:] else row[0] for row in rows), by=self._for[1])
            self._table.value = table_html(compared.cells(), compared.note)
            self._chart.show(comparison_figure(compared), repr(compared))
        if len(rows) < 2:
            hint = cards.note_html("Set up another order above, and press Compare to put it beside these.")
            self._table.value = self._table.value + hint if rows else hint.replace("another", "an")
        self.rows = rows
        show(self._chart, rows)
        join = (
            "Give the last two one after the other",
            self.guard(lambda: self._show([*rows[:-2], rows[-2] + rows[-1]])),
        )
        self._buttons.offer(
            [join] * (len(rows) > 1) + [("Clear", self.guard(lambda: self._show([])))] * bool(rows)
        )

    def redraw(self) -> None:
        if self._for[0] is not self.table.position or not self.rows:
            self._show([])


class Rules(Live):
    """Any clause, with the origin of each part. It turns to the order that is chosen."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.clause, self._text = Select("Rule", self.guard(self.redraw), "vn-narrow"), Html()
        self.clause.offer((f"{code} {each.title}", code) for code, each in clauses().items())
        self.children = (self.clause, self._text)

    def redraw(self) -> None:
        self._text.value = cards.clause_html(self.clause.chosen)


class Sharing(Live):
    def __init__(self, table: Table) -> None:
        super().__init__(table, "vn-narrow")
        self.side = Select("Handout for")
        download = Button("Download handout", self.guard(self._download), "vn-download")
        about = Html("A handout is one web page that replays the battle as that side saw it.", "vn-aside")
        self.children = (Row(self.side, download), about, self.alert, SharePanel(battle_behind(table)))

    def redraw(self) -> None:
        self.side.offer([*((side, side) for side in self.table.sides), ("The GM, with every secret", "")])

    def _download(self) -> None:
        battle, side = battle_behind(self.table), self.side.chosen
        name = file_name(battle).removesuffix(".void") + ".html"
        Glue.shared().download(name, handout_html(battle.view(side) if side else battle))


class Notes(Live):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.children = (Html(),)

    def redraw(self) -> None:
        self.children[0].value = cards.paragraphs(battle_behind(self.table).notes)


FOR_ALL: dict[str, Callable[[Table], Live]] = {
    "Ships": Cards,
    "Log": Log,
    "Rules": Rules,
    "Comparison": Comparing,
}
FOR_THE_GM: dict[str, Callable[[Table], Live]] = {
    "GM's notes": Notes,
    "Players' screen": PlayersScreen,
    "Share": Sharing,
}


class Drawers(Live):
    """One is open at a time, and only that one is redrawn."""

    def __init__(self, table: Table) -> None:
        super().__init__(table, "vn-drawers")
        self.tabs = Toggle("", self.guard(self.redraw), "vn-tabs")
        self.opened: dict[str, Any] = {}
        self._body = Column()
        self._of, self._clause = table, ""
        self.children = (self.tabs, self._body)

    def redraw(self) -> None:
        table = self.table
        if table is not self._of:
            self._of, self.opened = table, {}
            self._body.fill()
        makers = FOR_ALL | (FOR_THE_GM if isinstance(table, Battle) else {})
        names = [name for name in makers if makers[name] is not Notes or battle_behind(table).notes]
        chosen = self.tabs.chosen if self.tabs.chosen in names else None
        self.tabs.offer(
            [(name, name) for name in names] + [("✕ Close", "")] * bool(chosen), chosen, blank=True
        )
        if chosen and chosen not in self.opened:
            self.opened[chosen] = self.lead(makers[chosen](table))
            self._body.children += (self.opened[chosen],)
        for name, drawer in self.opened.items():
            if isinstance(drawer, PlayersScreen):
                drawer.set_aside(name != chosen)
            else:
                show(drawer, name == chosen)
        if chosen == "Rules":
            self.opened[chosen].clause.chosen = self._clause
        if chosen:
            self.opened[chosen].redraw()

    def turn_to(self, clause: str) -> None:
        """Keep the rules open at the clause of the order on the controls."""
        if clause != self._clause and clause in clauses():
            self._clause = clause
            if self.tabs.chosen == "Rules":
                self.redraw()

    def compare(self, order: Order, by: str | None) -> None:
        self.tabs.chosen = "Comparison"
        self.redraw()
        self.opened["Comparison"].add(order, by)
