"""Save, Open and Download, and the keeping that needs none of them."""

from .filing import Filing

__all__ = ["Filing"]
