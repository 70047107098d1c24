"""Ports for servers and kernels that are told which to use, and bind them some seconds later.

A port chosen by the system could be given to another process in that time. These lie below the system's
range, in a block for each process.
"""

import os
import socket
from contextlib import suppress
from itertools import cycle, islice

_FIRST = 10_000 + os.getpid() % 220 * 100
_BLOCK = cycle(range(_FIRST, _FIRST + 100))


def free_port():
    for port in islice(_BLOCK, 100):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError(f"Every port from {_FIRST} to {_FIRST + 99} is in use.")
