"""Ships in spreadsheets: CSV, TSV, Excel, OpenDocument and DataFrames."""

from .reading import read_ships, ships_from_bytes
from .writing import EXAMPLES, roster_bytes, roster_template, ships_table, write_ships

__all__ = [
    "EXAMPLES",
    "read_ships",
    "roster_bytes",
    "roster_template",
    "ships_from_bytes",
    "ships_table",
    "write_ships",
]
