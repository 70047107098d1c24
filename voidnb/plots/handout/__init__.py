"""One web page of a battle, which works offline, on a phone and on paper."""

from .page import export, handout_html, write_page

__all__ = ["export", "handout_html", "write_page"]
