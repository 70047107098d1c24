"""The scene of one call in a walk. It costs only as much as the units that the call looks at."""

from collections.abc import Callable, Hashable, Iterator, Mapping, MutableMapping

from voidnb.rules.position import Scene
from voidnb.rules.units import Unit, copy_of

Call = tuple[Callable[..., None], tuple[Hashable, ...]]  # a function of a scene, and its other arguments


class CopiedOnUse(MutableMapping[str, Unit]):
    """A scene's units, each copied when a rule first asks for it. So `copies` is all that it has read."""

    def __init__(self, originals: dict[str, Unit]) -> None:
        self.originals = originals
        self.copies: dict[str, Unit] = {}

    def __getitem__(self, name: str) -> Unit:
        if (unit := self.copies.get(name)) is None:
            unit = self.copies[name] = copy_of(self.originals[name])
        return unit

    def __setitem__(self, name: str, unit: Unit) -> None:
        self.copies[name] = unit

    def __delitem__(self, name: str) -> None:
        raise ValueError(f"A rule cannot remove {name} from the battle. Destroy it, or let it escape.")

    def __iter__(self) -> Iterator[str]:
        return iter(self.originals | self.copies)

    def __len__(self) -> int:
        return len(self.originals | self.copies)

    def __or__(self, others: Mapping[str, Unit]) -> dict[str, Unit]:
        return {**self, **others}


def is_unseen(unit: Unit) -> bool:
    return unit.hidden or unit.lurking


class Postponing(Scene):
    """A scene that lists the calls passed to `then`, for the walk to make."""

    units: CopiedOnUse  # type: ignore[assignment]
    began_unseen: bool = True  # some unit may have been, before this call
    later: tuple[Call, ...] = ()
    postpones: bool = True

    def has_unseen(self) -> bool:
        """Every move asks this, so it reads no further units if it can help it."""
        return (self.began_unseen or any(map(is_unseen, self.units.copies.values()))) and super().has_unseen()

    def then(self, call: Callable[..., None], *args: Hashable) -> None:
        if self.postpones:
            self.later += ((call, args),)
        else:
            call(self, *args)

    def at_once(self, rule: Callable[..., None], *args: object) -> None:
        was, self.postpones = self.postpones, False
        rule(self, *args)
        self.postpones = was
