"""The drawers that need only a few controls: cards, rules, notes and sharing."""

from voidnb.api import Battle, BattleOrView
from voidnb.files.rosters import roster_bytes
from voidnb.files.saves import file_name
from voidnb.plots import cards
from voidnb.plots.handout import handout_html
from voidnb.plots.style import side_colours
from voidnb.rules.clauses import clauses
from voidnb.widgets.base.elements import Button, Html, Row, Select, show
from voidnb.widgets.base.glue import Glue
from voidnb.widgets.base.live import Live, battle_behind
from voidnb.widgets.sharing import SharePanel

MOST_CARDS = 12


class Cards(Live):
    def __init__(self, table: BattleOrView) -> None:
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


class Rules(Live):
    """Any clause, with the origin of each part. It turns to the order that is chosen."""

    def __init__(self, table: BattleOrView) -> None:
        super().__init__(table)
        self.clause, self._text = Select("Rule", self.guard(self.redraw), "vn-narrow"), Html()
        self.clause.offer((f"{code} {each.title}", code) for code, each in clauses().items())
        self.children = (self.clause, self._text)

    def redraw(self) -> None:
        self._text.value = cards.clause_html(self.clause.chosen)


class Sharing(Live):
    def __init__(self, table: BattleOrView) -> None:
        super().__init__(table, "vn-narrow")
        self.side = Select("Handout for")
        download = Button("Download handout", self.guard(self._download), "vn-download")
        about = Html("A handout is one web page that replays the battle as that side saw it.", "vn-aside")
        self._panel = SharePanel(battle_behind(table))
        self._panel.unfollow()  # packing a link takes time, so it waits for this drawer to be open
        self.children = (Row(self.side, download), about, self.alert, self._panel)

    def redraw(self) -> None:
        self.side.offer([*((side, side) for side in self.table.sides), ("The GM, with every secret", "")])
        self._panel.redraw()

    def _download(self) -> None:
        battle, side = battle_behind(self.table), self.side.chosen
        name = file_name(battle).removesuffix(".void") + ".html"
        Glue.shared().download(name, handout_html(battle.view(side) if side else battle))


class Notes(Live):
    def __init__(self, table: BattleOrView) -> None:
        super().__init__(table)
        self.children = (Html(),)

    def redraw(self) -> None:
        self.children[0].value = cards.paragraphs(battle_behind(self.table).notes)
