"""Running a notebook's cell without IPython. All that it shows becomes one screen."""

import ast
import io
from contextlib import redirect_stdout
from contextvars import ContextVar
from typing import Any, Generic, TypeVar

from voidnb.display import Bundle
from voidnb.screens.base import Child, Node, Screen, box, column, html, note

S = TypeVar("S", bound=Screen)

LIVE = "application/vnd.voidnb.screen"
NOT_HERE = "This part needs {}, which a web page does not have. Open the notebook in JupyterLab to run it."


class ScreenWidget(Generic[S]):
    """Shows a screen as a cell's output, as the notebook's widget of this name does."""

    def __init__(self, screen: S) -> None:
        self.screen = screen

    def close(self) -> None:
        self.screen.close()

    def __repr__(self) -> str:
        return self.screen.summary()

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return {LIVE: self.screen}


class Output(Screen):
    def __init__(self) -> None:
        self.parts: list[Child] = []
        self.printed = io.StringIO()
        self.problem: Node | None = None

    def add(self, part: Child = None) -> None:
        """Put a part after whatever has been printed so far."""
        self.parts += filter(None, [_as_typed(self.printed.getvalue()), part])
        self.printed.seek(0)
        self.printed.truncate()

    def describe(self) -> Node:
        return column(*self.parts, self.problem)


_running: ContextVar[Output] = ContextVar("running")


def _as_typed(words: str) -> Node | None:
    return box(words.rstrip(), classes="printed") if words.strip() else None


def _bundle(value: Any) -> Bundle:
    """What IPython would make of a value, of the kinds that a page can show."""
    if not isinstance(value, type):
        if hasattr(value, "_repr_mimebundle_"):
            return dict(value._repr_mimebundle_())
        for kind in "html", "markdown":
            if hasattr(value, method := f"_repr_{kind}_"):
                return {f"text/{kind}": getattr(value, method)()}
    return {"text/plain": repr(value)}


def _part(bundle: Bundle) -> Child:
    if isinstance(screen := bundle.get(LIVE), Screen):
        return screen
    if markup := bundle.get("text/html"):
        return html(markup, "shown")
    if source := bundle.get("text/markdown"):
        import mistune

        return html(str(mistune.create_markdown(plugins=["table"])(source)), "shown quoted")
    return _as_typed(bundle.get("text/plain", ""))


def display(*values: Any, raw: bool = False) -> None:
    """Add values to the output of the cell that is running, or if `raw` their bundles."""
    for value in values:
        if not raw and not isinstance(value, type) and hasattr(value, "_ipython_display_"):
            value._ipython_display_()
        else:
            _running.get().add(_part(value if raw else _bundle(value)))


def _execute(source: str, names: dict[str, Any]) -> None:
    cell = ast.parse(source, "this cell")
    last = cell.body[-1] if cell.body and not source.rstrip().endswith(";") else None
    if isinstance(last, ast.Expr):
        cell.body.pop()
    exec(compile(cell, "this cell", "exec"), names)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), "this cell", "eval"), names)
        if value is not None:
            display(value)


def run_cell(source: str, names: dict[str, Any]) -> Output:
    """Run a cell among the `names` that earlier ones left. If it fails, its output's `problem` says why."""
    output = Output()
    token = _running.set(output)
    try:
        with redirect_stdout(output.printed):
            _execute(source, names)
    except ModuleNotFoundError as error:
        output.problem = note(NOT_HERE.format(error.name))
    except Exception as error:
        output.problem = note(
            f"This part could not run in a web page. {type(error).__name__}: {error}", "bad"
        )
    finally:
        _running.reset(token)
    output.add()
    return output
