"""The host for JupyterLab's own tabs: a screen's messages go over a kernel comm, with no widget."""

import msgspec
from comm.base_comm import BaseComm

from voidnb.screens.base import Screen, Session
from voidnb.screens.base.session import Event


def serve(screen: Screen, comm: BaseComm) -> None:
    session = Session(screen, lambda message: comm.send(buffers=[message]))
    comm.on_msg(lambda message: session.hear(msgspec.convert(message["content"]["data"], Event)))
