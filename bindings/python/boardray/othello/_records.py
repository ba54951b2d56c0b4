"""Files of games, and their positions as arrays."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import eq
from typing import Literal, SupportsIndex, overload

from .. import _files, _native
from .._files import OnError, OneSource, Path, Source
from .._numpy import NDArray, np
from .._othello import Game


@dataclass(frozen=True, eq=False)
class Positions:
    """One entry in each array for each move that was played, in order. Passes are no moves."""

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

    def __len__(self) -> int:
        return len(self.move)


class Games(Sequence[Game]):
    """A sequence of games, kept compactly. Games(game for game in games if ...) selects some."""

    def __init__(self, games: Iterable[Game] = ()) -> None:
        self._list = _native.GameList()
        for game in games:
            self._list.append(game)

    def __len__(self) -> int:
        return len(self._list)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Game: ...
    @overload
    def __getitem__(self, index: slice) -> Games: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Game | Games:
        if isinstance(index, slice):
            return Games(map(self._list.get, range(len(self))[index]))
        try:
            return self._list.get(range(len(self))[index])
        except IndexError:
            raise IndexError(f"there is no game {index} among {len(self)}") from None

    def __iter__(self) -> Iterator[Game]:
        return map(self._list.get, range(len(self)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Games):
            return NotImplemented
        return len(self) == len(other) and all(map(eq, self, other))

    def __repr__(self) -> str:
        return f"<Games: {len(self)}>"

    def __reduce__(self) -> tuple[type[Games], tuple[list[Game]]]:
        return Games, (list(self),)

    def positions(self) -> Positions:
        """The position before each move of each game, as NumPy arrays."""
        masks, letters, game, outcome, has_outcome = self._list.positions()
        player, opponent, legal = masks
        move, color = letters
        return Positions(player, opponent, legal, move, color, game, outcome, has_outcome)


def read_games(
    source: Source,
    *,
    on_error: OnError = None,
    players: OneSource = b"",
    tournaments: OneSource = b"",
) -> Games:
    """Reads PGN, GGF, WTHOR, CSV or one game a line, and checks every move.

    source is a path, bytes or an open file, or several of them. A bad game raises `RecordError`.
    With on_error, such as a list's append, that is given the error and the game is skipped.
    players and tournaments are WTHOR.JOU and WTHOR.TRN, which give names to WTHOR games.

    Other threads run meanwhile, and Ctrl-C stops it.
    """
    games = Games()
    player_names, event_names = (b"".join(_files.pieces(file)) for file in (players, tournaments))
    for file in _files.each_file(source):
        _files.feed(_native.GameReader(games._list, player_names, event_names), file, on_error)
    return games


def write_games(
    path: Path, games: Iterable[Game], format: Literal["pgn", "ggf", "lines"] = "pgn"
) -> None:
    """Writes a file that `read_games` reads back the same; "lines" leaves out the tags.

    If a game has a tag that cannot be written, `Error` is raised and the file is not touched.
    """
    text = (games if isinstance(games, Games) else Games(games))._list.format(format)
    with open(os.fspath(path), "wb") as file:
        file.write(text)


def read_positions(
    source: Source, *, on_error: OnError = None
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The boards and the colors to move of files with a position on each line, such as OBF.

    A color is "." where a line names none. source and on_error are as in `read_games`.
    """
    return _files.read_positions(source, on_error, is_chess=False)
