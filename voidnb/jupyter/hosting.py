"""`voidnb host`: a battle for the players' phones, with no GM and no Jupyter."""

import argparse
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import voidnb
from voidnb.battle.players import players_of
from voidnb.files import autosave
from voidnb.screens.table.invite import UNENCRYPTED


def _say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)


def _picked_up(battle: voidnb.Battle) -> None:
    """Go on with the last game from this file, unless that one is over."""
    for kept in autosave.offers(battle)[:1]:
        if not kept.read(battle).position.is_over():
            kept.restore(battle)
            _say(f"Picking up {kept}. To start again, add --new.")


def host(arguments: list[str], existing: Callable[[Path], Path]) -> None:
    parser = argparse.ArgumentParser(
        prog="voidnb host",
        description="Play a battle on phones. The computer flies the sides with no seats, and it autosaves.",
    )
    add = parser.add_argument
    add("file", type=Path, help="a .void file")
    add("--side", action="append", default=[], help="a side with seats; give it twice for two sides")
    add("--network", action="store_true", help="open to the local network (default: this machine only)")
    add("--port", type=int, default=0, help="the port to serve on")
    add("--public", metavar="ADDRESS", help="the address of a tunnel to that port")
    add("--new", action="store_true", help="start from the file, even if a game of it was autosaved")
    options = parser.parse_args(arguments)
    battle = voidnb.load(existing(options.file))
    if not (named := options.side or [*filter(None, [players_of(battle)])]):
        raise ValueError(f"say whose side the players are, with --side: {', '.join(battle.sides)}.")
    if not options.new:
        _picked_up(battle)
    sides = [battle.position.check_side(side) for side in named]
    with battle.host(*sides, network=options.network, port=options.port, public=options.public) as room:
        for side in battle.sides:
            if side not in (*sides, *battle.captains):
                battle.hand_over(side)
        if battle.has_captain_to_play:
            battle.run_enemy_turns()
        print("\n".join(f"{name}: {link}" for name, link in room.links.items()), flush=True)
        _say(UNENCRYPTED if options.network else "" if options.public else "For phones, add --network.")
        _say("Keep this window open while you play. To stop, press Ctrl+C.")
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(3600)
