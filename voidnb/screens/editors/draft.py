"""A scenario being written. Each change gives a new draft, so a refusal changes nothing."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from types import UnionType
from typing import Any

from frozendict import frozendict
from msgspec import Struct
from msgspec.structs import replace

from voidnb.battle.battle import BaseBattle
from voidnb.battle.carrying import open_with
from voidnb.battle.players import PLAYERS_POINTS
from voidnb.rules.carrying import lasting_conditions
from voidnb.rules.effects import Effects
from voidnb.rules.errors import remedy
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.fields import Checked, Field
from voidnb.rules.game import GAMES
from voidnb.rules.gm.board import with_sides_spelt
from voidnb.rules.kinds import Name
from voidnb.rules.mat import on_mat
from voidnb.rules.own_actions import Action
from voidnb.rules.position import Position, as_spelt
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import STOCK_CRAFT, Craft, Ship

from .lining_up import in_line
from .pieces import BLANK, Piece, Side, Story, Terms, free_name, tell

PLAYERS = "Players"  # a side of this name is theirs
ENEMY_POINTS = frozendict(ruin=2)  # to start with


class Draft(Struct, frozen=True, dict=True):
    pieces: tuple[Piece, ...] = ()  # ships take their Turns in this order
    story: Story = Story()
    rulings: Rulings = Rulings()
    craft: frozendict[str, Craft] = STOCK_CRAFT
    captains: frozendict[str, Any] = frozendict()
    players: str | None = None
    terms: Terms = Terms()
    points: frozendict[str, frozendict[str, int]] = frozendict()  # where they differ from a new side's
    counts_points: bool = True  # whether a new side starts with any
    conditions: frozendict[str, Effects] = frozendict()  # by ship, those that it was carried in with (C2)
    lost: tuple[str, ...] = ()  # in a campaign's earlier battles
    split_from: frozendict[str, str] = frozendict()  # by side, the one that its first ship left

    @classmethod
    def of(cls, battle: object) -> "Draft":
        """A battle's ships and battlefield as they stand. Squadrons and probes in flight are left out."""
        if not isinstance(battle, BaseBattle):
            what = type(battle).__name__
            raise ValueError(f"{what} is not a whole battle. Give the GM's Battle, or a file's name.")
        p = battle.position
        pieces: tuple[Any, ...] = (*battle.history.ships_in(p), *p.debris, *p.bodies, *p.goals, *p.actions)
        story = Story(battle.title, battle.briefing, battle.notes)
        terms = Terms(p.rounds, p.bounds, p.complications, p.critical_table)
        draft = cls(pieces, story, p.rulings, p.craft, frozendict(battle.captains), battle.players, terms)
        if not battle.has_begun:
            lasting = {ship.name: lasting_conditions(ship, p) for ship in p.ships()}
            draft = draft.but(conditions=frozendict({name: own for name, own in lasting.items() if own}))
        named = [*draft.captains, *(goal.side for goal in p.goals), *(s for a in p.actions for s in a.sides)]
        for side in set(named) - set(draft.sides):  # its last ship has gone
            draft = draft._passing_side_to(side, None)
        return draft.but(lost=p.lost).counting(p.points)

    def counting(self, points: Mapping[str, Mapping[str, int]]) -> "Draft":
        """With just these points counted."""
        usual = self.but(points=frozendict(), counts_points=bool(points))
        given = {side: frozendict(points.get(side, {})) for side in self.sides}
        return usual.but(
            points=frozendict({s: own for s, own in given.items() if own != usual.side(s).points})
        )

    def _with_points_of(self, old: "Draft") -> "Draft":
        """Each side keeps its points, though what a new side starts with depends on which is listed first."""
        sides, usual = old.sides, self.but(points=frozendict())
        kept = {side: (old if side in sides else self).side(side).points for side in self.sides}
        return self.but(points=frozendict({s: own for s, own in kept.items() if own != usual.side(s).points}))

    def side(self, name: str) -> Side:
        usual = PLAYERS_POINTS if name == (self.players or self.all(Ship)[0].side) else ENEMY_POINTS
        counts = {
            kind: n for kind, n in usual.items() if self.counts_points and kind in self.rulings.game.points
        }
        return Side(name, **self.points.get(name, counts))

    def playing(self, name: str) -> "Draft":
        """For another game, with what a new scenario of that game has in place of what one of this has."""
        old, new = self.rulings.game, GAMES[name]
        given = {
            key: each for key, each in self.rulings.given().items() if old.first_rulings.get(key) != each
        }
        rulings = Rulings(**{**new.first_rulings, **given, "combat": name})
        kept = tuple(piece for piece in self.pieces if piece not in old.first_actions)
        actions = (each for each in new.first_actions if all(piece.name != each.name for piece in kept))
        return self.but(rulings=rulings, pieces=(*kept, *actions))

    def all(self, kind: type | UnionType) -> list[Any]:
        return [piece for piece in self.pieces if isinstance(piece, kind)]

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(ship.side for ship in self.all(Ship)))

    @property
    def names(self) -> list[str]:
        return [piece.name for piece in self.pieces]

    def __getitem__(self, name: str) -> Piece:
        for piece in self.pieces:
            if piece.name == name:
                return piece
        raise ValueError(f"Nothing here is named {name!r:.130}. {remedy(name, self.names)}")

    def battle(self, seed: int | None = None) -> BaseBattle:
        if not self.all(Ship):
            raise ValueError("This scenario has no ship yet. Add one first.")
        battle = BaseBattle(
            self.all(Ship),
            seed,
            self.rulings,
            debris=self.all(Debris),
            bodies=self.all(Body),
            goals=self.all(Goal),
            actions=self.all(Action),
            craft=self.craft,
            captains=self.captains,
            players=self.players,
            points={side: self.side(side).points for side in self.sides},
            **self.terms.given(),
            **self.story.given(),
        )
        open_with(battle, self.conditions, self.lost)
        return battle

    @cached_property
    def position(self) -> Position:
        """The opening position, with nobody's Turn begun. It refuses what a battle would."""
        if self.all(Ship):
            return replace(self.battle().position, active="")
        if self.all(Goal) or self.players:
            raise ValueError("There is no side yet. Add a ship first.")
        if len(set(self.names)) < len(self.pieces):
            raise ValueError("Two things would have the same name. Choose another.")
        return replace(self.but(pieces=(*self.pieces, self.stand_in)).position, units={})

    @property
    def stand_in(self) -> Ship:
        """A battle needs a ship, so this one fills in until the draft has its own."""
        return BLANK.but(name=free_name(BLANK.name, self.names))

    def checked(self) -> "Draft":
        splits = {new: old for new, old in self.split_from.items() if {new, old} <= {*self.sides}}
        draft = self if splits == self.split_from else self.but(split_from=frozendict(splits))
        _ = draft.position
        return draft

    def __str__(self) -> str:
        return "\n".join([self.story.title or "untitled", *map(tell, self.pieces)])

    def but(self, **changes: Any) -> "Draft":
        return replace(self, **changes)

    def parts(self) -> list[Checked]:
        """Everything in it that has a form."""
        return [*self.pieces, self.story, self.rulings, self.terms, *map(self.side, self.sides)]

    def swapping(self, old: Any, new: Any) -> "Draft":
        """With one of its `parts` changed."""
        if isinstance(new, Side):
            if as_spelt(new.name, others := [side for side in self.sides if side != old.name]) in others:
                raise ValueError("Another side has that name. To join it, change each ship's Side.")
            counts = {**self.points, old.name: new.points} if new.points != old.points else self.points
            return self.but(points=frozendict(counts)).renaming_side(old.name, new.name)
        if isinstance(new, Piece):
            return self.replacing(old.name, new)
        if isinstance(new, Rulings):
            draft = self.but(rulings=new)
            if new.combat != old.combat:
                draft = self.playing(new.combat)
            return draft.but(pieces=tuple(map(draft._snapped, draft.pieces)))
        return self.but(story=new) if isinstance(new, Story) else self.but(terms=new)

    def _snapped(self, piece: Piece) -> Piece:
        return piece.but(**on_mat(piece)) if isinstance(piece, Ship) and self.rulings.squares else piece

    def adding(self, pieces: Iterable[Piece]) -> "Draft":
        """With more pieces. A name that is taken gets a number, and a ship on top of another joins a line."""
        draft = self
        spots = {(ship.x, ship.y) for ship in self.all(Ship)}
        for piece in pieces:
            if not isinstance(piece, Piece):
                raise ValueError(
                    f"{piece!r:.80} cannot be placed. Give a Ship, Debris, Body, Goal or Action."
                )
            piece = self._snapped(with_sides_spelt(piece, draft.sides))
            if not isinstance(piece, Goal) and piece.name in draft.names:
                piece = piece.but(name=free_name(piece.name, draft.names))
            if isinstance(piece, Ship):
                if (piece.x, piece.y) in spots:
                    piece = in_line(piece, draft.all(Ship), spots)
                spots.add((piece.x, piece.y))
                if piece.side == PLAYERS and PLAYERS not in draft.sides:
                    draft = draft.but(players=draft.players or PLAYERS)
            draft = draft.but(pieces=(*draft.pieces, piece))
        return draft

    def replacing(self, name: str, new: Piece) -> "Draft":
        """With one piece changed. Whatever names it or its side follows, and nothing is lost."""
        new = with_sides_spelt(new, [ship.side for ship in self.all(Ship) if ship.name != name])
        draft = self._with(name, new)
        if len(draft.pieces) < len(self.pieces):
            lost = next(each for each in self.names if each not in (name, *draft.names))
            raise ValueError(f"That would leave {lost!r} with no ship. Change or remove that first.")
        return draft

    def without(self, name: str) -> "Draft":
        """With a piece gone, and with it each goal or action that it leaves with no ship."""
        return self._with(name, None)

    def _with(self, name: str, new: Piece | None) -> "Draft":
        old = self[name]
        draft = self.but(pieces=tuple(filter(None, (new if each is old else each for each in self.pieces))))
        if not isinstance(old, Ship):
            return draft
        if new is None or new.name != old.name:
            draft = draft._renaming_ship(old.name, new.name if new else None)
        joined = new.side if isinstance(new, Ship) else ""
        if joined and joined not in self.sides:
            origin = old.side if old.side in draft.sides else self.split_from.get(old.side)
            draft = draft.but(split_from=draft.split_from.set(joined, origin or ""))
        if old.side in draft.sides:
            return draft._with_points_of(self)
        # When all of a side's ships go to a new one, one by one, the side has only changed its name.
        if self.split_from.get(joined) == old.side:
            points = self.side(old.side).points
            draft = draft._with_points_of(self)._passing_side_to(old.side, joined)
            return draft.but(points=draft.points.set(joined, points))
        heir = joined if joined not in self.sides else ""
        return draft._passing_side_to(old.side, heir or None)._with_points_of(self)

    def ending(self, ship: str, name: str) -> "Draft":
        """With one of the conditions that a ship was carried in with gone."""
        names = [each.name for each in self.conditions.get(self[ship].name, ())]
        if name not in names:
            raise ValueError(f"{ship} has no condition {name!r:.80}. {remedy(name, names)}")
        left = tuple(each for each in self.conditions[ship] if each.name != name)
        return self.but(conditions=self.conditions.set(ship, left))

    def _renaming_ship(self, old: str, new: str | None) -> "Draft":
        """With a ship's name changed in every goal and action or, given None, struck out."""

        def kept() -> Iterator[Piece]:
            for piece in self.pieces:
                if not (isinstance(piece, Goal | Action) and old in piece.ships):
                    yield piece
                elif isinstance(piece, Action):
                    yield from _if_owned(piece.but(ships=_renamed(piece.ships, old, new)))
                elif ships := _renamed(piece.ships, old, new):
                    yield piece.but(ships=ships, count=min(piece.count, len(ships)))

        conditions = {n: own for name, own in self.conditions.items() for n in _renamed([name], old, new)}
        return self.but(pieces=tuple(kept()), conditions=frozendict(conditions))

    def _passing_side_to(self, old: str, new: str | None) -> "Draft":
        """With all that a side has under a new name or, given None, gone."""

        def kept() -> Iterator[Piece]:
            for piece in self.pieces:
                if isinstance(piece, Body) and old in piece.analysed_by:
                    yield piece.but(analysed_by=_renamed(piece.analysed_by, old, new))
                elif isinstance(piece, Action) and old in piece.sides:
                    yield from _if_owned(piece.but(sides=_renamed(piece.sides, old, new)))
                elif getattr(piece, "side", None) != old:
                    yield piece
                elif new:
                    yield piece.but(side=new)

        captains = {
            new if side == old else side: each for side, each in self.captains.items() if new or side != old
        }
        points = {
            new if side == old else side: own for side, own in self.points.items() if new or side != old
        }
        players = new if self.players == old else self.players
        return self.but(
            pieces=tuple(kept()), captains=frozendict(captains), players=players, points=frozendict(points)
        )

    def renaming_side(self, old: str, new: str) -> "Draft":
        if old not in self.sides:
            raise ValueError(f"No side is named {old!r:.130}. {remedy(old, self.sides)}")
        others = [side for side in self.sides if side != old]
        return self._passing_side_to(old, as_spelt(Field("A side's name", Name()).read(new), others))

    def reordering(self, name: str, places: int) -> "Draft":
        """With a ship's Turn some places later, or if negative earlier."""
        ships, ship = self.all(Ship), self[name]
        if not isinstance(ship, Ship):
            raise ValueError(f"{name} takes no Turn. Choose a ship.")
        index = ships.index(ship)
        ships.insert(max(0, index + places), ships.pop(index))
        return self.but(pieces=(*ships, *self.all(Debris | Body | Goal | Action)))._with_points_of(self)


def _renamed(names: Iterable[str], old: str, new: str | None) -> list[str]:
    return list(filter(None, (new if name == old else name for name in names)))


def _if_owned(action: Action) -> list[Action]:
    """An action that names nobody is everyone's, so it goes with the last of those who had it."""
    return [action] if action.ships or action.sides or action.traits else []
