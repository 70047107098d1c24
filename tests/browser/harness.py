"""Drive real JupyterLab, Notebook 7 or Voilà in the system's Chromium.

The fixtures in conftest.py are built on this. A script can use it too:

    with session(folder, theme="dark") as tab:
        tab.run("import voidnb as vn", 'vn.scenario("duel")')
        tab.page.get_by_role("button", name="End Turn").click()
        tab.screenshot("bridge.png")
"""

import contextlib
import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote

import nbformat
from playwright.sync_api import sync_playwright

from tests.ports import free_port

PATIENCE = 180  # seconds; a loaded machine is slow to start a kernel
NO_CHROMIUM = "no Chromium: put chromium or google-chrome on PATH, or set VOIDNB_CHROMIUM to its path"

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
_MODULES = {"lab": "jupyterlab", "notebook": "notebook", "voila": "voila"}
_NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def find_chromium():
    """The path of the browser, or None."""
    names = [os.environ["VOIDNB_CHROMIUM"]] if "VOIDNB_CHROMIUM" in os.environ else _CHROMIUM_NAMES
    return next(filter(None, map(shutil.which, names)), None)


@contextlib.contextmanager
def chromium():
    path = find_chromium()
    if path is None:
        raise RuntimeError(NO_CHROMIUM)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET_CHROMIUM)
        try:
            yield browser
        finally:
            browser.close()


def write_notebook(path, *sources):
    """Write a notebook with one code cell for each source. A source may also be an nbformat cell."""
    cells = [nbformat.v4.new_code_cell(each) if isinstance(each, str) else each for each in sources]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "voila": {"template": "voidnb"}}
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), path)
    return Path(path)


def wait_until(condition, what, patience=PATIENCE):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.1)
    return value


def _write_json(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value), encoding="utf-8")


class Server:
    """A Jupyter server on loopback that serves `root`, with a home and settings of its own.

    `app` is "lab", "notebook" or "voila". The first two also serve Voilà's pages, under /voila/render/.
    `command` replaces the program that is started; it must accept Jupyter's options.
    """

    def __init__(self, root, app="lab", *, python=sys.executable, command=None, env=None):
        self.root, self.app = Path(root), app
        self.root.mkdir(parents=True, exist_ok=True)
        self.home = Path(tempfile.mkdtemp(prefix="voidnb-home-"))
        self.token = secrets.token_hex(16)
        self.port = free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self._command = [*map(str, command or [python, "-m", _MODULES[app]]), *self._options()]
        self._env = self._environment(python) | (env or {})

    def _options(self):
        if self.app == "voila":
            return ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={self.port}", f"--token={self.token}"]
        return [
            "--no-browser",
            "--allow-root",
            "--ip=127.0.0.1",
            f"--port={self.port}",
            "--ServerApp.port_retries=0",
            f"--IdentityProvider.token={self.token}",
        ]

    def _environment(self, python):
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("JUPYTER", "XDG_", "IPYTHON"))}
        return kept | {
            "HOME": str(self.home),
            "USERPROFILE": str(self.home),
            "JUPYTER_CONFIG_DIR": str(self.home / "config"),
            "JUPYTER_DATA_DIR": str(self.home / "data"),
            "PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}",
        }

    def __enter__(self):
        offline = {
            "expose_app_in_browser": True,
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        }
        _write_json(
            self.home / "config/jupyter_server_config.json",
            {
                "LabApp": offline,
                "JupyterNotebookApp": {"expose_app_in_browser": True},
                "ServerApp": {"jpserver_extensions": {"jupyter_lsp": False}},
            },
        )
        self.setting("@jupyterlab/apputils-extension:notification", fetchNews="false")
        with (self.home / "server.log").open("wb") as log:
            self._process = subprocess.Popen(
                self._command, cwd=self.root, env=self._env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        try:
            wait_until(self._answers, "the server to start")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._process.terminate()
        try:
            self._process.wait(20)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        shutil.rmtree(self.home, ignore_errors=True)

    def _answers(self):
        if self._process.poll() is not None:
            raise RuntimeError(f"the server stopped:\n{self.log}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    @property
    def log(self):
        return (self.home / "server.log").read_text(encoding="utf-8", errors="replace")

    def url(self, path=""):
        """The address of `path`, with the login token."""
        path, mark, fragment = path.partition("#")
        return f"{self.origin}/{path}{'&' if '?' in path else '?'}token={self.token}{mark}{fragment}"

    def setting(self, plugin, **values):
        """Change a JupyterLab user setting, for pages loaded from now on."""
        package, name = plugin.split(":")
        _write_json(self.home / "config/lab/user-settings" / package / f"{name}.jupyterlab-settings", values)

    def api(self, path, method="GET"):
        request = urllib.request.Request(self.url(f"api/{path}"), method=method)
        with _NO_PROXY.open(request, timeout=PATIENCE) as response:
            return json.loads(response.read() or "null")

    def kernels(self):
        return self.api("kernels")

    def stop_kernels(self):
        if self._process.poll() is not None:
            return
        for kind in "sessions", "kernels":
            for each in self.api(kind):
                with contextlib.suppress(HTTPError):  # a page that is closing may have stopped it first
                    self.api(f"{kind}/{each['id']}", "DELETE")


class Tab:
    """One browser profile with one page, which notes its errors and stops requests that leave the server."""

    def __init__(self, browser, server=None, *, theme="light", width=1280, height=900):
        self.server, self.theme = server, theme
        self.errors, self.console_errors, self.outside_requests = [], [], []
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            color_scheme=theme,
            permissions=["clipboard-read", "clipboard-write"],
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        # A pattern is matched in the browser's driver, so the page's own requests never wait for Python.
        ours = f"(?!{re.escape(server.origin)}/)" if server else ""
        self.context.route(re.compile(f"^{ours}https?:"), self._refuse)
        self.context.on("weberror", self._note_error)
        self.context.on(
            "console", lambda line: line.type == "error" and self.console_errors.append(line.text)
        )
        self.page = self.context.new_page()
        self._workspace = secrets.token_hex(4)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()

    def _note_error(self, event):
        text = event.error.stack or str(event.error)
        # Jupyter's own scripts sometimes throw as a page or kernel starts, with or without voidnb.
        frames = re.findall(r"(?m)^\s+at .*:\d+", text)
        if not (frames and all(re.search("/static/(lab|notebook)/", frame) for frame in frames)):
            self.errors.append(text)

    def _refuse(self, route):
        self.outside_requests.append(route.request.url)
        route.abort()

    def assert_clean(self):
        assert not self.errors, f"page errors: {self.errors}"
        assert not self.outside_requests, f"outside requests: {self.outside_requests}"

    def open(self, path="", *, sidebar=False):
        """Open a file under the server's root, or with no path the launcher."""
        if self.server.app == "voila":
            return self.open_voila(path)
        self.server.setting("@jupyterlab/apputils-extension:themes", theme=f"JupyterLab {self.theme.title()}")
        if self.server.app == "notebook":
            route = "notebooks" if str(path).endswith(".ipynb") else "edit" if path else "tree"
        else:
            route = f"lab/workspaces/{self._workspace}" + ("/tree" if path else "")
        self.page.goto(self.server.url(f"{route}/{quote(str(path))}".rstrip("/")))
        if path:  # the workspace first brings back whatever this tab had open before
            opened = "path => window.jupyterapp?.shell.currentWidget?.context?.path === path"
            self.page.wait_for_function(opened, arg=Path(path).as_posix())
        self._wait_for_app(str(path).endswith(".ipynb"))
        if self.server.app == "lab" and not path:
            self.page.locator(".jp-LauncherCard").first.wait_for()
        if self.server.app == "lab" and not sidebar:
            self.page.evaluate("jupyterapp.shell.collapseLeft()")
        return self

    def open_voila(self, path, query=""):
        """Open a notebook as a Voilà page. Wait for what you expect on it with a locator."""
        self.page.goto(
            self.server.url(f"voila/render/{quote(str(path))}?theme={self.theme}&{query}".rstrip("&"))
        )
        return self

    def reload(self):
        """Reload the page of an open notebook, whose kernel goes on."""
        self.page.reload()
        self._wait_for_app(notebook=True)

    def _wait_for_app(self, notebook):
        self.page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        if notebook:
            self.page.wait_for_function(
                """jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel
                    ?.connectionStatus === 'connected'"""
            )
            # The extension marks a notebook until it has decided whether to run it, and has done so.
            self.page.locator(".jp-NotebookPanel[data-voidnb]").first.wait_for(state="detached")

    def command(self, name, **args):
        """Run a JupyterLab command, such as "docmanager:save", and wait for it."""
        self.page.evaluate("async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, args])

    def run(self, *sources, name=None):
        """Write a notebook of these cells, open it and run it."""
        name = name or f"test-{secrets.token_hex(3)}.ipynb"
        write_notebook(self.server.root / name, *sources)
        self.open(name)
        return self if self.server.app == "voila" else self.run_all()

    def run_all(self):
        """Run every cell of the open notebook, and fail if one raises."""
        self.command("notebook:run-all-cells")
        failures = self.page.evaluate(
            """jupyterapp.shell.currentWidget.model.toJSON().cells.flatMap(cell => cell.outputs ?? [])
                .filter(output => output.output_type === 'error')
                .map(output => output.traceback.join('\\n'))"""
        )
        assert not failures, "\n".join(failures)
        return self

    def python(self, code):
        """Run code in the open notebook's kernel, unseen. Returns what it printed, and its value's text."""
        text, failed = self.page.evaluate(
            """async code => {
                const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
                const future = kernel.requestExecute({code, store_history: false});
                let text = '';
                future.onIOPub = ({content}) => {
                    text += content.text ?? content.data?.['text/plain']
                        ?? content.traceback?.join('\\n') ?? '';
                };
                const reply = await future.done;
                return [text, reply.content.status !== 'ok'];
            }""",
            code,
        )
        assert not failed, text
        return text.strip()

    def output(self, index=-1):
        """A locator for the output of a cell of the open notebook, scrolled into view."""
        index = self.page.evaluate(
            """async index => {
                const notebook = jupyterapp.shell.currentWidget.content;
                const cell = notebook.widgets.at(index);
                await notebook.scrollToCell(cell, 'start');
                return cell.node.dataset.windowedListIndex;
            }""",
            index,
        )
        return self.page.locator(
            f".jp-NotebookPanel:not(.lm-mod-hidden) [data-windowed-list-index='{index}'] .jp-Cell-outputArea"
        )

    def screenshot(self, path, locator=None):
        """Save a picture of the window, or of one element."""
        (locator or self.page).screenshot(path=path)
        return Path(path)


@contextlib.contextmanager
def session(root, app="lab", **options):
    """A server, a browser and a Tab in one, for scripts. The options are Tab's."""
    with Server(root, app) as server, chromium() as browser, Tab(browser, server, **options) as tab:
        yield tab
