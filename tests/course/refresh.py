"""Run the lessons and store their outputs: `python -m tests.course.refresh [NOTEBOOK ...]`.

Stored outputs hold text and PNG pictures, so that a lesson reads well with no kernel. Pictures need Chromium.
"""

import argparse
import base64
import io
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from PIL import Image

from tests.course.shelf import lessons, text_of

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
    "voila": {"template": "voidnb"},
}
WIDGET = "application/vnd.jupyter.widget-view+json"


def shrunk(png):
    """A chart has few colours, so a palette loses nothing that shows, and saves two thirds."""
    picture = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")
    smaller = io.BytesIO()
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        smaller, "PNG", optimize=True
    )
    return base64.b64encode(smaller.getvalue()).decode()


def tidy(notebook):
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.nbformat_minor = 5
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
        for output in cell.get("outputs", ()):
            data = output.get("data", {})
            # With no kernel behind it, a widget's view would show an error in place of the picture.
            data.pop(WIDGET, None)
            if "image/png" in data:
                data["image/png"] = shrunk(data["image/png"])


def refresh(path):
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", path], check=True)
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook,
        kernel_name="python3",
        store_widget_state=False,
        record_timing=False,
        extra_arguments=["--log-level=ERROR"],
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    tidy(notebook)
    nbformat.write(notebook, path)
    return notebook


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="with none, the whole course")
    parser.add_argument("--no-pictures", action="store_true", help="quicker, for a draft")
    parser.add_argument("--show", action="store_true", help="print each output's text")
    options = parser.parse_args()
    os.environ["VOIDNB_PICTURES"] = "" if options.no_pictures else "1"
    data = TemporaryDirectory()  # the lessons are stored as a new player finds them
    os.environ["VOIDNB_DATA"] = data.name
    paths, failed = options.notebooks or lessons(), False
    for path in paths:
        started = time.monotonic()
        try:
            notebook = refresh(path)
        except CellExecutionError as error:
            print(f"{path.name} is unchanged, as a cell failed:\n{error}")
            failed = True
            continue
        print(f"{path.name}: {path.stat().st_size // 1000} kB, {time.monotonic() - started:.1f} s")
        for cell in notebook.cells if options.show else ():
            for output in cell.get("outputs", ()):
                print(f">>> {cell.source.splitlines()[-1]}\n{text_of(output)}")
    return subprocess.run([sys.executable, "-m", "ruff", "check", "--quiet", *paths]).returncode or failed


if __name__ == "__main__":
    sys.exit(main())
