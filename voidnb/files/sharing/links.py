"""A player link: a scenario packed into the address of a published site, or of a Binder repository."""

import base64
import json
import zlib

from voidnb.battle.battle import BaseBattle
from voidnb.files.void import loads, scenario_text

from . import sites
from .repository import LINK_PAGE, Repository, known_repository

LONGEST_LINK = 4_000
LARGEST_UNPACKED = 100_000

# Chat programs drop the - or _ that ends an address, so a letter comes after the data.
_FORMAT, _END = "1", "Z"
_ASK_AGAIN = "Ask your GM to send it again, and copy all of it."


def link(shared: BaseBattle, repository: str | Repository | None = None, site: str | None = None) -> str:
    """A link that gives whoever opens it their own copy of a battle made by `for_players`.

    It opens on a published `site`, or on Binder from a `repository` that has voidnb; by default, on
    `known_site()` or else `known_repository()`.
    """
    text = f"{json.dumps(shared.players)}\n{scenario_text(shared)}".encode()
    packed = base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
    address = _address(f"battle={_FORMAT}{packed}{_END}", repository, site)
    if len(address) > LONGEST_LINK or len(text) > LARGEST_UNPACKED:
        raise ValueError(
            f"This scenario is too large for a link, which holds {LONGEST_LINK:,} characters. "
            "Shorten the briefing, or send it as a playable page or a Binder folder."
        )
    return address


def _address(battle: str, repository: str | Repository | None, site: str | None) -> str:
    if site and repository:
        raise ValueError("A link opens on a site or on Binder. Give the site or the repository, not both.")
    if top := site or (not repository and sites.known_site()):
        return f"{sites.site_address(top)}{sites.LINK_PAGE}#{battle}"  # a fragment never reaches the host
    home = repository or known_repository()
    if home is None:
        raise ValueError(
            "A player link needs a published site, or a public repository that has voidnb, and none is "
            "known here. Name one: a site made by `voidnb site`, the repository that you got voidnb from, or "
            "a Binder folder that you have uploaded (`battle.share`, or `voidnb share`). "
            "A playable page needs neither."
        )
    home = Repository.parse(home) if isinstance(home, str) else home
    return home.link(f"voila/render/{LINK_PAGE}?{battle}")


def unpack(packed: str) -> tuple[BaseBattle, str]:
    """The battle and the player's side, from the part of a link that follows `battle=`."""
    if len(packed) > LONGEST_LINK:
        raise ValueError(f"This link is longer than any that voidnb makes. {_ASK_AGAIN}")
    if packed[:1].isdigit() and not packed.startswith(_FORMAT):
        raise ValueError(
            "This link was made by a newer voidnb. Ask your GM to update its site or repository."
        )
    inflater = zlib.decompressobj()
    try:
        data = base64.urlsafe_b64decode(packed[len(_FORMAT) :].rpartition(_END)[0] + "==")
        text = inflater.decompress(data, LARGEST_UNPACKED + 1)
        if len(text) <= LARGEST_UNPACKED and not inflater.eof:
            raise zlib.error
    except (ValueError, zlib.error):
        raise ValueError(f"This link has been cut short or changed. {_ASK_AGAIN}") from None
    if len(text) > LARGEST_UNPACKED:
        raise ValueError(f"This link unpacks to more than {LARGEST_UNPACKED:,} bytes. {_ASK_AGAIN}")
    first_line, _, scenario = text.decode(errors="replace").partition("\n")
    battle = loads(scenario, "The scenario in this link")
    for side in battle.sides:
        if json.dumps(side) == first_line:
            return battle, side
    raise ValueError(f"This link does not say which side you fly. {_ASK_AGAIN}")
