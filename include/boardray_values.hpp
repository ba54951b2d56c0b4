// boardray for C++17: the values and exceptions that the other headers share. boardray.hpp includes
// this. MIT licence.

#ifndef BOARDRAY_VALUES_HPP
#define BOARDRAY_VALUES_HPP

#include <algorithm>
#include <bitset>
#include <cstring>
#include <initializer_list>
#include <iterator>
#include <ostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "boardray.h"

namespace boardray {

/// A refused call. what() is the library's message.
class Error : public std::runtime_error {
public:
    Error(boardray_status code, const std::string &message)
        : runtime_error(message), status(code) {}
    /// The status for a program to read, such as "OFF_BOARD".
    const char *name() const { return boardray_status_name(status); }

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

/// The text that a function takes: a string of any kind, a pointer and a length, or a char array,
/// which ends at its first NUL or else with the array. Like a string_view, it holds no copy.
struct TextView : std::string_view {
    TextView() = default;
    TextView(const char *start, size_t count) : std::string_view(start, count) {}
    template <class Source,
              class = std::enable_if_t<std::is_convertible_v<const Source &, std::string_view>>>
    TextView(const Source &source) : std::string_view(view(source)) {}

private:
    template <class Source> static std::string_view view(const Source &source) {
        if constexpr (constexpr size_t room = std::extent_v<Source>; room != 0) {
            return {source, static_cast<size_t>(std::find(source, source + room, '\0') - source)};
        } else {
            if constexpr (std::is_pointer_v<Source>) {
                if (!source) check(BOARDRAY_ERROR_NULL);
            }
            return source;
        }
    }
};

/// Row 0 is the top row. Squares are ordered by row, and then by column.
struct Square {
    int row, col;

    constexpr bool on_board() const { return row >= 0 && row < 8 && col >= 0 && col < 8; }
};

constexpr bool operator==(Square a, Square b) { return a.row == b.row && a.col == b.col; }
constexpr bool operator!=(Square a, Square b) { return !(a == b); }
constexpr bool operator<(Square a, Square b) {
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}
constexpr bool operator>(Square a, Square b) { return b < a; }
constexpr bool operator<=(Square a, Square b) { return !(b < a); }
constexpr bool operator>=(Square a, Square b) { return !(a < b); }

namespace detail {

/// A square's number, which is also its bit in a mask.
inline int number(Square at) {
    if (!at.on_board()) check(BOARDRAY_ERROR_OFF_BOARD);
    return at.row * 8 + at.col;
}
constexpr Square square(int number) { return {number / 8, number % 8}; }

inline std::string show(Square at) {
    return '(' + std::to_string(at.row) + ", " + std::to_string(at.col) + ')';
}

} // namespace detail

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
            return detail::square(static_cast<int>(Squares{~rest & (rest - 1)}.size()));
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
    void insert(Square at) { mask |= uint64_t{1} << detail::number(at); }
};

/// Union, intersection, symmetric difference, difference and complement.
constexpr Squares operator|(Squares a, Squares b) { return {a.mask | b.mask}; }
constexpr Squares operator&(Squares a, Squares b) { return {a.mask & b.mask}; }
constexpr Squares operator^(Squares a, Squares b) { return {a.mask ^ b.mask}; }
constexpr Squares operator-(Squares a, Squares b) { return {a.mask & ~b.mask}; }
constexpr Squares operator~(Squares a) { return {~a.mask}; }
constexpr Squares &operator|=(Squares &a, Squares b) { return a = a | b; }
constexpr Squares &operator&=(Squares &a, Squares b) { return a = a & b; }
constexpr Squares &operator^=(Squares &a, Squares b) { return a = a ^ b; }
constexpr Squares &operator-=(Squares &a, Squares b) { return a = a - b; }

/// Sets are ordered by their masks, and not as subsets.
constexpr bool operator==(Squares a, Squares b) { return a.mask == b.mask; }
constexpr bool operator!=(Squares a, Squares b) { return a.mask != b.mask; }
constexpr bool operator<(Squares a, Squares b) { return a.mask < b.mask; }
constexpr bool operator>(Squares a, Squares b) { return a.mask > b.mask; }
constexpr bool operator<=(Squares a, Squares b) { return a.mask <= b.mask; }
constexpr bool operator>=(Squares a, Squares b) { return a.mask >= b.mask; }

/// An 8x8 board of either game. Its cells are checked when a question is asked of it.
class Board {
public:
    /// What the C functions take.
    char cells[8][8];

    /// A board of free cells.
    Board() { std::memset(cells, '.', sizeof cells); }
    /// Eight rows of eight cells, top to bottom. A row is a string, or a char[8] with no NUL.
    Board(std::initializer_list<TextView> rows) { fill(rows); }
    explicit Board(const std::vector<std::string> &rows) { fill(rows); }
    explicit Board(const std::vector<std::vector<char>> &rows) { fill(rows); }
    explicit Board(const char (&rows)[8][8]) { std::memcpy(cells, rows, sizeof cells); }

    char &operator[](Square at) { return cells[detail::number(at) / 8][at.col]; }
    char operator[](Square at) const { return cells[detail::number(at) / 8][at.col]; }
    /// The 64 cells, row by row.
    std::string_view letters() const { return {reinterpret_cast<const char *>(&cells), 64}; }

private:
    template <class Rows> void fill(const Rows &rows) {
        if (rows.size() != 8) check(BOARDRAY_ERROR_ROW_COUNT);
        auto *next = cells;
        for (const auto &row : rows) {
            if (row.size() != 8) check(BOARDRAY_ERROR_ROW_LENGTH);
            std::memcpy(*next++, row.data(), 8);
        }
    }
};

/// Boards are ordered by their cells, row by row.
inline bool operator==(const Board &a, const Board &b) { return a.letters() == b.letters(); }
inline bool operator!=(const Board &a, const Board &b) { return a.letters() != b.letters(); }
inline bool operator<(const Board &a, const Board &b) { return a.letters() < b.letters(); }
inline bool operator>(const Board &a, const Board &b) { return a.letters() > b.letters(); }
inline bool operator<=(const Board &a, const Board &b) { return a.letters() <= b.letters(); }
inline bool operator>=(const Board &a, const Board &b) { return a.letters() >= b.letters(); }

/// Writes "(2, 3)". A square's name depends on the game: format_square gives it.
inline std::ostream &operator<<(std::ostream &out, Square at) { return out << detail::show(at); }

/// Writes "{(2, 3), (3, 2)}".
inline std::ostream &operator<<(std::ostream &out, Squares set) {
    std::string text = "{";
    for (Square at : set) text += (text.size() > 1 ? ", " : "") + detail::show(at);
    return out << text + '}';
}

/// Writes eight lines, the last without a newline, which parse reads back. A cell that is not
/// printable ASCII is shown as '?'.
inline std::ostream &operator<<(std::ostream &out, const Board &board) {
    std::string text;
    for (const auto &row : board.cells) {
        if (!text.empty()) text += '\n';
        for (char cell : row) text += cell >= ' ' && cell <= '~' ? cell : '?';
    }
    return out << text;
}

} // namespace boardray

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
        return hash<string_view>()(board.letters());
    }
};

#endif // BOARDRAY_VALUES_HPP
