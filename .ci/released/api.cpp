// Every name, signature and member that a released boardray.hpp has, used as programs use them.
// It must compile against every later header: add to it at a release, and change nothing in it.

#include <boardray.hpp>

#include <algorithm>
#include <functional>
#include <iosfwd>
#include <tuple>
#include <type_traits>
#include <utility>

#ifndef BOARDRAY_HPP
#error "the include guard is gone"
#endif

#define HAS_TYPE(expression, ...) static_assert(std::is_same_v<decltype(expression), __VA_ARGS__>)

namespace release_1_0 {

namespace chess = boardray::chess;
namespace othello = boardray::othello;
using boardray::Board;
using boardray::Error;
using boardray::Square;
using boardray::Squares;
using boardray::TextError;
using othello::Position;
using othello::Score;
using Grid = std::vector<std::vector<char>>;
using Text = std::string_view;

// A second overload fails these too, as it would fail a program that passes the function by name.
HAS_TYPE(&boardray::check, void (*)(boardray_status));
HAS_TYPE(&boardray::checkMove, bool (*)(const Grid &, int, int, char));
HAS_TYPE(&boardray::numRookCaptures, int (*)(const Grid &));

HAS_TYPE(&othello::start, Board (*)());
HAS_TYPE(&othello::check_move, bool (*)(const Board &, Square, char));
HAS_TYPE(&othello::legal_moves, Squares (*)(const Board &, char));
HAS_TYPE(&othello::flips, Squares (*)(const Board &, Square, char));
HAS_TYPE(&othello::explain_move, othello::Explanation (*)(const Board &, Square, char));
HAS_TYPE(&othello::play, Squares (*)(Board &, Square, char));
HAS_TYPE(&othello::undo, void (*)(Board &, Square, Squares));
HAS_TYPE(&othello::next_turn, char (*)(const Board &, char));
HAS_TYPE(&othello::score, Score (*)(const Board &));
HAS_TYPE(&othello::perft, uint64_t (*)(const Board &, char, int));
HAS_TYPE(&othello::parse, Position (*)(Text));
HAS_TYPE(&othello::replay, Position (*)(Text, Position));
HAS_TYPE(&othello::parse_square, Square (*)(Text));
HAS_TYPE(&othello::draw, std::string (*)(const Board &, Squares));
HAS_TYPE(&othello::format, std::string (*)(const Board &, char));
HAS_TYPE(&othello::format_square, std::string (*)(Square));

HAS_TYPE(&chess::rook_captures, int (*)(const Board &));
HAS_TYPE(&chess::attacks, Squares (*)(const Board &, Square));
HAS_TYPE(&chess::captures, Squares (*)(const Board &, Square));
HAS_TYPE(&chess::attackers, Squares (*)(const Board &, Square, char));
HAS_TYPE(&chess::parse, Board (*)(Text));
HAS_TYPE(&chess::parse_square, Square (*)(Text));
HAS_TYPE(&chess::draw, std::string (*)(const Board &, Squares));
HAS_TYPE(&chess::format, std::string (*)(const Board &));
HAS_TYPE(&chess::format_square, std::string (*)(Square));

static_assert(std::is_same_v<othello::Explanation, boardray_othello_explanation>);

void default_arguments(const Board &board) {
    othello::replay("d3");
    othello::draw(board);
    othello::format(board);
    chess::draw(board);
}

void errors() {
    Error error(BOARDRAY_ERROR_COLOR, std::string("message"));
    TextError text_error(BOARDRAY_ERROR_COLOR, boardray_text_error{});
    static_assert(std::is_convertible_v<Error *, std::runtime_error *>);
    static_assert(std::is_convertible_v<TextError *, Error *>);
    HAS_TYPE(error.status, boardray_status);
    HAS_TYPE(text_error.line, size_t);
    HAS_TYPE(text_error.column, size_t);
}

// Braces and structured bindings depend on the number of members, and on their order.
void aggregates() {
    static_assert(std::is_trivial_v<Square> && std::is_trivial_v<Score>);
    static_assert(Square{2, 3}.row == 2 && Square{2, 3}.col == 3);
    static_assert(Score{2, 3}.black == 2 && Score{2, 3}.white == 3);
    static_assert(Squares{5}.mask == 5 && Squares{}.mask == 0);
    static_assert(Squares::iterator{5}.rest == 5 && Squares::iterator{}.rest == 0);
    static_assert(std::is_aggregate_v<Square> && std::is_aggregate_v<Squares> &&
                  std::is_aggregate_v<Score> && std::is_aggregate_v<Position>);

    auto [row, col] = Square{};
    auto [black, white] = Score{};
    [[maybe_unused]] auto [mask] = Squares{};
    auto [board, color] = Position{Board(), 'B'};
    HAS_TYPE(std::pair(row, col), std::pair<int, int>);
    HAS_TYPE(std::pair(black, white), std::pair<int, int>);
    HAS_TYPE(mask, uint64_t);
    HAS_TYPE(std::pair(board, color), std::pair<Board, char>);
    HAS_TYPE(Position::board, Board);
    HAS_TYPE(Position::color, char);
}

void squares(const Squares set, Squares::iterator at) {
    static_assert(Square{7, 7}.on_board() && Square{1, 2} == Square{1, 2} &&
                  Square{1, 2} != Square{2, 1});
    HAS_TYPE(set.begin(), Squares::iterator);
    HAS_TYPE(set.end(), Squares::iterator);
    HAS_TYPE(set.empty(), bool);
    HAS_TYPE(set.size(), size_t);
    HAS_TYPE(set.contains({2, 3}), bool);
    HAS_TYPE(set == Squares{}, bool);
    HAS_TYPE(set != Squares{}, bool);

    HAS_TYPE(*at, Square);
    HAS_TYPE(++at, Squares::iterator &);
    HAS_TYPE(at++, Squares::iterator);
    HAS_TYPE(at == set.end(), bool);
    HAS_TYPE(at != set.end(), bool);
    HAS_TYPE(Squares::iterator::iterator_category(), std::input_iterator_tag);
    HAS_TYPE(Squares::iterator::value_type(), Square);
    HAS_TYPE(Squares::iterator::difference_type(), std::ptrdiff_t);
    HAS_TYPE(Squares::iterator::pointer(), void);
    HAS_TYPE(Squares::iterator::reference(), Square);
}

struct Convertible {
    operator Text() const;
};
extern const char of_unknown_size[];

void boards(const char (&cells)[8][8], const char *pointer, const std::string &string, Text view) {
    Board board = {};
    const Board rows = {"........", cells[0],      pointer,         string,
                        view,       Convertible{}, of_unknown_size, std::string()};
    board = Board(std::vector<std::string>());
    board = Board(Grid());
    board = Board(cells);
    static_assert(sizeof(Board) == 64 && std::is_trivially_copyable_v<Board> &&
                  std::is_standard_layout_v<Board>);
    HAS_TYPE(board.cells, char[8][8]);
    HAS_TYPE((board[{2, 3}]), char &);
    HAS_TYPE((rows[{2, 3}]), char);
    HAS_TYPE(board == rows, bool);
    HAS_TYPE(board != rows, bool);
}

#define TAKES_ANY_TEXT(function)                                                                   \
    (function("d3"), function(array), function(pointer), function(of_unknown_size),                \
     function(string), function(view), function(Convertible{}), function({pointer, 2}),            \
     function({}), function({"d3"}))

void texts(char (&array)[80], const char *pointer, const std::string &string, Text view) {
    TAKES_ANY_TEXT(othello::parse);
    TAKES_ANY_TEXT(othello::replay);
    TAKES_ANY_TEXT(othello::parse_square);
    TAKES_ANY_TEXT(chess::parse);
    TAKES_ANY_TEXT(chess::parse_square);
    othello::replay("d3", {othello::start(), 'B'});
    othello::replay({pointer, 2}, {othello::start(), 'B'});
}

void functions_as_values(const std::vector<std::string> &names, Square *out, bool is_chess) {
    std::transform(names.begin(), names.end(), out, othello::parse_square);
    std::function<Position(Text, Position)> wrapped = othello::replay;
    Board (*pointer)(Text) = chess::parse;
    Position (&reference)(Text) = othello::parse;
    auto chosen = is_chess ? chess::parse_square : othello::parse_square;
    wrapped("d3", reference("")), pointer(""), chosen("d3");
}

void found_by_their_arguments(const Position &position, const char *pointer) {
    replay("d3", position), replay(pointer, position), replay({pointer, 2}, position);
}

void found_by_a_using(const Position &position) {
    using namespace boardray::othello;
    using chess::parse_square;
    parse(""), replay(""), replay("", position), parse_square("d3");
}

// A program's own operators must not clash with those that the header gains.
bool operator<(const Square &, const Square &);
bool operator<(const Board &, const Board &);
int operator|(Squares, Squares);
int operator<<(std::ostream &, Square);
int operator<<(std::ostream &, const Board &);

void own_operators(std::ostream &out, const Board &board, Square at, Squares set) {
    HAS_TYPE(std::pair(at < at, board < board), std::pair<bool, bool>);
    HAS_TYPE(std::pair(out << at, out << board), std::pair<int, int>);
    HAS_TYPE(set | set, int);
}

} // namespace release_1_0

#include <boardray_games.hpp>
#include <boardray_symmetry.hpp>

namespace release_1_1 {

using namespace release_1_0;
using othello::Format;
using othello::Game;

HAS_TYPE(&boardray::inverse_symmetry, int (*)(int));
HAS_TYPE(&othello::canonical, othello::Canonical (*)(Board, char));
HAS_TYPE(&othello::draw_svg, std::string (*)(const Board &, Squares));
HAS_TYPE(&othello::explain_svg, std::string (*)(const Board &, Square, char));
HAS_TYPE(&othello::parse_move, std::optional<Square> (*)(Text));
HAS_TYPE(&othello::parse_game, Game (*)(Text));
HAS_TYPE(&othello::write_game, std::string (*)(const Game &, Format));
HAS_TYPE(&chess::xray_attackers, Squares (*)(const Board &, Square, char));
HAS_TYPE(&chess::pinned, Squares (*)(const Board &, char));
HAS_TYPE(&chess::draw_svg, std::string (*)(const Board &, Squares));

void values(const Board &board, Square at, Squares set) {
    HAS_TYPE(boardray::transform(board, 1), Board);
    HAS_TYPE(boardray::transform(at, 1), Square);
    HAS_TYPE(boardray::transform(set, 1), Squares);
    auto [image, symmetry] = othello::canonical(board, 'B');
    HAS_TYPE(std::pair(image, symmetry), std::pair<Board, int>);
    othello::draw_svg(board), chess::draw_svg(board), set.insert(at);
    set |= ~set, set &= ~set, set ^= ~set, set -= (set & set) ^ (set - set);
    HAS_TYPE(std::hash<Board>()(board) + std::hash<Square>()(at) + std::hash<Squares>()(set), size_t);
}

void games(Game game, const boardray::RecordError &error) {
    static_assert(Format::lines != Format::pgn && Format::pgn != Format::ggf);
    static_assert(std::is_convertible_v<boardray::RecordError *, TextError *>);
    HAS_TYPE(error.number, uint64_t);
    HAS_TYPE(game.start, Position);
    HAS_TYPE(game.moves, std::vector<Square>);
    HAS_TYPE(game.tags, std::vector<std::pair<std::string, std::string>>);
    HAS_TYPE(game.tag("Event"), std::string);
    HAS_TYPE(std::pair(game.after(0), game.end()), std::pair<Position, Position>);
    Game(game.to_c()).play({2, 3});
    auto [winner, black, white] = othello::Outcome(game.result);
    HAS_TYPE(std::tuple(winner, black, white), std::tuple<char, int, int>);
    auto [position, legal, move] = othello::Ply(game.positions().at(0));
    HAS_TYPE(std::tuple(position, legal, move), std::tuple<Position, Squares, Square>);
}

void readers(std::istream &input, const std::string &players, const std::string &tournaments) {
    othello::GameReader games(input, othello::WthorNames{players, tournaments});
    HAS_TYPE(games.next(), std::optional<Game>);
    HAS_TYPE(std::tuple(games.number(), games.line(), games.text()),
             std::tuple<uint64_t, size_t, std::string>);
    for ([[maybe_unused]] const Game &game : othello::GameReader(input)) {}
    for ([[maybe_unused]] const Position &position : othello::PositionReader(input)) {}
    for ([[maybe_unused]] const Board &board : chess::PositionReader(input)) {}
}

} // namespace release_1_1
