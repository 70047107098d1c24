"""The bridge: the whole battle on one screen."""

from .bridge import Bridge, bridge_bundle

__all__ = ["Bridge", "bridge_bundle"]
