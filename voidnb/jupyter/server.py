"""The Jupyter server's half of the extension: the two questions that the browser cannot answer alone."""

from pathlib import Path

import msgspec
from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado import web

from .course import compare_with_shipped, first_lesson_under


class _OpenNotebook(msgspec.Struct):
    name: str
    code: list[str]


class CourseHandler(APIHandler):
    """Where is the first lesson?"""

    @web.authenticated
    def post(self) -> None:
        root = Path(self.contents_manager.root_dir)
        try:
            lesson = first_lesson_under(root)
        except (OSError, ValueError) as error:
            said = "The lessons could not be copied. Start JupyterLab in a folder that you can write to."
            raise web.HTTPError(500, "%s", f"{said} {error}") from error
        self.finish({"path": lesson.relative_to(root).as_posix()})


class LessonHandler(APIHandler):
    """Is this notebook a lesson that is safe to run unasked?"""

    @web.authenticated
    def post(self) -> None:
        try:
            notebook = msgspec.json.decode(self.request.body, type=_OpenNotebook)
        except msgspec.DecodeError as error:
            raise web.HTTPError(400, "%s", error) from error
        self.finish(compare_with_shipped(notebook.name, notebook.code))


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    base = url_path_join(server.base_url, "voidnb")
    handlers = [(f"{base}/course", CourseHandler), (f"{base}/lesson", LessonHandler)]
    server.web_app.add_handlers(".*$", handlers)  # type: ignore[no-untyped-call, unused-ignore]
