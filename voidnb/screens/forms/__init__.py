"""Forms, generated from a class's fields, so that a house-rule order has controls with no work."""

from . import registry
from .form import Form, OrderForm

__all__ = ["Form", "OrderForm", "registry"]
