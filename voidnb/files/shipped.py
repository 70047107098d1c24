"""Where the files that ship with voidnb are, in a wheel or in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
LESSONS_IN_WHEEL = "jupyter/lessons"
_LITTER = {"__pycache__", "node_modules", "my-battles"}  # the last is left by running a GM lesson


def shipped_lessons() -> Path:
    """The original lessons: inside the package when it came from a wheel, and beside it in a checkout."""
    packaged = PACKAGE / LESSONS_IN_WHEEL
    return packaged if packaged.is_dir() else PACKAGE.parent / "notebooks"


def shipped_files(folder: Path) -> dict[str, Path]:
    """The files under one of our own folders, by relative name, without caches and hidden files."""
    found = {path.relative_to(folder): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {
        name.as_posix(): path
        for name, path in found.items()
        if not any(part.startswith(".") or part in _LITTER for part in name.parts)
    }
