"""The kernel's half of extension/src/tab.ts. A tab has a kernel to itself, so there is one page here."""

import os
from pathlib import Path

from comm import get_comm_manager

from voidnb.battle.locking import lock
from voidnb.hosts.comm import serve
from voidnb.screens.pages.gm_page import GmPage

_page: GmPage | None = None


def show(kind: str, path: str, bookmark: str) -> None:
    """Get a "battle" or a "scenario" ready, from a file or new. A later call says where the file is now."""
    global _page
    file = Path(path) if path else None
    with lock:
        if file and file.parent.is_dir():
            os.chdir(file.parent)  # where Save as… and Open… look
        if _page is None:
            _page = page = GmPage(file, edit=kind == "scenario", bookmark=bookmark)
            get_comm_manager().register_target("voidnb", lambda comm, _: serve(page, comm))
        elif file:
            _page.renamed(file)
