"""Leaving a lesson's file in the GM's folder."""

from collections.abc import Callable
from html import escape
from pathlib import Path
from urllib.parse import quote

from voidnb.course.gm_folder import NAME, my_folder, write_afresh
from voidnb.hosts.output import display


def keep(name: str, write: Callable[[Path], object], once: bool = False) -> Path:
    """Have `write` make a file, and show a link to it. One that is made `once` is the GM's to fill in."""
    path = my_folder() / name
    if not (once and path.exists()):
        path = write_afresh(name, write)
    link = f'<a href="{quote(path.as_posix())}">{escape(path.name)}</a>'
    told = f"{{}} is in your {NAME} folder."
    display({"text/plain": told.format(path.name), "text/html": told.format(link)}, raw=True)  # type: ignore[no-untyped-call]
    return path
