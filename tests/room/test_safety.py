"""What a room refuses, and what it keeps to itself."""

import http.client
import json
import random
import socket
import stat
from contextlib import closing, suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
import websocket
from IPython.lib.pretty import pretty

import voidnb as vn
from tests.fuzzing import damaged, mutated
from tests.room.phones import HungUp, broadside, dial, hear
from voidnb.hosts.room import addresses, keys, server, sessions
from voidnb.screens.base.controls import STALE

OKORO, MARROW = "Gunner Okoro", "Ilse Marrow"


def status(room, path="/", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", room.port, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status


def listening():
    return {each.laddr[:] for each in psutil.Process().net_connections() if each.status == "LISTEN"}


def is_cut(line):
    with pytest.raises(HungUp) as ended:
        while True:
            hear(line)
    line.shutdown()
    return ended.value.args[0] in (None, 1008, 1009)


def test_it_listens_on_loopback_alone_and_only_while_it_is_open(battle):
    before = listening()
    with battle.host() as room:
        assert listening() - before == {("127.0.0.1", room.port)}
    assert listening() == before


def test_it_serves_its_page_and_nothing_else(room):
    assert [status(room, path) for path in ("/", "/room.js", "/screen.js")] == [200] * 3
    assert [status(room, path) for path in ("/notebook.js", "/../keys.py", "/api/kernels")] == [404] * 3


def test_host_and_origin_are_checked(room, phone):
    link = room.links[OKORO]
    assert status(room, Host="elsewhere.example") == 403
    for headers in (
        {"origin": "http://elsewhere.example"},
        {"origin": "http://127.0.0.1:1"},
        {"suppress_origin": True},
        {"host": "elsewhere.example"},
    ):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            dial(link, **headers)
    room.public = "https://Table.example.com/"
    assert room.links[OKORO] == "https://table.example.com/#" + urlsplit(link).fragment
    assert "Your shot" in phone(link, origin="https://table.example.com", host="table.example.com").text


@pytest.mark.parametrize(
    "given", ["table.example.com", "ftp://a.example", "https://a.example/x", "https://a;b", 3]
)
def test_a_tunnels_address_is_checked(room, given):
    with pytest.raises(ValueError, match="not a tunnel's address"):
        room.public = given
    assert room.public is None


def test_a_side_that_is_not_invited_again_is_kept_out_but_told_to_wait(battle, phone):
    with battle.host("Traders", "Corsairs") as room:
        link = room.links["Corsairs"]
    battle.host("Traders")
    with pytest.raises(HungUp) as ended:
        phone(link)
    assert ended.value.args == (sessions.ENDED,)
    battle.host("Corsairs")
    assert "Corsairs" in phone(link).text


def test_wrong_and_revoked_tokens_open_nothing(room, phone):
    link = room.links[OKORO]
    okoro, marrow = phone(link), phone(room.links[MARROW])
    room.free(OKORO)
    with pytest.raises(HungUp):
        okoro.press("Roll")
    for wrong in link, link[:-1], link.partition("#")[0], link + "é":
        with pytest.raises(HungUp) as ended:
            phone(wrong)
        assert ended.value.args == (sessions.NO_SEAT,)
    assert "Your shot" in phone(room.links[OKORO]).text
    assert "Your helm" in marrow.look().text


def test_a_token_works_only_its_own_seats_controls(battle, room, phone):
    okoro, marrow, television = (phone(room.links[name]) for name in (OKORO, MARROW, "Watch Traders"))
    for other in marrow, television:
        other.send(okoro.find("Roll"))
        assert STALE in other.text
    okoro.send(okoro.find("Target"), "Fortune's Daughter")
    assert STALE in okoro.text
    assert not (battle.steps or battle.declared)


@pytest.mark.parametrize(
    "message",
    [
        "",
        "{",
        "[]",
        '{"control": 3}',
        '{"value": 1e999}',
        '{"value": ' + "[" * 4000,
        "x" * (server.MOST_BYTES + 1),
        b"\xff\x00",
    ],
    ids=range(8),
)
@pytest.mark.parametrize("seated", [False, True])
def test_a_bad_message_ends_only_its_own_connection(battle, room, phone, message, seated, caplog):
    marrow = phone(room.links[MARROW])
    line = phone(room.links[OKORO]).line if seated else dial(room.links[OKORO])
    line.send_binary(message) if isinstance(message, bytes) else line.send(message)
    assert is_cut(line)
    assert not battle.steps
    marrow.look().press("Move")
    assert len(battle.steps) == 1
    assert not caplog.records


def test_odd_values_for_real_controls_change_nothing(battle, room, phone):
    marrow = phone(room.links[MARROW])
    for control in [each for each in marrow.controls() if each["kind"] != "button"]:
        for value in (
            None,
            -1e300,
            "<b>",
            [1],
            {"text": 3},
            {"x": 1e300, "y": 0},
            {"width": -5, "height": 2**70},
        ):
            marrow.send(control, value)
    assert not battle.steps


def test_fuzzed_messages_are_answered_or_end_their_connection(battle, room, phone, caplog, rounds=60):
    rng, marrow, fates = random.Random(0), phone(room.links[MARROW]), set()
    controls = [each for each in marrow.controls() if each["kind"] != "button"]
    for _ in range(rounds):
        control = rng.choice(controls)
        value = rng.choice([{"x": 1, "y": 2, "unit": None}, {"text": "3", "entered": False}, 5])
        event = {"control": control["id"], "value": value, "stamp": control.get("stamp", "")}
        is_text = rng.random() < 0.3
        marrow.line.send(mutated(json.dumps(event), rng) if is_text else json.dumps(damaged(event, rng)))
        try:
            marrow.look()
            fates.add("answered")
        except (HungUp, ConnectionError):
            fates.add("ended")
            marrow = phone(room.links[MARROW], marrow.device)
    assert fates == {"answered", "ended"}
    assert not (battle.steps or caplog.records)


def test_a_flood_is_cut_off(battle, room, phone):
    okoro, marrow = phone(room.links[OKORO]), phone(room.links[MARROW])
    with suppress(ConnectionError):
        okoro.line.sock.sendall(websocket.ABNF.create_frame("{}", 1).format() * 2000)
    assert is_cut(okoro.line)
    marrow.look().press("Move")
    assert len(battle.steps) == 1


def test_idle_connections_keep_no_player_out(room, phone):
    marrow = phone(room.links[MARROW])
    idle = [socket.create_connection(("127.0.0.1", room.port), 60) for _ in range(server.MOST_STRANGERS + 20)]
    assert "Your shot" in phone(room.links[OKORO]).text
    assert "Your helm" in marrow.look().text
    assert idle[0].recv(1) == b""
    for each in idle:
        each.close()


def test_a_seat_takes_only_so_many_phones(room, phone):
    for _ in range(sessions.MOST_DEVICES):
        phone(room.links["Watch Traders"])
    with pytest.raises(HungUp) as ended:
        phone(room.links["Watch Traders"])
    assert ended.value.args == (sessions.FULL,)


def test_a_phone_that_reads_nothing_holds_nobody_up_and_skips_to_the_newest(battle, room, phone):
    slow = phone(room.links[OKORO])
    for each in room._server.sockets:  # as small as a poor signal makes it
        each._stream.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    quick = phone(room.links["Watch Traders"])
    for x in range(60):
        battle.edit("Nettle", x=10 * x)
        quick.look()
    assert len(slow.look().messages) < 40
    assert slow.figure()["layout"]["meta"]["map"]["action"][2] >= 590


def test_twin_ambushes_send_a_seat_the_same_messages(phone):
    ships = [ship.as_ship() for ship in broadside().ships[:3]]
    lurker = ships[1].but(name="Lurker", x=60, y=60, hidden=True)
    twins = [ships, [ships[0], lurker, ships[1].but(notes="A spy aboard", max_wounds=40), ships[2]]]
    heard = []
    for fleet in twins:
        battle = vn.Battle(fleet, seed=1, notes=f"{len(fleet)} ships")
        with battle.host("Traders") as room:
            seats = []
            for name in "Watch Traders", "Traders", OKORO:
                seats.append(phone(room.links[name]))
                for each in seats:
                    each.look()

            def everyone_looks(seats=seats):
                for each in seats * 2:
                    each.look()

            moves = [lambda b=battle: b.do(vn.Move("half"))]
            if "Lurker" in battle:
                moves.append(lambda b=battle: b.edit("Lurker", x=70))
            for move in moves:
                move()
                everyone_looks()
            for _ in range(2 * len(fleet)):
                battle.end_turn()
                everyone_looks()
            screens = [[json.dumps(m["tree"]) for m in each.messages] for each in seats]
            heard.append(
                [
                    [now for last, now in zip(["", *each], each, strict=False) if now != last]
                    for each in screens
                ]
            )
    assert heard[0] == heard[1]
    assert "Round 3" in heard[0][0][-1]


def test_a_change_that_a_side_cannot_see_sends_it_nothing(battle, room, phone):
    battle.add(battle["Thorn"].as_ship().but(name="Lurker", x=60, y=60, hidden=True))
    television = phone(room.links["Watch Traders"])
    before = len(television.messages)
    battle.edit("Lurker", x=70)
    television.send({"id": "Map"}, {"x": 0, "y": 0})
    assert len(television.messages) == before + 1


def test_a_failing_captain_tells_a_seat_nothing(battle, room, phone):
    battle.hand_over("Corsairs", lambda view: {}["Lurker"])
    okoro = phone(room.links[OKORO])
    okoro.press("End Turn")
    assert "Ask the GM" in okoro.text
    assert "Lurker" not in json.dumps(okoro.messages)


def test_tokens_and_the_port_are_only_in_a_private_file(battle, room, phone, tmp_path, caplog, capsys):
    caplog.set_level("DEBUG", "tornado")
    phone(room.links[MARROW]).press("Move")
    status(room, "/nothing")
    battle.save(tmp_path / "saved.void")
    private = keys.path_for(battle.identity)
    assert stat.S_IMODE(private.stat().st_mode) == 0o600
    shown = [pretty(room), pretty(room.links), pretty(room.links[OKORO]), str(room._repr_mimebundle_())]
    written = [path.read_text() for path in tmp_path.rglob("*.void")]
    assert len(written) == 2
    everything = "".join([*shown, *written, caplog.text, *capsys.readouterr()])
    assert f":{room.port}" not in everything
    for link in room.links.values():
        assert urlsplit(link).fragment not in everything
        assert urlsplit(link).fragment in private.read_text()


def test_a_resumed_battle_has_the_same_links_and_another_game_has_not(battle, room, phone):
    room.free(OKORO)
    links = room.links
    phone(links[MARROW]).press("Move")
    again = vn.resume().host("Traders")
    assert again.links == links
    assert repr(room) == "A room that has closed."
    assert "forward" in phone(links[OKORO]).text
    assert not set(broadside().host().links.values()) & set(links.values())


def test_a_port_that_is_taken(battle):
    with battle.host() as room:
        port = room.port
    with socket.create_server(("127.0.0.1", port)):
        with pytest.raises(ValueError, match="port cannot be used"):
            battle.host(port=port)
        assert battle.host().port != port


@pytest.mark.parametrize(
    ("sides", "options"), [(["Nobody"], {}), ([], {"network": "no"}), ([], {"port": 70000})]
)
def test_bad_arguments_open_nothing(battle, sides, options):
    before = listening()
    with pytest.raises(ValueError, match=r"Nobody|network|port"):
        battle.host(*sides, **options)
    assert listening() == before


def test_addresses_come_from_the_interfaces(monkeypatch):
    made_up = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.4",
        "wan": "8.8.8.8",
        "wlan0": "192.168.1.7",
        "down": "192.168.0.9",
    }
    listed = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in made_up.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "down") for n in listed}
    )
    assert addresses.local_addresses() == ["192.168.1.7", "10.0.0.4", "172.17.0.1"]
    listed = {name: listed[name] for name in ("lo", "wan")}
    with pytest.raises(ValueError, match="no local network"):
        addresses.local_addresses()
