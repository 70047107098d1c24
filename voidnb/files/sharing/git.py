"""Ask git a question. Most GMs do not have it, so no answer is an ordinary answer."""

import os
import shutil
import subprocess
from pathlib import Path


def git_bytes(folder: Path, *arguments: str) -> bytes:
    if (program := shutil.which("git")) is None:
        return b""
    done = subprocess.run([program, "-C", folder, *arguments], capture_output=True, check=False)
    return done.stdout if done.returncode == 0 else b""


def git(folder: Path, *arguments: str) -> str:
    return os.fsdecode(git_bytes(folder, *arguments)).strip()


def checkout_root(folder: Path) -> Path | None:
    """The top of the git checkout that holds `folder`, if one does."""
    top = git(folder, "rev-parse", "--show-toplevel")
    return Path(top) if top else None
