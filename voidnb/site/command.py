"""`voidnb site`: what to publish, and asking before a notebook goes."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from voidnb.battle.battle import BaseBattle
from voidnb.battle.words import count
from voidnb.files import saves, sharing
from voidnb.files.disk import read_bytes

from . import folder, menus, notebooks
from .build import Site


def _options(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="voidnb site",
        description="Write the players' course and the stock scenarios as a site for any static host.",
    )
    add = parser.add_argument
    add("folder", type=Path, help="the folder to write")
    add("files", type=Path, nargs="*", metavar="file", help="a .void file or a notebook to publish as well")
    add(
        "--side",
        action="append",
        default=[],
        help="the side that players fly; give one, or one for each scenario",
    )
    add(
        "--hidden", choices=sharing.HIDDEN_CHOICES, help="whether hidden units go in; needed if there are any"
    )
    add(
        "--runtime",
        type=Path,
        metavar="DIR",
        help="copy Pyodide from here, so that the site needs no other host",
    )
    add("--yes", action="store_true", help="publish the notebooks without asking")
    return parser.parse_intermixed_args(arguments)


def _check_names(site: Path, files: list[Path]) -> None:
    if site.suffix.lower() in (".void", ".ipynb") or site.is_file():
        raise ValueError(f"{str(site)!r} is not a folder. Name the site's folder first, and then its files.")
    seen = set()
    for file in files:
        if file.suffix.lower() not in (".void", ".ipynb"):
            raise ValueError(
                f"{file.name} is neither a scenario (.void) nor a notebook (.ipynb). Leave it out."
            )
        if file.name.casefold() in seen:
            raise ValueError(f"two files are named {file.name}, and would have one page. Rename one.")
        if file.resolve().is_relative_to(site.resolve()):
            raise ValueError(
                f"{file.name} is inside the site's folder, and would be published whole. Move it out."
            )
        seen.add(file.name.casefold())


def _battles(files: list[Path], options: argparse.Namespace) -> dict[str, BaseBattle]:
    loaded = {file.name: saves.load(file) for file in files}
    sides = options.side * len(files) if len(options.side) == 1 else options.side
    if not files and (options.side or options.hidden):
        raise ValueError("--side and --hidden are for a scenario, and take nothing out of a notebook.")
    if len(sides) != len(files):
        choices = "; ".join(f"{name} has {', '.join(each.sides)}" for name, each in loaded.items())
        raise ValueError(
            f"say which side the players fly: give one --side, or one for each scenario. {choices}."
        )
    shared = {}
    for (name, battle), side in zip(loaded.items(), sides, strict=True):
        try:
            shared[name] = sharing.for_players(battle, side, options.hidden)
        except ValueError as refusal:
            raise ValueError(f"{name}: {refusal}") from None
    return shared


def _agree_to(named: dict[str, Any], agreed: bool) -> None:
    print("A notebook is published whole. Anyone who finds the site could read all of this:")
    for name, notebook in named.items():
        code = [cell for cell in notebook.cells if cell.cell_type == "code"]
        texts = sum(cell.cell_type == "markdown" for cell in notebook.cells)
        outputs = count(sum(len(cell.outputs) for cell in code), "saved output")
        print(f"  {name}: {count(texts, 'cell')} of text, {count(len(code), 'cell')} of code and {outputs}")
    print("That includes any notes, hidden ships and seeds that are written or shown in them.")
    with suppress(EOFError):
        agreed = agreed or input("Publish them? [y/N] ").strip().casefold() in ("y", "yes")
    if not agreed:
        raise ValueError("nothing was written. Leave the notebooks out, or agree with y or --yes.")


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"\rLesson {done} of {total}", end="\n" * (done == total), file=sys.stderr, flush=True)


def main(arguments: list[str]) -> None:
    options = _options(arguments)
    root, files = options.folder.expanduser(), [file.expanduser() for file in options.files]
    _check_names(root, files)
    battles = _battles([file for file in files if file.suffix.lower() == ".void"], options)
    named = {
        file.name: notebooks.read(read_bytes(file, notebooks.LARGEST), file.name)
        for file in files
        if file.name not in battles
    }
    site = Site(options.runtime and options.runtime.expanduser())
    if named:
        _agree_to(named, options.yes)
    folder.write(root, site.files(battles, named, _show_progress))
    print(f"Wrote the site in {root}. Upload all of it to any static host; it starts at {menus.HOME}.")
    if battles:
        print(sharing.WHAT_PLAYERS_GET)
