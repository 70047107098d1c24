"""Learn and run voidship combat in JupyterLab. Start with `scenario("duel")`."""

import ast
import sys
from importlib import import_module
from pathlib import Path

from . import api  # noqa: F401 (it registers the public classes and displays, which every layer relies on)
from .rules.errors import remedy

# Each name loads its layer, and the libraries behind it, on first use.
_MODULES = {
    alias.name: line.module
    for line in ast.parse(Path(__file__).with_suffix(".pyi").read_bytes()).body
    if isinstance(line, ast.ImportFrom)
    for alias in line.names
}
__all__ = sorted(_MODULES)

if "IPython" in sys.modules:
    import_module(".jupyter.refusals", __name__).shorten_refusals()


def __getattr__(name: str) -> object:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name not in _MODULES:
        raise AttributeError(f"voidnb has no {name!r}. {remedy(name, __all__)}")
    value = globals()[name] = getattr(import_module(f".{_MODULES[name]}", __name__), name)
    return value


def __dir__() -> list[str]:
    return list(__all__)
