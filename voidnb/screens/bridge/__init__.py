"""The bridge: the whole battle on one screen."""

from .bridge import Bridge

__all__ = ["Bridge"]
