"""Show a refusal in a notebook as its one sentence. `%tb` still gives the traceback."""

import dis
from types import TracebackType
from typing import Any

from IPython.core.getipython import get_ipython

_KINDS = (ValueError, TypeError, LookupError, AttributeError)


def _is_ours(trace: TracebackType) -> bool:
    """Whether voidnb's own `raise` made the error. Any other is a bug, and keeps its traceback."""
    while trace.tb_next:
        trace = trace.tb_next
    frame = trace.tb_frame
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return package == "voidnb" and dis.opname[frame.f_code.co_code[trace.tb_lasti]] == "RAISE_VARARGS"


def _show(shell: Any, kind: type, error: Any, trace: TracebackType, tb_offset: int | None = None) -> None:
    if not _is_ours(trace):
        shell.showtraceback((kind, error, trace), tb_offset=tb_offset)
        return
    sentence = str(error.args[0] if isinstance(error, KeyError) and error.args else error)
    error._render_traceback_ = lambda: [sentence]  # IPython's documented hook
    shell.showtraceback((kind, error, trace))
    del error._render_traceback_


def shorten_refusals() -> None:
    shell = get_ipython()  # type: ignore[no-untyped-call, unused-ignore]
    # IPython holds one such handler, and a user's own comes first.
    if shell is not None and not shell.custom_exceptions:
        shell.set_custom_exc(_KINDS, _show)  # type: ignore[no-untyped-call, unused-ignore]
