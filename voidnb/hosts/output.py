"""How a cell's code shows a screen, under whichever host is running the cell."""

from typing import TYPE_CHECKING

from voidnb.display import in_a_page

if TYPE_CHECKING or not in_a_page():
    from IPython.display import display

    from .notebook import S, ScreenWidget
else:
    from .page.cells import S, ScreenWidget, display

__all__ = ["S", "ScreenWidget", "display"]
