// boardray for C++17: values and exceptions over boardray.h, which is the manual for every
// function here. Batches, grids and bitboards are called through that header, with
// boardray::check to turn a status into an exception. MIT licence.

#ifndef BOARDRAY_HPP
#define BOARDRAY_HPP

#include <algorithm>
#include <bitset>
#include <cstring>
#include <initializer_list>
#include <iosfwd>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "boardray.h"

namespace boardray {

/// A refused call. what() is the library's message.
class Error : public std::runtime_error {
public:
    Error(boardray_status code, const std::string &message)
        : runtime_error(message), status(code) {}
    boardray_status status;
};

/// A refused text. what() starts with the line and column.
class TextError : public Error {
public:
    TextError(boardray_status code, const boardray_text_error &error)
        : Error(code, "line " + std::to_string(error.line) + ", column " +
                          std::to_string(error.column) + ": " + error.message),
          line(error.line), column(error.column) {}
    size_t line, column;
};

/// Throws an Error unless status is BOARDRAY_OK.
inline void check(boardray_status status) {
    if (status != BOARDRAY_OK) throw Error(status, boardray_status_message(status));
}

/// Row 0 is the top row.
struct Square {
    int row, col;

    constexpr bool on_board() const { return row >= 0 && row < 8 && col >= 0 && col < 8; }
    friend constexpr bool operator==(Square a, Square b) {
        return a.row == b.row && a.col == b.col;
    }
    friend constexpr bool operator!=(Square a, Square b) { return !(a == b); }
};

/// The squares of a mask. A range-for visits them row by row, from the top.
struct Squares {
    uint64_t mask = 0;

    struct iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = Square;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Square;

        uint64_t rest = 0;

        Square operator*() const {
            // Subtracting 1 sets exactly the bits below the lowest one, which gives its number.
            int number = static_cast<int>(Squares{~rest & (rest - 1)}.size());
            return {number / 8, number % 8};
        }
        iterator &operator++() {
            rest &= rest - 1;
            return *this;
        }
        iterator operator++(int) {
            iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(iterator other) const { return rest == other.rest; }
        bool operator!=(iterator other) const { return rest != other.rest; }
    };

    iterator begin() const { return {mask}; }
    iterator end() const { return {}; }
    bool empty() const { return mask == 0; }
    size_t size() const { return std::bitset<64>(mask).count(); }
    bool contains(Square at) const { return at.on_board() && (mask >> (at.row * 8 + at.col) & 1); }
    /// Adds a square, which must be on the board.
    void insert(Square at) {
        if (!at.on_board()) check(BOARDRAY_ERROR_OFF_BOARD);
        mask |= uint64_t{1} << (at.row * 8 + at.col);
    }
    friend bool operator==(Squares a, Squares b) { return a.mask == b.mask; }
    friend bool operator!=(Squares a, Squares b) { return a.mask != b.mask; }
};

namespace detail {

template <class Text> using IfArray = std::enable_if_t<std::extent_v<Text> != 0>;

/// The text in an array. It ends with the array, if no NUL comes first.
template <size_t Size> std::string_view text_in(const char (&array)[Size]) {
    return {array, static_cast<size_t>(std::find(array, array + Size, '\0') - array)};
}

} // namespace detail

/// An 8x8 board of either game. Its cells are checked when a question is asked of it.
class Board {
    struct Row : std::string_view {
        template <class Text,
                  class = std::enable_if_t<std::is_convertible_v<const Text &, std::string_view>>>
        Row(const Text &text) : std::string_view(view(text)) {}

        template <class Text> static std::string_view view(const Text &text) {
            if constexpr (std::extent_v<Text> != 0) {
                return detail::text_in(text);
            } else {
                return text;
            }
        }
    };

public:
    /// What the C functions take.
    char cells[8][8];

    /// A board of free cells.
    Board() { std::memset(cells, '.', sizeof cells); }
    /// Eight rows of eight cells, top to bottom. A row is a string, or a char[8] with no NUL.
    Board(std::initializer_list<Row> rows) { fill(rows); }
    explicit Board(const std::vector<std::string> &rows) { fill(rows); }
    explicit Board(const std::vector<std::vector<char>> &rows) { fill(rows); }
    explicit Board(const char (&rows)[8][8]) { std::memcpy(cells, rows, sizeof cells); }

    char &operator[](Square at) { return require(at), cells[at.row][at.col]; }
    char operator[](Square at) const { return require(at), cells[at.row][at.col]; }
    friend bool operator==(const Board &a, const Board &b) {
        return std::memcmp(a.cells, b.cells, sizeof a.cells) == 0;
    }
    friend bool operator!=(const Board &a, const Board &b) { return !(a == b); }

private:
    static void require(Square at) {
        if (!at.on_board()) check(BOARDRAY_ERROR_OFF_BOARD);
    }

    template <class Rows> void fill(const Rows &rows) {
        if (rows.size() != 8) check(BOARDRAY_ERROR_ROW_COUNT);
        auto *next = cells;
        for (const auto &row : rows) {
            if (row.size() != 8) check(BOARDRAY_ERROR_ROW_LENGTH);
            std::memcpy(*next++, row.data(), 8);
        }
    }
};

namespace detail {

// What a value is ordered by.
constexpr std::pair<int, int> key(Square at) { return {at.row, at.col}; }
constexpr uint64_t key(Squares squares) { return squares.mask; }
inline std::string_view key(const Board &board) {
    return {reinterpret_cast<const char *>(&board.cells), sizeof board.cells};
}
template <class Value>
using IfValue = std::enable_if_t<std::is_same_v<Value, Square> || std::is_same_v<Value, Squares> ||
                                 std::is_same_v<Value, Board>>;

inline std::string show(Square at) {
    return '(' + std::to_string(at.row) + ", " + std::to_string(at.col) + ')';
}

} // namespace detail

// These operators are all templates, so that one which a program defines for itself is preferred.

/// Union, intersection, symmetric difference, difference and complement.
template <class = void> constexpr Squares operator|(Squares a, Squares b) {
    return {a.mask | b.mask};
}
template <class = void> constexpr Squares operator&(Squares a, Squares b) {
    return {a.mask & b.mask};
}
template <class = void> constexpr Squares operator^(Squares a, Squares b) {
    return {a.mask ^ b.mask};
}
template <class = void> constexpr Squares operator-(Squares a, Squares b) {
    return {a.mask & ~b.mask};
}
template <class = void> constexpr Squares operator~(Squares a) { return {~a.mask}; }
template <class = void> constexpr Squares &operator|=(Squares &a, Squares b) { return a = a | b; }
template <class = void> constexpr Squares &operator&=(Squares &a, Squares b) { return a = a & b; }
template <class = void> constexpr Squares &operator^=(Squares &a, Squares b) { return a = a ^ b; }
template <class = void> constexpr Squares &operator-=(Squares &a, Squares b) { return a = a - b; }

/// A Square is ordered by row and then column, Squares by their mask (not as subsets), and a
/// Board by its cells, row by row.
template <class Value, class = detail::IfValue<Value>>
constexpr bool operator<(const Value &a, const Value &b) {
    return detail::key(a) < detail::key(b);
}
template <class Value, class = detail::IfValue<Value>>
constexpr bool operator>(const Value &a, const Value &b) {
    return b < a;
}
template <class Value, class = detail::IfValue<Value>>
constexpr bool operator<=(const Value &a, const Value &b) {
    return !(b < a);
}
template <class Value, class = detail::IfValue<Value>>
constexpr bool operator>=(const Value &a, const Value &b) {
    return !(a < b);
}

/// Writes "(2, 3)". A square's name depends on the game: format_square gives it.
template <class Traits>
std::basic_ostream<char, Traits> &operator<<(std::basic_ostream<char, Traits> &out, Square at) {
    return out << detail::show(at).c_str();
}

/// Writes "{(2, 3), (3, 2)}".
template <class Traits>
std::basic_ostream<char, Traits> &operator<<(std::basic_ostream<char, Traits> &out, Squares set) {
    std::string text = "{";
    for (Square at : set) text += (text.size() > 1 ? ", " : "") + detail::show(at);
    return out << (text + '}').c_str();
}

/// Writes eight lines, the last without a newline, which parse reads back. A cell that is not
/// printable ASCII is shown as '?'.
template <class Traits>
std::basic_ostream<char, Traits> &operator<<(std::basic_ostream<char, Traits> &out,
                                             const Board &board) {
    std::string text;
    for (const auto &row : board.cells) {
        if (!text.empty()) text += '\n';
        for (char cell : row) text += cell >= ' ' && cell <= '~' ? cell : '?';
    }
    return out << text.c_str();
}

namespace detail {

// Each of these calls a C function with its inputs, and supplies the arguments that follow them.

template <class Answer, class Function, class... Inputs>
Answer ask(Function function, Inputs... inputs) {
    Answer answer{};
    check(function(inputs..., &answer));
    return answer;
}

template <class Function, class... Outputs>
void read(Function function, std::string_view text, Outputs... outputs) {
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

/// A function of a std::string_view that also takes a char array, and stays inside it. Unlike a
/// pair of overloads, it can be passed by name to an algorithm, and has an address.
template <class Answer, class... Rest> struct Reader {
    using Function = Answer(std::string_view, Rest...);
    Function *function;

    Answer operator()(std::string_view text, Rest... rest) const { return function(text, rest...); }
    template <class Text, class = IfArray<Text>>
    Answer operator()(const Text &text, Rest... rest) const {
        return function(text_in(text), rest...);
    }
    constexpr operator Function &() const { return *function; }
    constexpr Function *operator&() const { return function; }
};

// Declared here, and not by boardray_leetcode.h, to leave the global names to the program.
extern "C" bool checkMove(char **, int, int *, int, int, char);
extern "C" int numRookCaptures(char **, int, int *);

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
    return detail::checkMove(rows.starts.data(), rows.count, rows.sizes.data(), rMove, cMove,
                             color);
}

/// LeetCode 999, for any size and uneven rows. As in C, invalid input gives -1.
inline int numRookCaptures(const std::vector<std::vector<char>> &board) {
    detail::Rows rows(board);
    return detail::numRookCaptures(rows.starts.data(), rows.count, rows.sizes.data());
}

namespace othello {

using Explanation = boardray_othello_explanation;

struct Score {
    int black, white;
};

/// A board, and the side to move: 'B', 'W', or '.' for none.
struct Position {
    Board board;
    char color;

    // For an unqualified replay(text, position), since argument-dependent lookup finds no object.
    friend Position replay(std::string_view transcript, Position from) {
        if (from.color == '.')
            throw Error(BOARDRAY_ERROR_COLOR,
                        std::string(boardray_status_message(BOARDRAY_ERROR_COLOR)) +
                            "; the board names no side to move, so a color must be given");
        detail::read(boardray_othello_replay, transcript, from.board.cells, &from.color);
        return from;
    }
    template <class Text, class = detail::IfArray<Text>>
    friend Position replay(const Text &transcript, Position from) {
        return replay(detail::text_in(transcript), from);
    }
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

namespace detail {

inline othello::Position read_othello(std::string_view text) {
    othello::Position position{};
    read(boardray_othello_parse, text, position.board.cells, &position.color);
    return position;
}
inline Board read_chess(std::string_view text) {
    Board board;
    read(boardray_chess_parse, text, board.cells);
    return board;
}
inline Square read_othello_square(std::string_view name) {
    Square at{};
    read(boardray_othello_parse_square, name, &at.row, &at.col);
    return at;
}
inline Square read_chess_square(std::string_view name) {
    Square at{};
    read(boardray_chess_parse_square, name, &at.row, &at.col);
    return at;
}
inline std::optional<Square> read_othello_move(std::string_view text) {
    Square at{};
    read(boardray_othello_parse_move, text, &at.row, &at.col);
    return at.on_board() ? std::optional(at) : std::nullopt;
}
inline othello::Position read_moves(std::string_view transcript, othello::Position from) {
    return replay(transcript, from);
}

/// The Reader of transcripts, whose second argument is optional.
struct Replay : Reader<othello::Position, othello::Position> {
    using Reader::operator();
    othello::Position operator()(std::string_view transcript) const {
        return function(transcript, {othello::start(), 'B'});
    }
    template <class Text, class = IfArray<Text>>
    othello::Position operator()(const Text &transcript) const {
        return (*this)(text_in(transcript));
    }
};

} // namespace detail

// The functions that read text. It is a std::string_view, anything that converts to one, or a
// char array, which needs no NUL.

namespace othello {
inline namespace readers { // Keeps this replay apart from Position's.

/// Position parse(text)
inline constexpr detail::Reader<Position> parse{detail::read_othello};
/// Position replay(transcript, Position from = {start(), 'B'})
inline constexpr detail::Replay replay{{detail::read_moves}};
/// Square parse_square(name)
inline constexpr detail::Reader<Square> parse_square{detail::read_othello_square};
/// std::optional<Square> parse_move(text)
inline constexpr detail::Reader<std::optional<Square>> parse_move{detail::read_othello_move};

} // namespace readers
} // namespace othello

namespace chess {

/// Board parse(text)
inline constexpr detail::Reader<Board> parse{detail::read_chess};
/// Square parse_square(name)
inline constexpr detail::Reader<Square> parse_square{detail::read_chess_square};

} // namespace chess
} // namespace boardray

// A program that has hashes of its own for these types defines BOARDRAY_NO_HASH.
#ifndef BOARDRAY_NO_HASH
template <> struct std::hash<boardray::Square> {
    size_t operator()(boardray::Square at) const noexcept {
        return static_cast<size_t>(at.row) * 8 + static_cast<size_t>(at.col);
    }
};
template <> struct std::hash<boardray::Squares> {
    size_t operator()(boardray::Squares set) const noexcept { return hash<uint64_t>()(set.mask); }
};
template <> struct std::hash<boardray::Board> {
    size_t operator()(const boardray::Board &board) const noexcept {
        return hash<string_view>()(boardray::detail::key(board));
    }
};
#endif

#endif // BOARDRAY_HPP
