import subprocess

import pytest

from voidnb.files.sharing import repository


@pytest.fixture(autouse=True)
def nowhere(tmp_path, monkeypatch):
    """Start each test in an empty folder, on a machine that knows of no repository."""
    for name in ("BINDER_REPO_URL", "BINDER_LAUNCH_HOST", "BINDER_PERSISTENT_REQUEST"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    monkeypatch.setattr(repository, "user_config_path", lambda *_, **__: tmp_path / "settings")
    monkeypatch.setattr(repository, "installed", lambda: Installation(None))
    monkeypatch.chdir(tmp_path)


class Installation:
    def __init__(self, direct_url):
        self.direct_url = direct_url

    def read_text(self, name):
        return self.direct_url if name == "direct_url.json" else None


@pytest.fixture
def installed_from(monkeypatch):
    """Say what pip recorded in direct_url.json."""
    return lambda text: monkeypatch.setattr(repository, "installed", lambda: Installation(text))


@pytest.fixture
def git():
    def run(folder, *arguments):
        identity = ["-c", "user.name=GM", "-c", "user.email=gm@example.org", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", "-C", folder, *identity, *arguments], check=True, capture_output=True)

    return run
