"""The host for phones: a small server with a websocket for each seat."""

from .room import Room, host

__all__ = ["Room", "host"]
