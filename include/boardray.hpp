// boardray for C++17: values and exceptions over boardray.h, which is the manual for every
// function here. Batches, grids and bitboards are called through that header, with
// boardray::check to turn a status into an exception. MIT licence.

#ifndef BOARDRAY_HPP
#define BOARDRAY_HPP

#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "boardray_values.hpp"

namespace boardray {
namespace detail {

// Each of these calls a C function with its inputs, and supplies the arguments that follow them.

template <class Answer, class Function, class... Inputs>
Answer ask(Function function, Inputs... inputs) {
    Answer answer{};
    check(function(inputs..., &answer));
    return answer;
}

template <class Function, class... Outputs>
void read(Function function, TextView text, Outputs... outputs) {
    boardray_text_error error{};
    const char *start = text.empty() ? "" : text.data();
    boardray_status status = function(start, text.size(), outputs..., &error);
    if (status != BOARDRAY_OK) throw TextError(status, error);
}

template <size_t Capacity = BOARDRAY_TEXT_CAPACITY, class Function, class... Inputs>
std::string write(Function function, Inputs... inputs) {
    char text[Capacity];
    check(function(inputs..., text, sizeof text, nullptr));
    return text;
}

/// A board as LeetCode's C functions take it. They write to nothing.
struct Rows {
    std::vector<char *> starts;
    std::vector<int> sizes;
    int count;

    explicit Rows(const std::vector<std::vector<char>> &board)
        : count(static_cast<int>(board.size())) {
        starts.reserve(board.size());
        sizes.reserve(board.size());
        for (const auto &row : board) {
            starts.push_back(const_cast<char *>(row.empty() ? "" : row.data()));
            sizes.push_back(static_cast<int>(row.size()));
        }
    }
};

} // namespace detail

/// LeetCode 1958, for any size and uneven rows. As in C, invalid input gives false.
inline bool checkMove(const std::vector<std::vector<char>> &board, int rMove, int cMove,
                      char color) {
    detail::Rows rows(board);
    return boardray_leetcode_check_move(rows.starts.data(), rows.count, rows.sizes.data(), rMove,
                                        cMove, color);
}

/// LeetCode 999, for any size and uneven rows. As in C, invalid input gives -1.
inline int numRookCaptures(const std::vector<std::vector<char>> &board) {
    detail::Rows rows(board);
    return boardray_leetcode_rook_captures(rows.starts.data(), rows.count, rows.sizes.data());
}

namespace othello {

using Explanation = boardray_othello_explanation;
using Playouts = boardray_playouts;

struct Score {
    int black, white;
};

/// A board, and the side to move: 'B', 'W', or '.' for none.
struct Position {
    Board board;
    char color;
};

inline Board start() {
    Board board;
    check(boardray_othello_start(board.cells));
    return board;
}
inline bool check_move(const Board &board, Square at, char color) {
    return detail::ask<bool>(boardray_othello_check_move, board.cells, at.row, at.col, color);
}
inline Squares legal_moves(const Board &board, char color) {
    return {detail::ask<uint64_t>(boardray_othello_legal_moves, board.cells, color)};
}
inline Squares flips(const Board &board, Square at, char color) {
    return {detail::ask<uint64_t>(boardray_othello_flips, board.cells, at.row, at.col, color)};
}
inline Explanation explain_move(const Board &board, Square at, char color) {
    return detail::ask<Explanation>(boardray_othello_explain_move, board.cells, at.row, at.col,
                                    color);
}
/// Returns the flipped discs, which undo takes.
inline Squares play(Board &board, Square at, char color) {
    return {detail::ask<uint64_t>(boardray_othello_play, board.cells, at.row, at.col, color)};
}
inline void undo(Board &board, Square at, Squares flipped) {
    check(boardray_othello_undo(board.cells, at.row, at.col, flipped.mask));
}
inline char next_turn(const Board &board, char last_mover) {
    return detail::ask<char>(boardray_othello_next_turn, board.cells, last_mover);
}
inline Score score(const Board &board) {
    Score discs{};
    check(boardray_othello_score(board.cells, &discs.black, &discs.white));
    return discs;
}
inline uint64_t perft(const Board &board, char color, int depth) {
    return detail::ask<uint64_t>(boardray_othello_perft, board.cells, color, depth);
}
/// Advances the seed.
inline Playouts playouts(const Board &board, char color, uint64_t count, uint64_t &seed) {
    return detail::ask<Playouts>(boardray_othello_playouts, board.cells, color, count, &seed);
}

inline Position parse(TextView text) {
    Position position{};
    detail::read(boardray_othello_parse, text, position.board.cells, &position.color);
    return position;
}
inline Position parse_line(TextView text) {
    Position position{};
    detail::read(boardray_othello_parse_line, text, position.board.cells, &position.color);
    return position;
}
inline Position replay(TextView transcript, Position from = {start(), 'B'}) {
    if (from.color == '.')
        throw Error(BOARDRAY_ERROR_COLOR,
                    std::string(boardray_status_message(BOARDRAY_ERROR_COLOR)) +
                        "; the board names no side to move, so a color must be given");
    detail::read(boardray_othello_replay, transcript, from.board.cells, &from.color);
    return from;
}
inline Square parse_square(TextView name) {
    Square at{};
    detail::read(boardray_othello_parse_square, name, &at.row, &at.col);
    return at;
}
inline std::optional<Square> parse_move(TextView text) {
    Square at{};
    detail::read(boardray_othello_parse_move, text, &at.row, &at.col);
    return at.on_board() ? std::optional(at) : std::nullopt;
}

inline std::string draw(const Board &board, Squares marks = {}) {
    return detail::write(boardray_othello_draw, board.cells, marks.mask);
}
inline std::string draw_svg(const Board &board, Squares marks = {}) {
    return detail::write<BOARDRAY_SVG_CAPACITY>(boardray_othello_draw_svg, board.cells, marks.mask);
}
inline std::string explain_svg(const Board &board, Square at, char color) {
    return detail::write<BOARDRAY_SVG_CAPACITY>(boardray_othello_explain_svg, board.cells, at.row,
                                                at.col, color);
}
inline std::string format(const Board &board, char color = '.') {
    return detail::write(boardray_othello_format, board.cells, color);
}
inline std::string format_square(Square at) {
    return detail::write(boardray_othello_format_square, at.row, at.col);
}

} // namespace othello

namespace chess {

inline int rook_captures(const Board &board) {
    return detail::ask<int>(boardray_chess_rook_captures, board.cells);
}
inline Squares attacks(const Board &board, Square from) {
    return {detail::ask<uint64_t>(boardray_chess_attacks, board.cells, from.row, from.col)};
}
inline Squares captures(const Board &board, Square from) {
    return {detail::ask<uint64_t>(boardray_chess_captures, board.cells, from.row, from.col)};
}
inline Squares attackers(const Board &board, Square at, char side) {
    return {detail::ask<uint64_t>(boardray_chess_attackers, board.cells, at.row, at.col, side)};
}
inline Squares xray_attackers(const Board &board, Square at, char side) {
    return {
        detail::ask<uint64_t>(boardray_chess_xray_attackers, board.cells, at.row, at.col, side)};
}
inline Squares pinned(const Board &board, char side) {
    return {detail::ask<uint64_t>(boardray_chess_pinned, board.cells, side)};
}

inline Board parse(TextView text) {
    Board board;
    detail::read(boardray_chess_parse, text, board.cells);
    return board;
}
inline Board parse_fen(TextView text) {
    Board board;
    detail::read(boardray_chess_parse_fen, text, board.cells);
    return board;
}
inline Square parse_square(TextView name) {
    Square at{};
    detail::read(boardray_chess_parse_square, name, &at.row, &at.col);
    return at;
}

inline std::string draw(const Board &board, Squares marks = {}) {
    return detail::write(boardray_chess_draw, board.cells, marks.mask);
}
inline std::string draw_svg(const Board &board, Squares marks = {}) {
    return detail::write<BOARDRAY_SVG_CAPACITY>(boardray_chess_draw_svg, board.cells, marks.mask);
}
inline std::string format(const Board &board) {
    return detail::write(boardray_chess_format, board.cells);
}
inline std::string format_square(Square at) {
    return detail::write(boardray_chess_format_square, at.row, at.col);
}

} // namespace chess

// The endgame, solved exactly. A score is the final margin for color with perfect play. Each call
// has a table of its own, so any number of threads may solve at once.

namespace othello {

/// The most positions that a search may look at, before it throws BOARDRAY_ERROR_LIMIT. Without
/// one, a position with more than BOARDRAY_FREE_IN_A_MINUTE free squares throws that at once.
using MaxNodes = std::optional<uint64_t>;
/// The MaxNodes of a search that may take as long as it needs.
inline constexpr uint64_t no_limit = 0;

struct Solution {
    int score;
    /// A best move; none if color must pass, or the game is over.
    std::optional<Square> move;
    uint64_t nodes;
};

} // namespace othello

namespace detail {

/// The free squares that a search of this position would go through.
inline int depth(const Board &board, char color) {
    if (othello::next_turn(board, color) == '.') return 0;
    std::string_view cells = board.letters();
    return static_cast<int>(std::count(cells.begin(), cells.end(), '.'));
}

/// The table and the limit that the C functions take.
struct Search {
    size_t size;
    uint64_t max_nodes;
    std::unique_ptr<char[]> table;

    Search(int free_squares, othello::MaxNodes limit)
        : size(boardray_othello_table_size(free_squares)), max_nodes(limit.value_or(0)) {
        if (!limit && free_squares > BOARDRAY_FREE_IN_A_MINUTE)
            throw Error(BOARDRAY_ERROR_LIMIT,
                        std::to_string(free_squares) + " free squares take too long to solve: " +
                            "beyond " + std::to_string(BOARDRAY_FREE_IN_A_MINUTE) +
                            ", give max_nodes or othello::no_limit");
        table.reset(new char[size]); // Not cleared, so that only what the search fills is touched.
    }
};

template <class Function, class... Outputs>
othello::Solution solve(Function function, const Board &board, char color, othello::MaxNodes limit,
                        Outputs... outputs) {
    Search search(depth(board, color), limit);
    auto found = ask<boardray_solution>(function, board.cells, color, search.table.get(),
                                        search.size, search.max_nodes, outputs...);
    auto best = found.move < 0 ? std::nullopt : std::optional(square(found.move));
    return {found.score, best, found.nodes};
}

/// The discs of color, and the other side's.
inline std::pair<uint64_t, uint64_t> discs(const Board &board, char color) {
    uint64_t black = 0, white = 0;
    check(boardray_othello_to_bits(board.cells, &black, &white));
    if (color != 'B' && color != 'W') check(BOARDRAY_ERROR_COLOR);
    return color == 'B' ? std::pair(black, white) : std::pair(white, black);
}

} // namespace detail

namespace othello {

inline Solution solve(const Board &board, char color, MaxNodes max_nodes = {}) {
    return detail::solve(boardray_othello_solve, board, color, max_nodes);
}
/// Win, draw or loss alone, as a score of 1, 0 or -1. It is much faster.
inline Solution solve_outcome(const Board &board, char color, MaxNodes max_nodes = {}) {
    return detail::solve(boardray_othello_solve_outcome, board, color, max_nodes);
}
/// The score of every legal move.
inline std::map<Square, int> solve_moves(const Board &board, char color, MaxNodes max_nodes = {}) {
    int8_t scores[64];
    detail::solve(boardray_othello_solve_moves, board, color, max_nodes, scores);
    std::map<Square, int> moves;
    for (Square at : legal_moves(board, color)) moves[at] = scores[detail::number(at)];
    return moves;
}
/// Perfect play by both sides to the end of the game, without its passes.
inline std::vector<Square> best_line(const Board &board, char color, MaxNodes max_nodes = {}) {
    uint8_t numbers[64];
    detail::solve(boardray_othello_best_line, board, color, max_nodes, numbers);
    std::vector<Square> line;
    for (uint8_t number : numbers)
        if (number != BOARDRAY_NO_SQUARE) line.push_back(detail::square(number));
    return line;
}
/// The score of each position. max_nodes is the limit of each.
inline std::vector<int> solve_batch(const std::vector<Position> &positions,
                                    MaxNodes max_nodes = {}) {
    std::vector<uint64_t> players, opponents;
    int deepest = 0;
    for (const auto &[board, color] : positions) {
        auto [player, opponent] = detail::discs(board, color);
        players.push_back(player);
        opponents.push_back(opponent);
        deepest = (std::max)(deepest, detail::depth(board, color));
    }
    detail::Search search(deepest, max_nodes);
    std::vector<int8_t> scores(positions.size());
    check(boardray_othello_bits_solve_batch(players.data(), opponents.data(), scores.size(),
                                            search.table.get(), search.size, search.max_nodes,
                                            scores.data(), nullptr));
    return {scores.begin(), scores.end()};
}

} // namespace othello
} // namespace boardray

#endif // BOARDRAY_HPP
