"""The Jupyter server's half of the extension: the course, its progress, and the tabs' front end."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from jupyter_server.base.handlers import APIHandler, FileFindHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado import web

from voidnb.course import game_taught_in, progress
from voidnb.course.contents import FIRST_LESSON, lessons, standing, visit
from voidnb.files.shipped import PACKAGE
from voidnb.plots.cards import mark_terms

from . import course


class _About(msgspec.Struct):
    folder: str = ""  # the course's, from the server's root
    lesson: str = FIRST_LESSON
    html: str = ""


def _contents(root: Path, _: _About) -> object:
    """Asked as the page loads, before any lesson is opened, which is the time to renew them."""
    if folder := course.course_under(root):
        with suppress(OSError, ValueError):  # lessons in a read-only folder can still be taken
            course.copy_lessons(folder)
    return list(lessons().values())


def _folder(root: Path, _: _About) -> object:
    return "/".join(course.open_course(root).relative_to(root).parts)


def _restore(root: Path, about: _About) -> object:
    folder = Path(os.path.normpath(root / about.folder))
    if not folder.is_relative_to(root):
        raise ValueError("That lesson is outside the folder that JupyterLab was started in.")
    kept = course.restore(folder, about.lesson)
    return kept and kept.name


def _visit(_: Path, about: _About) -> None:
    with progress.changing() as mine:
        visit(mine, about.lesson)


def _finish(_: Path, about: _About) -> None:
    with progress.changing() as mine:
        mine.finish(about.lesson)


_QUESTIONS: dict[str, Callable[[Path, _About], object]] = {
    "contents": _contents,
    "folder": _folder,
    "root": lambda root, _: str(root),
    "restore": _restore,
    "standing": lambda *_: standing(progress.load()),
    "visit": _visit,
    "finish": _finish,
    "terms": lambda _, about: mark_terms(about.html, game_taught_in(about.lesson)),
    "start-again": lambda *_: progress.start_again(),
}


class CourseHandler(APIHandler):
    @web.authenticated
    def post(self, question: str) -> None:
        try:
            about = msgspec.json.decode(self.request.body, type=_About)
            if about.lesson not in lessons():
                raise ValueError("The course has no such lesson. Reload this page.")
            answer = _QUESTIONS[question](Path(self.contents_manager.root_dir), about)
        except (OSError, ValueError, msgspec.DecodeError) as error:
            raise web.HTTPError(400, "%s", error) from None
        self.finish(msgspec.json.encode(answer))


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    base = url_path_join(server.base_url, "voidnb")
    static = {"path": str(PACKAGE / "static"), "no_cache_paths": ["/"]}  # checked each time, for upgrades
    handlers = [
        (f"{base}/({'|'.join(_QUESTIONS)})", CourseHandler),
        (rf"{base}/static/(screen\.js)", FileFindHandler, static),
    ]
    server.web_app.add_handlers(".*$", handlers)  # type: ignore[no-untyped-call, unused-ignore]
