"""Sending a trial to another process, with the captains and house rules that were written in a notebook."""

import io
import pickle
import uuid
from types import MemberDescriptorType
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

import cloudpickle
import msgspec

from voidnb.rules.orders import ORDERS

from .runs import RunTotals, Trial

_OPTIONS = ("frozen", "eq", "order", "cache_hash", "omit_defaults", "repr_omit_defaults", "array_like", "gc")
_MADE_BY_MSGSPEC = ("__struct_", "__msgspec_", "__match_args__", "__slots__", "__annotat", "__hash__")

# A process makes each class once, and the one that sent it keeps its own.
_tokens: WeakKeyDictionary[type, str] = WeakKeyDictionary()
_classes: WeakValueDictionary[str, type] = WeakValueDictionary()


def _define(token: str, meta: type, name: str, bases: Any, body: dict[str, Any], options: Any) -> type:
    known = _classes.get(token)
    return known or _classes.setdefault(token, meta(name, bases, body, **options))


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """cloudpickle makes a class empty and then fills it, but a Struct's fields are fixed when it is made."""

    def reducer_override(self, obj: Any) -> Any:
        usual = super().reducer_override(obj)
        if usual is NotImplemented or not isinstance(obj, msgspec.StructMeta):
            return usual
        cls: Any = obj
        body = {
            name: value
            for name, value in vars(cls).items()
            if not (name.startswith(_MADE_BY_MSGSPEC) or isinstance(value, MemberDescriptorType))
        }
        own = [field for field in msgspec.structs.fields(cls) if field.name in cls.__annotations__]
        body["__annotations__"] = {field.name: field.type for field in own}
        for field in own:
            if not field.required:
                body[field.name] = (
                    field.default_factory() if callable(field.default_factory) else field.default
                )
        options = {name: getattr(cls.__struct_config__, name) for name in _OPTIONS}
        options["kw_only"] = any(field.name not in cls.__match_args__ for field in own)
        token = _tokens.setdefault(cls, uuid.uuid4().hex)
        _classes[token] = cls
        return _define, (token, type(cls), cls.__name__, cls.__bases__, body, options)


def pack(trial: Trial) -> bytes:
    # A user's captain may be offered any house rule as a reaction, without ever naming it.
    rules = list(ORDERS.values()) if trial.has_own_captains else []
    file = io.BytesIO()
    try:
        _Pickler(file).dump((rules, trial))
    except (TypeError, pickle.PicklingError) as error:
        raise ValueError(
            f"A captain or a house rule cannot be sent to other processes ({error}). "
            "Have it use only plain values, or simulate with workers=1."
        ) from None
    return file.getvalue()


def run_packed(packed: bytes, runs: range) -> RunTotals:
    trial: Trial = pickle.loads(packed)[1]
    return trial.run(runs)
