"""The address of a published site, for player links to point to."""

import contextlib
from pathlib import Path
from urllib.parse import quote, urlsplit

from platformdirs import user_config_path

from voidnb.files.disk import make_folder, replace_file

LINK_PAGE = "play.html"
_LONGEST_ADDRESS = 500


def site_address(address: str) -> str:
    """The top of a site, from the address of its home page, without any password or query."""
    address = address.strip()
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host, _ = parts.netloc.rpartition("@")[2], parts.port
        is_host = "." in host or parts.hostname == "localhost"
        # An @ after the host means that a password held a / ? or #.
        is_plain = (
            address.isprintable() and " " not in host and "@" not in parts.path + parts.query + parts.fragment
        )
        if (
            parts.scheme not in ("https", "http")
            or not is_host
            or not is_plain
            or len(address) > _LONGEST_ADDRESS
        ):
            raise ValueError
    except ValueError:
        shown = address.rpartition("@")[2].partition("?")[0][:80]
        raise ValueError(
            f"{shown!r} is not the address of a site. Open your site's home page, and copy its address."
        ) from None
    path = parts.path.removesuffix("/index.html").removesuffix(f"/{LINK_PAGE}").rstrip("/")
    return f"{parts.scheme}://{host}{quote(path, safe='/%~')}/"


def _settings_file() -> Path:
    return user_config_path("voidnb", appauthor=False) / "site.txt"


def remember_site(address: str | None) -> None:
    """Offer this site for player links from now on. None forgets it."""
    if address is None:
        _settings_file().unlink(missing_ok=True)
        return
    top = site_address(address)
    make_folder(_settings_file().parent)
    replace_file(_settings_file(), top.encode())


def known_site() -> str | None:
    with contextlib.suppress(OSError, ValueError):
        return site_address(_settings_file().read_text("utf-8"))
    return None
