// What the manual and the headers show of C++, used as programs use it. It must compile against
// every later header, unless CHANGELOG.md gives the upgrade step. CI fails on a public name or
// an overload that is not used here.

#include <boardray.hpp>

#include <algorithm>
#include <ostream>
#include <set>
#include <tuple>
#include <type_traits>
#include <unordered_set>
#include <utility>

#define HAS_TYPE(expression, ...) static_assert(std::is_same_v<decltype(expression), __VA_ARGS__>)

namespace chess = boardray::chess;
namespace othello = boardray::othello;
using boardray::Board;
using boardray::Square;
using boardray::Squares;
using othello::Position;
using std::string;
using Grid = std::vector<std::vector<char>>;

void errors(const boardray::TextError &text_error) {
    boardray::check(BOARDRAY_OK);
    const boardray::Error &error = text_error;
    static_assert(std::is_convertible_v<boardray::Error *, std::runtime_error *>);
    HAS_TYPE(std::tuple(error.status, error.name(), text_error.line, text_error.column),
             std::tuple<boardray_status, const char *, size_t, size_t>);
    HAS_TYPE(boardray::Error(BOARDRAY_ERROR_NULL, "why"), boardray::Error);
    HAS_TYPE(boardray::TextError(BOARDRAY_ERROR_NULL, boardray_text_error{}), boardray::TextError);
}

#define IS_A_VALUE(it)                                                                             \
    out << it << std::set{it}.size() << std::unordered_set{it}.size() << (it == it) << (it != it)  \
        << (it < it) << (it > it) << (it <= it) << (it >= it)

void values(const char (&cells)[8][8], boardray::Square at, boardray::Squares set,
            std::ostream &out) {
    static_assert(Square{2, 3}.row == 2 && Square{2, 3}.col == 3 && Squares{5}.mask == 5);
    static_assert(othello::Score{2, 3}.black == 2 && othello::Score{2, 3}.white == 3);
    boardray::Board board{"........", cells[1], string(), std::string_view()};
    board = Board(), board = Board(cells), board = Board(Grid());
    board = Board(std::vector<string>());
    board[at] = board.cells[2][3];
    HAS_TYPE(std::tuple(std::as_const(board)[at], board.letters()),
             std::tuple<char, std::string_view>);
    IS_A_VALUE(board), IS_A_VALUE(at), IS_A_VALUE(set);
    HAS_TYPE(std::pair(set.begin(), set.end()), std::pair<Squares::iterator, Squares::iterator>);
    for (Square each : set) out << each.on_board() << set.contains(each) << set.size() << set.empty();
    set.insert(at);
    set |= ~set, set &= ~set, set ^= ~set, set -= ((set | set) & set) ^ (set - set);
}

void othello_questions(Board &board, Square at, uint64_t seed) {
    HAS_TYPE(boardray::checkMove(Grid(), 2, 3, 'B'), bool);
    HAS_TYPE(othello::start(), Board);
    HAS_TYPE(othello::check_move(board, at, 'B'), bool);
    HAS_TYPE(othello::legal_moves(board, 'B'), Squares);
    HAS_TYPE(othello::flips(board, at, 'B'), Squares);
    HAS_TYPE(othello::explain_move(board, at, 'B'), boardray_othello_explanation);
    othello::undo(board, at, othello::play(board, at, 'B'));
    HAS_TYPE(othello::next_turn(board, 'B'), char);
    HAS_TYPE(othello::score(board), othello::Score);
    HAS_TYPE(othello::perft(board, 'B', 9), uint64_t);
    HAS_TYPE(othello::playouts(board, 'B', 9, seed), boardray_playouts);
    HAS_TYPE(othello::Explanation(), boardray_othello_explanation);
    HAS_TYPE(othello::Playouts(), boardray_playouts);
}

void chess_questions(const Board &board, Square at) {
    HAS_TYPE(boardray::numRookCaptures(Grid()), int);
    HAS_TYPE(chess::rook_captures(board), int);
    HAS_TYPE(chess::attacks(board, at), Squares);
    HAS_TYPE(chess::captures(board, at), Squares);
    HAS_TYPE(chess::attackers(board, at, 'w'), Squares);
    HAS_TYPE(chess::xray_attackers(board, at, 'w'), Squares);
    HAS_TYPE(chess::pinned(board, 'w'), Squares);
}

void endgames(const Board &board, othello::Solution found) {
    auto [score, move, nodes] = othello::solve(board, 'B');
    HAS_TYPE(std::tuple(score, move, nodes), std::tuple<int, std::optional<Square>, uint64_t>);
    found.score = score, found.move = move, found.nodes = nodes;
    HAS_TYPE(othello::MaxNodes(), std::optional<uint64_t>);
    HAS_TYPE(othello::solve_outcome(board, 'B', 1000), othello::Solution);
    HAS_TYPE(othello::solve_moves(board, 'B', othello::no_limit), std::map<Square, int>);
    HAS_TYPE(othello::best_line(board, 'B'), std::vector<Square>);
    HAS_TYPE(othello::solve_batch({{board, 'B'}}), std::vector<int>);
}

void reading(char (&array)[64], const char *pointer, std::string_view view,
             const std::vector<string> &names, Square *out) {
    auto [board, color] = othello::parse(array);
    HAS_TYPE(std::pair(board, color), std::pair<Board, char>);
    HAS_TYPE(std::pair(Position().board, Position().color), std::pair<Board, char>);
    HAS_TYPE(othello::replay(boardray::TextView()), Position);
    HAS_TYPE(othello::replay(pointer), othello::Position);
    HAS_TYPE(othello::replay({pointer, 2}, {board, color}), Position);
    HAS_TYPE(othello::parse_move(view), std::optional<Square>);
    HAS_TYPE(chess::parse(string()), Board);
    HAS_TYPE(std::pair(othello::parse_line(view), chess::parse_fen(view)),
             std::pair<Position, Board>);
    HAS_TYPE(chess::parse_square("d3"), Square);
    std::transform(names.begin(), names.end(), out, othello::parse_square);
}

string writing(const Board &board, Square at, Squares marks) {
    return othello::draw(board) + othello::draw(board, marks) + othello::draw_svg(board) +
           othello::draw_svg(board, marks) + othello::explain_svg(board, at, 'B') +
           othello::format(board) + othello::format(board, 'B') + othello::format_square(at) +
           chess::draw(board) + chess::draw(board, marks) + chess::draw_svg(board) +
           chess::draw_svg(board, marks) + chess::format(board) + chess::format_square(at);
}

#include <boardray_symmetry.hpp>

void symmetries(const Board &board, Square at, Squares set) {
    HAS_TYPE(boardray::transform(board, boardray::inverse_symmetry(1)), Board);
    HAS_TYPE(boardray::transform(at, 1), Square);
    HAS_TYPE(boardray::transform(set, 1), Squares);
    auto [image, symmetry] = othello::canonical(board, 'B');
    HAS_TYPE(std::pair(image, symmetry), std::pair<Board, int>);
    auto [form, move, turn] = othello::canonical_move(board, 'B', at);
    HAS_TYPE(std::tuple(form, move, turn), std::tuple<Board, Square, int>);
    othello::Canonical one = othello::canonical(board, 'B');
    one.board = image, one.symmetry = symmetry;
    othello::CanonicalMove other = othello::canonical_move(board, 'B', at);
    other.board = form, other.move = move, other.symmetry = turn;
}

#include <boardray_games.hpp>

using othello::Format;
using othello::Game;

void games() {
    othello::Game game = othello::parse_game("f5");
    HAS_TYPE(game.start, Position);
    HAS_TYPE(game.moves, std::vector<Square>);
    HAS_TYPE(game.tags, std::vector<std::pair<string, string>>);
    HAS_TYPE(game.tag("Event"), string);
    HAS_TYPE(std::pair(game.after(0), game.end()), std::pair<Position, Position>);
    game = Game();
    Game(game.to_c()).play({2, 3});
    HAS_TYPE(game.undo(), std::optional<Square>);
    game.result = {'B', 40, 24};
    othello::Outcome outcome = game.result;
    HAS_TYPE(std::tuple(outcome.winner, outcome.black, outcome.white), std::tuple<char, int, int>);
    game.result = othello::GameResult(game.result);
    HAS_TYPE(std::tuple(game.result.winner, game.result.black, game.result.white),
             std::tuple<char, int, int>);
    othello::Ply ply = game.positions().at(0);
    auto [position, legal, move] = ply;
    ply.position = position, ply.legal = legal, ply.move = move;
    HAS_TYPE(std::tuple(position, legal, move), std::tuple<Position, Squares, Square>);
    for (othello::Format format : {Format::lines, Format::pgn, Format::ggf})
        game.tags.emplace_back("Text", othello::write_game(game, format));
    size_t lost;
    using Kind = othello::Note::Kind;
    for (Kind kind : {Kind::comment, Kind::variation, Kind::glyph, Kind::evaluation, Kind::time})
        game.notes.push_back({2, kind, "as ever"});
    HAS_TYPE(std::tuple(game.notes[0].played, game.notes[0].kind, game.notes[0].text),
             std::tuple<size_t, Kind, string>);
    HAS_TYPE(othello::write_game(game, Format::lines, &lost), string);
    HAS_TYPE(game.normalize(), std::pair<Game, int>);

    othello::Review review = othello::review(game, 20);
    HAS_TYPE(std::tuple(review.ply, review.black_score, review.deciding),
             std::tuple<int, int, std::optional<size_t>>);
    const othello::ReviewedMove &it = review.moves.at(0);
    HAS_TYPE(std::tuple(it.color, it.move, it.score, it.best, it.best_score, it.loss()),
             std::tuple<char, Square, int, Square, int, int>);
}

void readers(std::istream &input, const boardray::RecordError &error) {
    static_assert(std::is_convertible_v<boardray::RecordError *, boardray::TextError *>);
    HAS_TYPE(error.number, uint64_t);
    HAS_TYPE(boardray::RecordError(BOARDRAY_ERROR_NULL, {}, 1), boardray::RecordError);
    othello::WthorNames names{string(), string()};
    HAS_TYPE(std::pair(names.players, names.tournaments), std::pair<string, string>);
    othello::GameReader games(input, names);
    HAS_TYPE(std::pair(games.begin(), games.end()),
             std::pair<othello::GameReader::iterator, othello::GameReader::iterator>);
    HAS_TYPE(chess::PositionReader(input).next(), std::optional<Board>);
    for (Format format : {Format::wthor, Format::table, Format::json, Format::positions})
        othello::GameReader(input, format).next(), othello::PositionReader(input, format).next();
    HAS_TYPE(games.next(), std::optional<Game>);
    HAS_TYPE(std::tuple(games.number(), games.line(), games.text()),
             std::tuple<uint64_t, size_t, string>);
    for ([[maybe_unused]] const Game &game : othello::GameReader(input)) {}
    for ([[maybe_unused]] const Position &position : othello::PositionReader(input)) {}
    for ([[maybe_unused]] const Board &board : chess::PositionReader(input)) {}
}
