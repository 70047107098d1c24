"""Find a repository that Binder can launch, and write links to it that carry no credential."""

import contextlib
import os
import re
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit
from urllib.request import url2pathname

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from platformdirs import user_config_path

from voidnb.files.disk import FilePath, make_folder, replace_file

from .git import checkout_root, git
from .wheel import installed

HUB = "https://mybinder.org/"
LINK_PAGE = "binder/link.ipynb"
"""The notebook that unpacks a player link. voidnb's own repository and every shared folder have it."""

_LONGEST_ADDRESS = 500
_SCP_FORM = re.compile(r"(?:[^/]*@)?(?P<host>[\w.-]+):(?!//)(?P<path>[^@]*)")
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)+")
_PROVIDERS = {"github.com": "gh", "gitlab.com": "gl"}
# Any page of a repository: its name, and on a folder's page the branch followed by that folder.
_TWO = r"(?P<name>[^/]+/[^/]+)"
_PAGES = {
    "github.com": rf"{_TWO}(/tree/(?P<tree>.+)|/.*)?",
    "gitlab.com": r"(?P<name>[^/]+/(?!-/).+?)(/-/tree/(?P<tree>.+)|/-/.*)?",
    "bitbucket.org": rf"{_TWO}(/src/(?P<tree>.+)|/.*)?",
    "codeberg.org": rf"{_TWO}(/src/(branch|tag|commit)/(?P<tree>.+)|/.*)?",
}
_ANY_PAGE = r"(?P<name>.+?)((/-/tree|/src/(branch|tag|commit))/(?P<tree>.+)|/-/.*)?"  # a club's own host
_WHOLE_REF = re.compile(r"main|master|trunk|develop|HEAD|[0-9a-f]{40}|v?[0-9]+(\.[0-9]+)+")


class Repository(Struct, frozen=True):
    """A public git repository, and the branch, tag or commit of it to launch."""

    url: str
    ref: str = "HEAD"
    hub: str = HUB

    @classmethod
    def parse(cls, address: str) -> "Repository":
        """Read an address as git or a browser gives it, leaving out any user name, password or token."""
        try:
            scheme, host, port, path = _split(address.strip())
        except ValueError:
            # Quote only what follows the last @ and precedes any ?, as the rest may be a password.
            shown = address.rpartition("@")[2].partition("?")[0][:80]
            raise ValueError(
                f"{shown!r} is not the address of a repository that Binder can reach. "
                "Open the repository's page on GitHub, GitLab or another public host, and copy its address."
            ) from None
        if not (parts := re.fullmatch(_PAGES.get(host, _ANY_PAGE), path, re.DOTALL)):
            raise ValueError(f"{host + '/' + path!r} names no repository. Add its name after the owner's.")
        name, ref = unquote(parts["name"]), _ref_in(parts["tree"] or "HEAD")
        if host in _PAGES:
            scheme, port, name = "https", None, name.removesuffix(".git")
        return cls(f"{scheme}://{host}{f':{port}' if port else ''}/{quote(name, safe='/~')}", ref)

    def link(self, page: str) -> str:
        """The address that starts this repository on Binder, and opens `page` on its server."""
        where = urlsplit(self.url)
        provider = _PROVIDERS.get(where.netloc, "git")
        name = {
            "gh": where.path[1:],
            "gl": quote(unquote(where.path[1:]), safe=""),
            "git": quote(self.url, safe=""),
        }[provider]
        return f"{self.hub}v2/{provider}/{name}/{quote(self.ref, safe='')}?urlpath={quote(page, safe='')}"


def _ref_in(tree: str) -> str:
    """The branch in a page's address, which does not mark where the branch ends and a folder begins."""
    ref, _, folder = tree.partition("/")
    if folder and not _WHOLE_REF.fullmatch(ref):
        raise ValueError(
            f"{unquote(tree)!r:.80} may be a branch, or a folder on one. Copy the address of the branch's "
            "top page. If the branch's own name has a slash, write that slash as %2F."
        )
    return unquote(ref)


def _split(address: str) -> tuple[str, str, int | None, str]:
    if len(address) > _LONGEST_ADDRESS or not address.isprintable():
        raise ValueError
    if scp := _SCP_FORM.fullmatch(address):
        address = f"ssh://{scp['host']}/{scp['path']}"
    parts = urlsplit(address if "://" in address else f"https://{address}")
    scheme = parts.scheme.removeprefix("git+")
    host = (parts.hostname or "").removeprefix("www.")
    host = {"ssh.github.com": "github.com", "altssh.gitlab.com": "gitlab.com"}.get(host, host)
    if host not in _PAGES:
        host = parts.hostname or ""
    path = parts.path.strip("/")
    # An @ after the host means that a password held a / ? or #, and that its end was read as the path.
    misread = "@" in parts.path + parts.query + parts.fragment
    if scheme not in ("https", "http", "git", "ssh") or not _HOST.fullmatch(host) or not path or misread:
        raise ValueError
    # Binder has no ssh key, and a host's ssh port says nothing about its web one.
    return ("https", host, None, path) if scheme == "ssh" else (scheme, host, parts.port, path)


def remote_of(folder: Path) -> Repository | None:
    """Where the branch checked out in `folder` is published, if that is somewhere Binder can reach."""
    branch = git(folder, "branch", "--show-current")
    tracked = git(folder, "config", f"branch.{branch}.remote")
    for remote in dict.fromkeys(filter(None, [tracked, "origin", *git(folder, "remote").split()])):
        with contextlib.suppress(ValueError):
            found = Repository.parse(git(folder, "remote", "get-url", remote))
            ref = git(folder, "config", f"branch.{branch}.merge") if remote == tracked else ""
            return replace(found, ref=ref.removeprefix("refs/heads/") or "HEAD")
    return None


def _settings_file() -> Path:
    return user_config_path("voidnb", appauthor=False) / "repository.json"


def remember_repository(address: str | None) -> None:
    """Use this repository for player links from now on. None forgets it."""
    if address is None:
        _settings_file().unlink(missing_ok=True)
        return
    repository = Repository.parse(address)
    make_folder(_settings_file().parent)
    replace_file(_settings_file(), msgspec.json.encode([repository.url, repository.ref]))


def _remembered() -> Repository | None:
    with contextlib.suppress(OSError, ValueError, msgspec.DecodeError):
        url, ref = msgspec.json.decode(_settings_file().read_bytes(), type=tuple[str, str])
        return replace(Repository.parse(url), ref=ref)
    return None


def _running_on() -> Repository | None:
    with contextlib.suppress(KeyError, ValueError):
        repository = Repository.parse(os.environ["BINDER_REPO_URL"])
        # This request ends in the commit that is running, which is sure to read the link.
        commit = os.environ.get("BINDER_PERSISTENT_REQUEST", "").rpartition("/")[2]
        hub = os.environ.get("BINDER_LAUNCH_HOST") or HUB
        return replace(repository, ref=commit or "HEAD", hub=hub.rstrip("/") + "/")
    return None


def _checkout_with_voidnb(folder: Path) -> Repository | None:
    root = checkout_root(folder)
    return remote_of(root) if root and (root / LINK_PAGE).is_file() else None


def _installed_from() -> Repository | None:
    with contextlib.suppress(KeyError, ValueError, msgspec.DecodeError):
        origin = msgspec.json.decode(installed().read_text("direct_url.json") or "{}")
        if origin["url"].startswith("file:"):
            return _checkout_with_voidnb(Path(url2pathname(urlsplit(origin["url"]).path)))
        return replace(Repository.parse(origin["url"]), ref=origin["vcs_info"]["commit_id"])
    return None


def known_repository() -> Repository | None:
    """A repository with voidnb: the one named earlier, running now, checked out here or installed from."""
    return _remembered() or _running_on() or _checkout_with_voidnb(Path.cwd()) or _installed_from()


def notebook_link(notebook: FilePath) -> str:
    """A link that opens a notebook of a published checkout as a running page, with no code showing."""
    path = Path(notebook).resolve()
    if not path.is_file():
        raise ValueError(f"There is no notebook {os.fspath(notebook)!r}. Check its name and folder.")
    root = checkout_root(path.parent)
    if root is None or (repository := remote_of(root)) is None:
        raise ValueError(
            f"{path.name!r} is not in a git repository with a public remote, so Binder cannot fetch it. "
            "Publish the repository, run `git remote add origin` with its address, and push."
        )
    return repository.link(f"voila/render/{quote(path.relative_to(root.resolve()).as_posix())}")
