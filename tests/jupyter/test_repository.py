"""Links to Binder. The forms are those of BinderHub's gh, gl and git providers. No test opens one."""

import json
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voidnb.files.sharing.repository import Repository, known_repository, notebook_link, remember_repository

GITHUB = "gh/gm/fleet/HEAD"
GITLAB = "gl/club%2Fgames%2Ffleet/HEAD"
BITBUCKET = "git/https%3A%2F%2Fbitbucket.org%2Fgm%2Ffleet"
CODEBERG = "git/https%3A%2F%2Fcodeberg.org%2Fgm%2Ffleet"
ELSEWHERE = "git/https%3A%2F%2Fgit.example.org%2Fgm%2Ffleet.git/HEAD"


def spec(repository):
    return repository.link("lab").removeprefix("https://mybinder.org/v2/").removesuffix("?urlpath=lab")


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("https://github.com/gm/fleet", GITHUB),
        (" https://www.GitHub.com/gm/fleet.git/\n", GITHUB),
        ("github.com/gm/fleet", GITHUB),
        ("https://github.com/gm/fleet?tab=readme-ov-file#top", GITHUB),
        ("https://github.com/gm/fleet/blob/main/README.md", GITHUB),
        ("git@github.com:gm/fleet.git", GITHUB),
        ("ssh://git@ssh.github.com:443/gm/fleet.git", GITHUB),
        ("git+https://github.com/gm/fleet.git", GITHUB),
        ("https://gm:hunter2@github.com/gm/fleet.git", GITHUB),
        ("https://gm@example.org:hunter2@github.com/gm/fleet.git", GITHUB),
        ("https://github.com/gm/fleet/tree/act%2Ftwo", "gh/gm/fleet/act%2Ftwo"),
        ("https://github.com/gm/fleet/tree/main/binder", "gh/gm/fleet/main"),
        ("https://gitlab.com/club/games/fleet/-/tree/master/a/b", "gl/club%2Fgames%2Ffleet/master"),
        ("https://bitbucket.org/gm/fleet/src/main/", f"{BITBUCKET}/main"),
        ("https://bitbucket.org/gm/fleet/src/main/binder/", f"{BITBUCKET}/main"),
        ("https://bitbucket.org/gm/fleet/commits/", f"{BITBUCKET}/HEAD"),
        ("https://gm@bitbucket.org/gm/fleet.git", f"{BITBUCKET}/HEAD"),
        ("https://codeberg.org/gm/fleet/src/branch/main/binder", f"{CODEBERG}/main"),
        ("https://codeberg.org/gm/fleet/src/tag/v1.2/README.md", f"{CODEBERG}/v1.2"),
        ("https://codeberg.org/gm/fleet/issues", f"{CODEBERG}/HEAD"),
        ("https://git.example.org/a/b/src/branch/two", "git/https%3A%2F%2Fgit.example.org%2Fa%2Fb/two"),
        ("https://git.example.org/a/b/-/tree/main/c", "git/https%3A%2F%2Fgit.example.org%2Fa%2Fb/main"),
        ("https://oauth2:hunter2@gitlab.com/club/games/fleet.git", GITLAB),
        ("git@gitlab.com:club/games/fleet.git", GITLAB),
        ("https://gitlab.com/club/games/fleet/-/tree/v1?ref_type=tags", "gl/club%2Fgames%2Ffleet/v1"),
        ("https://hunter2@git.example.org/gm/fleet.git?private_token=hunter2", ELSEWHERE),
        ("ssh://git@git.example.org:2222/gm/fleet.git", ELSEWHERE),
        ("git.example.org:gm/fleet.git", ELSEWHERE),
        ("https://git.example.org:8443/a b", "git/https%3A%2F%2Fgit.example.org%3A8443%2Fa%2520b/HEAD"),
        ("https://github.com.example.org/a/b", "git/https%3A%2F%2Fgithub.com.example.org%2Fa%2Fb/HEAD"),
    ],
)
def test_each_way_of_writing_an_address(address, expected):
    assert spec(Repository.parse(address)) == expected


@pytest.mark.parametrize(
    "address",
    [
        "",
        "fleet",
        "gm/fleet",
        "/srv/git/fleet.git",
        "../fleet",
        r"C:\games\fleet",
        "file:///srv/git/fleet.git",
        "https://github.com/gm",
        "https://codeberg.org/gm",
        "https://gm:hunter2@github.com",
        "https://g.m:12/hunter2@github.com/gm/fleet",
        "ftp://gm:hunter2@example.org/fleet?key=hunter2",
        "https://example.org/" + "a" * 1000,
    ],
)
def test_an_address_that_binder_cannot_use_is_refused_without_its_password(address):
    with pytest.raises(ValueError, match="repository") as refusal:
        Repository.parse(address)
    assert "hunter2" not in str(refusal.value)


def test_a_page_that_may_be_a_branch_or_a_folder_is_not_guessed_at():
    with pytest.raises(ValueError, match="'act/two' may be a branch, or a folder"):
        Repository.parse("https://github.com/gm/fleet/tree/act/two")


PIECES = [
    "https://",
    "ssh://",
    "git@",
    "github.com",
    "gitlab.com",
    "a.b",
    "/-/",
    "/tree/",
    "gm",
    *"/:@?#%[]. ",
]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=10).map("".join))
def test_any_text_is_a_well_formed_link_or_a_clear_refusal(address):
    try:
        link = Repository.parse(address).link("voila/render/a.ipynb?x=1&y=2")
    except ValueError as refusal:
        assert type(refusal) is ValueError
        assert "repository" in str(refusal)
    else:
        assert urlsplit(link).netloc == "mybinder.org"
        assert parse_qs(urlsplit(link).query) == {"urlpath": ["voila/render/a.ipynb?x=1&y=2"]}
        assert link.isascii()
        assert not set(link) & set(" \"'<>()[]#")


@settings(max_examples=500)
@given(st.sampled_from(["https://", "ssh://", ""]), *[st.text("a1.:/@?#%", max_size=4)] * 3)
def test_no_password_reaches_a_link_or_a_message(scheme, user, before, after):
    try:
        said = Repository.parse(f"{scheme}{user}:{before}hunter2{after}@git.example.org/gm/fleet").link("lab")
    except ValueError as refusal:
        said = str(refusal)
    assert "hunter2" not in unquote(said)


def test_no_address_is_invented():
    assert known_repository() is None


def test_on_binder_links_go_to_the_commit_and_hub_that_are_running(monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/gm/fleet")
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://example.org/binder/")
    monkeypatch.setenv("BINDER_PERSISTENT_REQUEST", "v2/gh/gm/fleet/1f2e3d")
    assert known_repository().link("lab") == "https://example.org/binder/v2/gh/gm/fleet/1f2e3d?urlpath=lab"


def test_an_install_from_git_links_to_its_commit(installed_from):
    origin = {"url": "https://hunter2@github.com/gm/fleet.git", "vcs_info": {"commit_id": "1f2e3d"}}
    installed_from(json.dumps(origin))
    assert spec(known_repository()) == "gh/gm/fleet/1f2e3d"


def test_an_install_from_a_downloaded_archive_has_no_repository(installed_from):
    installed_from(json.dumps({"url": "https://example.org/voidnb.whl", "archive_info": {}}))
    assert known_repository() is None


def test_a_checkout_counts_only_if_it_can_open_links(tmp_path, git, installed_from):
    checkout = tmp_path / "my fleet"
    (checkout / "binder").mkdir(parents=True)
    git(checkout, "init", "-b", "work")
    git(checkout, "remote", "add", "club", "git@github.com:gm/fleet.git")
    installed_from(json.dumps({"url": checkout.as_uri(), "dir_info": {}}))
    assert known_repository() is None
    (checkout / "binder/link.ipynb").touch()
    assert spec(known_repository()) == GITHUB
    git(checkout, "config", "branch.work.remote", "club")
    git(checkout, "config", "branch.work.merge", "refs/heads/act#2")
    assert spec(known_repository()) == "gh/gm/fleet/act%232"


def test_a_named_repository_is_remembered_without_its_password(tmp_path):
    remember_repository("https://gm:hunter2@github.com/gm/fleet/tree/v1")
    assert spec(known_repository()) == "gh/gm/fleet/v1"
    assert "hunter2" not in (tmp_path / "settings/repository.json").read_text()
    remember_repository(None)
    assert known_repository() is None


def test_a_notebook_link_needs_a_remote_and_escapes_the_name(tmp_path, git):
    notebook = tmp_path / "act 1/who? & why.ipynb"
    notebook.parent.mkdir()
    notebook.touch()
    git(tmp_path, "init")
    with pytest.raises(ValueError, match="git remote add origin"):
        notebook_link(notebook)
    git(tmp_path, "remote", "add", "origin", "https://gm:hunter2@github.com/gm/fleet.git")
    link = urlsplit(notebook_link(notebook))
    assert link.path == f"/v2/{GITHUB}"
    assert parse_qs(link.query) == {"urlpath": ["voila/render/act%201/who%3F%20%26%20why.ipynb"]}
