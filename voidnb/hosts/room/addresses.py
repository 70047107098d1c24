"""Where a room can be reached. Nothing here contacts another machine."""

import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import psutil

LOOPBACK = "127.0.0.1"
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "bridge", "tun", "utun")


def local_addresses() -> list[str]:
    """This machine's addresses that the internet cannot reach, with the likeliest for Wi-Fi first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(VIRTUAL), ip.is_link_local, not ip.is_private, ip.packed[0] != 192, str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
        if not ((ip := IPv4Address(each.address)).is_loopback or ip.is_global)
    ]
    if not found:
        raise ValueError("This computer is on no local network. Join the players' Wi-Fi, or use a tunnel.")
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def origin_of(address: object) -> str:
    """A tunnel's address as a browser gives it in Origin."""
    try:
        parts = urlsplit(str(address).strip().lower())
        usual = {"https": 443, "http": 80}[parts.scheme]
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        is_plain = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
    except (ValueError, KeyError):
        name = ""
    if not (name and is_plain and name.replace(".", "").replace("-", "").isalnum()):
        raise ValueError(
            f"{address!r:.80} is not a tunnel's address. Give one with nothing after the name, "
            "such as https://table.example.com."
        )
    return f"{parts.scheme}://{name}" + ("" if port in (None, usual) else f":{port}")
