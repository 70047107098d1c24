"""Plans as a DataFrame."""

import pandas as pd

from .plans import Plans


def _short(value: float) -> str:
    return f"{round(value, 3) + 0:.10g}"


class PlansFrame(pd.DataFrame):
    """A DataFrame that shows its orders and routes in full, or else the reason that it has none."""

    @property
    def _constructor(self) -> type["PlansFrame"]:
        return PlansFrame

    def __repr__(self) -> str:
        return self.attrs.get("why") or self.to_string(float_format=_short)

    def _repr_html_(self) -> str | None:
        return None if self.attrs.get("why") else self.to_html(float_format=_short, border=0)


def as_frame(plans: Plans) -> pd.DataFrame:
    frame = PlansFrame(plans.rows, columns=plans.columns)
    frame.attrs = {"why": None if plans.rows else plans.why_none}
    if plans.to:
        frame.attrs |= {"to": plans.to, "gap": plans.gap}
    return frame
