"""The one source of true chance. Every die and drill question follows from a seed."""

import os
from random import SystemRandom


def seed_or_new(seed: int | None = None) -> int:
    """The seed given, or else a random one. `VOIDNB_SEED` takes the place of every random one."""
    if seed is not None:
        return seed
    return int(os.environ.get("VOIDNB_SEED") or SystemRandom().getrandbits(48))
