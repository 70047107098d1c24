"""`voidnb host`, and the local network inside a namespace of its own."""

import gc
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.browser.harness import wait_until
from tests.room.phones import broadside

COMMAND = [sys.executable, "-c", "from voidnb.jupyter.command import main; main()", "host"]
IN_A_NAMESPACE = """
import voidnb as vn
from tests.room.phones import Phone
battle = vn.scenario("officers")
room = battle.host()
seat = room.links["Ilse Marrow"]
try:
    Phone(seat.replace("127.0.0.1", "192.168.77.1"))
except ConnectionRefusedError:
    print("refused")
battle.host(network=True)
print(room.links["Ilse Marrow"] == seat.replace("127.0.0.1", "192.168.77.1"))
Phone(room.links["Ilse Marrow"]).press("Move")
print(len(battle.steps))
"""


@contextmanager
def hosted(*arguments):
    """Its links, until it is killed."""
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield dict(process.stdout.readline().strip().rsplit(": ", 1) for _ in range(7))
        finally:
            process.kill()


def test_the_computer_flies_the_rest_and_a_killed_game_goes_on_at_the_same_links(tmp_path, phone):
    path = broadside().save(tmp_path / "raid.void")
    with hosted(path, "--side", "traders") as links:
        okoro = phone(links["Gunner Okoro"])
        okoro.press("End Turn")
        assert "Incoming" in okoro.text
    with hosted(path) as again:
        assert again == links
        assert "Incoming" in phone(links["Gunner Okoro"]).text
    with hosted(path, "--new") as fresh:
        assert "Your shot" in phone(fresh["Gunner Okoro"]).text


def test_a_drawn_game_is_not_picked_up(tmp_path, phone):
    path = (battle := broadside(rounds=1)).save(tmp_path / "raid.void")
    with battle.host():
        while not battle.drawn:
            battle.end_turn()
    with hosted(path) as links:
        assert "Your shot" in phone(links["Gunner Okoro"]).text


def test_a_phone_that_leaves_as_python_exits_prints_no_error(room, phone, caplog):
    seat, server = phone(room.links["Gunner Okoro"]), room._server
    server.worker.shutdown()
    seat.line.shutdown()
    wait_until(lambda: not server.sockets, "the phone to leave")
    room.close()
    gc.collect()
    assert not caplog.records


def test_the_local_network_is_opened_only_when_asked():
    setting_up = "ip link set lo up && ip address add 192.168.77.1/24 dev lo"
    apart = ["unshare", "--map-root-user", "--net", "sh", "-c"]
    if not shutil.which("unshare") or subprocess.run([*apart, setting_up], capture_output=True).returncode:
        pytest.skip("This system makes no network namespaces.")
    run = [*apart, f'{setting_up} && exec "$0" -c "$1"', sys.executable, IN_A_NAMESPACE]
    assert subprocess.check_output(run, text=True, timeout=120).split() == ["refused", "True", "1"]
