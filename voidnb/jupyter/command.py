"""The `voidnb` command."""

import argparse
import importlib.util
import os
import re
import sys
import tempfile
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

import voidnb
from voidnb.course.contents import FIRST_LESSON
from voidnb.files import sharing

from .course import FOLDER_NAME, copy_lessons

_EXAMPLES = """\
examples:
  voidnb                                    open the course
  voidnb ambush.void                        open a scenario or a saved battle
  voidnb --page ambush.void --side Navy     see it as your players will
  voidnb host ambush.void --network         play it together, each on a phone
  voidnb link ambush.void --side Navy       print a player link
  voidnb share ambush.void my-ambush --side Navy
                                            make a folder to upload for Binder
  voidnb site my-site ambush.void --side Navy
                                            write the course, and a scenario, as a web site

`voidnb host --help` says more, and so do site, link and share.
Jupyter's own settings are passed on to it, as in --ServerApp.base_url=/games/
"""
_JUPYTER_SETTING = re.compile(r"--[A-Z]\w*\.\w+=")


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    try:
        if arguments[:1] == ["link"]:
            _link(arguments[1:])
        elif arguments[:1] == ["host"]:
            from .hosting import host  # the screens are slow to import

            host(arguments[1:], _existing)
        elif arguments[:1] == ["share"]:
            _share(arguments[1:])
        elif arguments[:1] == ["site"]:
            from voidnb.site import command  # nbconvert is slow to import

            command.main(arguments[1:])
        else:
            _open(arguments)
    except (ValueError, OSError) as error:
        sys.exit(re.sub(r"hidden='(include|omit)'", r"--hidden \1", f"voidnb: {error}"))


def _open(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="voidnb",
        description="Learn and run voidship combat in JupyterLab.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, help="a .void file or a notebook to open, instead of the first lesson")
    add("--version", action="version", version=f"voidnb {version('voidnb')}")
    add("--folder", type=Path, help=f"where your copy of the lessons is kept (default: ~/{FOLDER_NAME})")
    add("--page", action="store_true", help="open it as a running page with no code or menus (needs Voilà)")
    _add_secrets(parser)
    add("--no-browser", action="store_true", help="print the address instead of opening a browser")
    add("--port", type=int, help="the port to serve on")
    add("--ip", help="the address to serve on (default: this machine only)")
    add("--allow-root", action="store_true", help="let Jupyter run as the root user")
    settings = [each for each in arguments if _JUPYTER_SETTING.match(each)]
    options = parser.parse_args([each for each in arguments if each not in settings])
    settings += [f"--{name}={value}" for name in ("port", "ip") if (value := vars(options)[name]) is not None]
    settings += ["--no-browser"] * options.no_browser + ["--allow-root"] * options.allow_root

    if options.page and importlib.util.find_spec("voila") is None:
        raise ValueError(f"--page needs Voilà. Install it with: {sys.executable} -m pip install voila")
    if (options.side or options.hidden) and not (options.page and _is_scenario(options.file)):
        parser.error("--side and --hidden preview a player's page, so they need --page and a .void file")
    path = _course(options.folder) if options.file is None else _existing(options.file)
    # Lessons link to one another, so the server must see the whole course.
    root = next((folder for folder in path.parents if (folder / FIRST_LESSON).is_file()), path.parent)
    name = quote(path.relative_to(root).as_posix())

    if not options.page:
        _serve(root, f"lab/tree/{name}", settings)
    elif not _is_scenario(path):
        # Not ?template=, as Jupyter prints the address with its own ?token= on the end.
        is_own = options.file is None and options.ip in (None, "127.0.0.1", "localhost")
        settings.insert(0, "--VoilaConfiguration.template=voidnb")
        _serve(root, f"voila/render/{name}", settings, own_course=is_own)
    else:
        with tempfile.TemporaryDirectory(prefix="voidnb-") as temporary:
            root = Path(temporary)
            if options.side or options.hidden:
                voidnb.load(path).share(root, options.side, hidden=options.hidden)
            else:
                (root / sharing.PLAY_PAGE).write_bytes(sharing.page_notebook(path.stem, "run", str(path)))
            _serve(root, f"voila/render/{sharing.PLAY_PAGE}", settings)


def _is_scenario(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == ".void"


def _course(folder: Path | None) -> Path:
    folder = (folder or Path.home() / FOLDER_NAME).expanduser().resolve()
    copied = copy_lessons(folder)
    print(
        f"Your lessons are in {folder}" + (f" (new or renewed: {len(copied)})" if copied else ""), flush=True
    )
    return folder / FIRST_LESSON


def _existing(file: Path) -> Path:
    path = file.expanduser().absolute()
    if path.is_dir():
        raise ValueError(f"{str(file)!r} is a folder. To keep the lessons there, put --folder before it.")
    if not path.is_file():
        raise ValueError(f"there is no file {str(file)!r}. Check its name, or see `voidnb --help`.")
    if path.suffix.lower() not in (".void", ".ipynb"):
        raise ValueError(
            f"{str(file)!r} is neither a scenario (.void) nor a notebook (.ipynb). Name one of those."
        )
    return path.parent.resolve() / path.name


def _without_news(_: object, config: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's offer of news would lie over the Roll button."""
    news = "@jupyterlab/apputils-extension:announcements"
    return config | {"disabledExtensions": [*config.get("disabledExtensions", ()), news]}


def _serve(root: Path, page: str, settings: list[str], own_course: bool = False) -> None:
    from jupyterlab.labapp import LabApp  # slow to import, and --help does not need it
    from traitlets.config import Config

    config = Config()
    if own_course:
        from voidnb.files.autosave.store import ONE_VISITOR

        from .course_page import add_contents

        config.VoilaConfiguration.prelaunch_hook, os.environ[ONE_VISITOR] = add_contents, "1"
    print("Keep this window open while you play. To stop, press Ctrl+C twice.", flush=True)
    arguments = [f"--ServerApp.root_dir={root}", f"--LabApp.default_url=/{page}", *settings]
    hook = {"page_config_hook": _without_news}
    LabApp.initialize_server(arguments, tornado_settings=hook, config=config).start()  # type: ignore[no-untyped-call, unused-ignore]


def _add_secrets(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--side", help="the side that players fly; the computer flies the rest")
    parser.add_argument(
        "--hidden",
        choices=sharing.HIDDEN_CHOICES,
        help="whether hidden units go in (a curious player could unpack them); needed if there are any",
    )


def _link(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="voidnb link",
        description="Print a link that runs a scenario on a site or Binder, or a notebook on Binder.",
    )
    parser.add_argument("file", type=Path, help="a .void file, or a notebook in a published git repository")
    _add_secrets(parser)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--site", help="the address of a published `voidnb site`; remembered for next time")
    where.add_argument("--repository", help="a public repository that has voidnb; remembered for next time")
    options = parser.parse_args(arguments)
    path = _existing(options.file)
    if not _is_scenario(path):
        if options.side or options.hidden or options.repository or options.site:
            parser.error("a notebook's link comes from its git remote, and takes no options")
        print(sharing.notebook_link(path))
        return
    battle = voidnb.load(path)
    print(battle.link(options.side, hidden=options.hidden, repository=options.repository, site=options.site))
    if options.site:
        sharing.remember_site(options.site)
    if options.repository:
        sharing.remember_repository(options.repository)
    print(sharing.WHAT_PLAYERS_GET, file=sys.stderr)


def _share(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="voidnb share", description="Make a folder to upload as a repository, which Binder can then run."
    )
    parser.add_argument("file", type=Path, help="the .void file to share")
    parser.add_argument("folder", type=Path, help="the folder to make")
    _add_secrets(parser)
    parser.add_argument("--repository", help="the address that it will have, for the README's launch badge")
    parser.add_argument(
        "--overwrite", action="store_true", help="replace files of the same names in the folder"
    )
    options = parser.parse_args(arguments)
    shared = sharing.for_players(voidnb.load(_existing(options.file)), options.side, options.hidden)
    made = sharing.folder(shared, options.folder, options.repository, options.overwrite)
    print(f"{made}\n{sharing.WHAT_PLAYERS_GET}")
