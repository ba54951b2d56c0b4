"""Files of games, and their positions as arrays."""

from __future__ import annotations

import operator
import os
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import Any, Literal, overload

from .. import _files, _native
from .._arrays import is_one, rows_of_moves
from .._files import OnError, OneSource, Path, Source
from .._numpy import NDArray, np
from .._othello import Game
from .._replace import replacing
from .._values import Numbers

_PART = 1024  # the games that are written at a time


@dataclass(frozen=True, eq=False)
class Positions:
    """One entry in each array for each move that was played, in order. Passes are no moves.

    A slice, a mask or an array of indexes selects entries.
    """

    player: NDArray[np.uint64]
    """The mover's discs, before the move."""
    opponent: NDArray[np.uint64]
    legal: NDArray[np.uint64]
    """The mask of the mover's legal moves."""
    move: NDArray[np.uint8]
    """The square that was played."""
    color: NDArray[np.uint8]
    """The ASCII code of "B" or "W", as in every batch."""
    game: NDArray[np.int32]
    """The index of the game in its `Games`."""
    outcome: NDArray[np.int8]
    """1 if the mover won and -1 if it lost, by the recorded result or else the finished board."""
    has_outcome: NDArray[np.bool_]
    """False for a game that stops early and records no result. Its outcome is 0, as a draw's is."""
    ply: NDArray[np.int16]
    """The number of moves that its game had before it."""

    def __len__(self) -> int:
        return len(self.move)

    def __getitem__(self, index: slice | Numbers) -> Positions:
        if is_one(index):
            raise TypeError("Positions takes a slice, a mask or indexes; for one entry use a field")
        chosen = index if isinstance(index, slice) else _indexes(index, len(self))
        return Positions(**{name: column[chosen] for name, column in vars(self).items()})

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if "ply" not in state:  # a pickle of 1.1
            firsts = np.searchsorted(self.game, self.game)
            vars(self)["ply"] = (np.arange(len(self)) - firsts).astype(np.int16)


def _indexes(index: Numbers, length: int) -> NDArray[np.intp]:
    """The items that a mask or an array of indexes selects, by NumPy's rules."""
    array = np.asarray(index)
    if array.ndim != 1:
        raise IndexError(f"a mask or an array of indexes has one axis, not the shape {array.shape}")
    items: NDArray[np.intp] = np.arange(length)
    return items[array] if array.size or array.dtype == bool else items[:0]


class Games(Sequence[Game]):
    """A sequence of games, kept compactly. A slice, a mask or an array of indexes selects some."""

    def __init__(self, games: Iterable[Game] = ()) -> None:
        self._list = _native.GameList()
        for game in games:
            self._list.append(game)

    @classmethod
    def _of(cls, games: _native.GameList) -> Games:
        made = cls()
        made._list = games
        return made

    @classmethod
    def from_moves(cls, moves: Numbers) -> Games:
        """The games that are these rows of moves, which are as `replay_batch` takes them."""
        return cls._of(_native.GameList.from_moves(rows_of_moves(moves)))

    def to_moves(self) -> NDArray[np.uint8]:
        """Shape (n, 60): each game's moves, and then 255. All must have the usual start."""
        return self._list.to_moves()

    def __len__(self) -> int:
        return len(self._list)

    @overload
    def __getitem__(self, index: int | np.integer[Any]) -> Game: ...
    @overload
    def __getitem__(self, index: slice | Numbers) -> Games: ...
    def __getitem__(self, index: Any) -> Game | Games:
        if isinstance(index, slice):
            return Games._of(self._list.select(range(len(self))[index]))
        if not is_one(index) and np.ndim(index):
            return Games._of(self._list.select(_indexes(index, len(self))))
        try:
            return self._list.get(range(len(self))[operator.index(index)])
        except IndexError:
            raise IndexError(f"there is no game {index} among {len(self)}") from None

    def __iter__(self) -> Iterator[Game]:
        return map(self._list.get, range(len(self)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Games):
            return NotImplemented
        return len(self) == len(other) and all(map(operator.eq, self, other))

    def __repr__(self) -> str:
        return f"<Games: {len(self)}>"

    def __reduce__(self) -> tuple[type[Games], tuple[()], bytes]:
        return Games, (), self._list.to_pickle()

    def __setstate__(self, state: bytes) -> None:
        self._list = _native.GameList.from_pickle(state)

    def positions(self) -> Positions:
        """The position before each move of each game, as NumPy arrays."""
        (player, opponent, legal), (move, color), game, outcome, known, ply = self._list.positions()
        return Positions(player, opponent, legal, move, color, game, outcome, known, ply)


def read_games(
    source: Source,
    *,
    on_error: OnError = None,
    players: OneSource = b"",
    tournaments: OneSource = b"",
    format: Literal["lines", "pgn", "ggf", "wthor", "table", "json", "positions"] | None = None,
    encoding: str | None = None,
) -> Games:
    """Reads PGN, GGF, WTHOR, CSV, JSON or one game a line, and checks every move.

    source is a path, bytes or an open file, or several of them. A bad game raises `RecordError`.
    With on_error, such as a list's append, that is given the error and the game is skipped.
    players and tournaments are WTHOR.JOU and WTHOR.TRN, which give names to WTHOR games.

    A file's first bytes tell its format, unless one is named. Bytes of a tag that are not in the
    encoding, or UTF-8, are kept as "surrogateescape" keeps them, and written back as they were.

    Other threads run meanwhile, and Ctrl-C stops it.
    """
    games = Games()
    player_names, event_names = (b"".join(_files.pieces(file)) for file in (players, tournaments))
    for file in _files.each_file(source):
        reader = _native.GameReader(games._list, player_names, event_names, format)
        _files.feed(reader, file, on_error, encoding)
    return games


def write_games(
    path: Path, games: Iterable[Game], format: Literal["pgn", "ggf", "lines"] = "pgn"
) -> None:
    """Writes a file that `read_games` reads back the same; "lines" leaves out the tags.

    The games may come from a generator, and are written as they come. The file is replaced whole
    or not at all. Comments and notes that the format has no place for are counted in a warning.
    """
    Games()._list.format(format, 0)  # refuses any other format
    rest, lost = iter(games), 0
    with replacing(os.fsdecode(path)) as file:
        for first in count(0, _PART):
            if not (part := Games(islice(rest, _PART))):
                break
            text, left_out = part._list.format(format, first)
            file.write(text)
            lost += left_out
        if lost:
            warnings.warn(f"{format} has no place for {lost} of the games' notes", stacklevel=2)


def read_positions(
    source: Source, *, on_error: OnError = None, encoding: str | None = None
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The boards and the colors to move of files with a position on each line, such as OBF.

    A color is "." where a line names none. The arguments are as in `read_games`.
    """
    return _files.read_positions(source, on_error, encoding, is_chess=False)
