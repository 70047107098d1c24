"""A Binder folder: a scenario and all that Binder needs to run it, ready to upload as a repository."""

import json
import os
import string
from pathlib import Path

from msgspec import Struct

from voidnb.battle.battle import BaseBattle
from voidnb.files.disk import FilePath, is_file, make_folder, replace_file
from voidnb.files.void import scenario_text

from .git import checkout_root
from .repository import HUB, LINK_PAGE, Repository, remote_of
from .wheel import repack

PLAY_PAGE = "play.ipynb"
_SCENARIO = "scenario.void"
_URL_PATH = f"voila/render/{PLAY_PAGE}"
_MARKUP = set(string.punctuation) - set(",;?'\"/%")

UPLOAD_STEPS = (
    "On the page of a public GitHub repository, choose Add file, then Upload files. A new one calls this "
    "“uploading an existing file”.",
    "Open the folder, select everything inside it, and drag that onto the page. Do not use “choose your "
    "files”, which leaves out the binder folder.",
    "Commit, and check that the repository's top page lists both binder and play.ipynb.",
)


class FolderInUse(ValueError):
    """Making the folder would replace files that somebody may want."""


class SharedFolder(Struct, frozen=True):
    """A folder that has been written, and the link that will run it once it is uploaded."""

    path: Path
    link: str | None

    def __fspath__(self) -> str:
        return os.fspath(self.path)

    def __repr__(self) -> str:
        if self.link:
            last = f"Then send your players this link:\n{self.link}"
        else:
            last = "Then make it again with the repository's address, to get the link and the README's badge."
        return "\n".join([f"Made the folder {self.path.name}.", *UPLOAD_STEPS, last])


def folder(
    shared: BaseBattle, path: FilePath, repository: str | None = None, overwrite: bool = False
) -> SharedFolder:
    """Write a folder that Binder can build, which opens a battle made by `for_players`.

    `repository` is the address that it will be uploaded to; by default, the folder's own git remote.
    A file that is there already, and differs, is replaced only with `overwrite`.
    """
    root, side = Path(path).expanduser(), str(shared.players)
    if is_file(root):
        raise ValueError(f"{os.fspath(path)!r} is a file. Give the name of a folder.")
    home = Repository.parse(repository) if repository else _own_remote(root)
    link = home.link(_URL_PATH) if home else None
    wheel_name, wheel = repack()
    files = {
        _SCENARIO: scenario_text(shared).encode(),
        PLAY_PAGE: page_notebook(shared.title, "play", _SCENARIO, side),
        "README.md": _readme(shared, side, link),
        LINK_PAGE: page_notebook("", "play_link"),
        "binder/runtime.txt": b"python-3.12\n",
        # Written from the top of the repository, the path makes repo2docker copy the wheel before pip runs.
        "binder/requirements.txt": f"./binder/{wheel_name}\nvoila>=0.5.8\n".encode(),
        f"binder/{wheel_name}": wheel,
    }
    # The README that we wrote before the address was known is ours to replace.
    ours = {"README.md": _readme(shared, side, None)}
    in_the_way = [
        name
        for name, content in files.items()
        if is_file(root / name) and (root / name).read_bytes() not in (content, ours.get(name))
    ]
    if in_the_way and not overwrite:
        raise FolderInUse(
            f"{os.fspath(path)!r} already has a different {', '.join(in_the_way)}. "
            "Choose another folder, or ask to overwrite."
        )
    make_folder(root / "binder")
    for name, content in files.items():
        replace_file(root / name, content)
    return SharedFolder(root.resolve(), link)


def _own_remote(root: Path) -> Repository | None:
    # Binder builds only the top of a repository, so the remote of a checkout further up is no use.
    top = checkout_root(root)
    return remote_of(root) if top and top.samefile(root) else None


def page_notebook(title: str, page: str, *arguments: str) -> bytes:
    """A notebook whose one cell shows a page from `voidnb.jupyter.pages`."""
    # nbformat could write this, but takes a second to import.
    source = f"from voidnb.jupyter import pages\n\npages.{page}({', '.join(map(repr, arguments))})"
    cell: dict[str, object] = {
        "cell_type": "code",
        "execution_count": None,
        "id": "page",
        "metadata": {},
        "outputs": [],
        "source": source.splitlines(keepends=True),
    }
    notebook = {
        "cells": [cell],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
            "title": title or "voidnb",
            "voila": {"template": "voidnb"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return f"{json.dumps(notebook, indent=1)}\n".encode()


def _literal(words: str) -> str:
    """Markdown that shows these words as they are."""
    lines = ("".join("\\" * (c in _MARKUP) + c for c in line.strip()) for line in words.splitlines())
    return "\n".join(lines)


def _readme(battle: BaseBattle, side: str, link: str | None) -> bytes:
    if link:
        launch = f"[![Launch on Binder]({HUB}badge_logo.svg)]({link})\n\nClick the badge to play."
    else:
        launch = (
            f"To play, open <{HUB}>, give it this repository's address, choose **URL** in place of "
            f"**File**, enter `{_URL_PATH}` and launch."
        )
    paragraphs = [
        f"# {_literal(' '.join(battle.title.split())) or 'A voidship battle'}",
        f"{launch} There is nothing to install, but Binder can take some minutes to start.",
        _literal(battle.briefing),
        f"You fly {_literal(side)}, and the computer flies the rest. Each player gets their own copy. "
        "Binder forgets everything when it stops, so use **Download** to keep your battle.",
        f"`{_SCENARIO}` holds the enemy's statistics. Reading it will spoil the fight.",
        "Made with voidnb, an unofficial fan tool.",
    ]
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode()
