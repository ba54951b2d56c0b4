// boardray for C++17: the eight symmetries, and the canonical form of an Othello position.
// boardray.h is the manual, and has the batches. MIT licence.

#ifndef BOARDRAY_SYMMETRY_HPP
#define BOARDRAY_SYMMETRY_HPP

#include "boardray.hpp"

namespace boardray {

inline int inverse_symmetry(int symmetry) {
    return detail::ask<int>(boardray_inverse_symmetry, symmetry);
}
inline Square transform(Square at, int symmetry) {
    int moved = detail::ask<int>(boardray_transform_square, detail::number(at), symmetry);
    return detail::square(moved);
}
inline Squares transform(Squares squares, int symmetry) {
    return {detail::ask<uint64_t>(boardray_transform_mask, squares.mask, symmetry)};
}
inline Board transform(const Board &board, int symmetry) {
    Board moved;
    check(boardray_transform_board(board.cells, symmetry, moved.cells));
    return moved;
}

namespace othello {

/// A canonical board, and the symmetry that gave it.
struct Canonical {
    Board board;
    int symmetry;
};

inline Canonical canonical(Board board, char color) {
    int symmetry = detail::ask<int>(boardray_othello_canonical, board.cells, color);
    return {board, symmetry};
}

/// A canonical board with a move on it, and the symmetry that gave both.
struct CanonicalMove {
    Board board;
    Square move;
    int symmetry;
};

/// Moves that are mirror images of each other on a symmetric board become the same move.
inline CanonicalMove canonical_move(const Board &board, char color, Square move) {
    auto [player, opponent] = detail::discs(board, color);
    int number = detail::number(move);
    int symmetry =
        detail::ask<int>(boardray_othello_bits_canonical_move, &player, &opponent, &number);
    return {transform(board, symmetry), detail::square(number), symmetry};
}

} // namespace othello
} // namespace boardray

#endif // BOARDRAY_SYMMETRY_HPP
