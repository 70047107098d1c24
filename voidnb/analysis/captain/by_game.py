"""Each game's captain."""

from voidnb.rules.game import ROGUE_TRADER, TWELVE_ACTIONS

from .custom import OwnCaptain
from .decisions import Captain
from .rogue_trader import TraderCaptain

CAPTAINS: dict[str, type[Captain | TraderCaptain]] = {TWELVE_ACTIONS: Captain, ROGUE_TRADER: TraderCaptain}
Mind = Captain | TraderCaptain | OwnCaptain
