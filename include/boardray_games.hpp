// boardray for C++17: Othello games as values, and files of games and of positions. boardray.h is
// the manual for the functions under these, and docs/games.md has the formats. MIT licence.

#ifndef BOARDRAY_GAMES_HPP
#define BOARDRAY_GAMES_HPP

#include <istream>
#include <memory>
#include <optional>
#include <utility>

#include "boardray.hpp"

namespace boardray {

/// A bad record of a file. Its reader can go on with the next.
class RecordError : public TextError {
public:
    RecordError(boardray_status code, const boardray_text_error &error, uint64_t record)
        : TextError(code, error), number(record) {}
    /// Counts from 1, good records included.
    uint64_t number;
};

namespace detail {

/// As write, for a text of any length.
template <class Function, class... Inputs>
std::string write_long(Function function, Inputs... inputs) {
    std::string text(1024, '\0');
    for (size_t length = 0;; text.resize(length)) {
        check(function(inputs..., text.data(), text.size() + 1, &length));
        if (length <= text.size()) return text.erase(length);
    }
}

/// What the readers share. Reader::next gives a Value, or nothing at the end of the stream.
template <class Reader, class Value> class Records {
public:
    /// A range-for reads the rest of the stream. A bad record ends it with a RecordError.
    struct iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = Value;
        using difference_type = std::ptrdiff_t;
        using pointer = const Value *;
        using reference = const Value &;

        Reader *reader = nullptr;
        std::optional<Value> value;

        const Value &operator*() const { return *value; }
        const Value *operator->() const { return &*value; }
        iterator &operator++() {
            value = reader->next();
            return *this;
        }
        iterator operator++(int) {
            iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const iterator &other) const { return !value == !other.value; }
        bool operator!=(const iterator &other) const { return !(*this == other); }
    };

    /// The stream must outlive the reader. Open a file with std::ios::binary.
    explicit Records(std::istream &input) : stream(&input) {
        if (!input) throw std::ios_base::failure("the stream is not open for reading");
    }

    iterator begin() { return ++iterator{static_cast<Reader *>(this), {}}; }
    iterator end() { return {}; }

    /// The number of the last record, good or bad, from 1.
    uint64_t number() const { return place().first; }
    /// The line on which it begins, from 1.
    size_t line() const { return place().second; }
    /// Its bytes, with what was passed over, such as EPD's operations.
    std::string text() const { return write_long(boardray_reader_text, state.get()); }

protected:
    /// Calls a C read function until it gives a record. Returns false at the end of the stream.
    template <class Function, class... Outputs> bool read(Function function, Outputs... outputs) {
        for (boardray_text_error error{};; refill()) {
            boardray_status status =
                function(state.get(), piece.data(), piece.size(), last, outputs..., &error);
            if (status == BOARDRAY_OK) return true;
            if (status != BOARDRAY_ERROR_NO_RECORD) throw RecordError(status, error, number());
            piece.clear();
            if (last) return false;
        }
    }

    std::unique_ptr<boardray_reader> state = std::make_unique<boardray_reader>();

private:
    /// Goes by the stream's buffer, which throws if reading fails, whatever the stream is set to.
    void refill() {
        constexpr std::streamsize size = 16384;
        std::string next(size, '\0');
        std::streamsize count = stream->rdbuf()->sgetn(next.data(), size);
        piece = std::move(next.erase(static_cast<size_t>(count)));
        last = count == 0;
    }

    std::pair<uint64_t, size_t> place() const {
        std::pair<uint64_t, size_t> found;
        check(boardray_reader_place(state.get(), &found.first, &found.second));
        return found;
    }

    std::istream *stream;
    std::string piece;
    bool last = false;
};

} // namespace detail

namespace othello {

enum class Format {
    lines = BOARDRAY_FORMAT_LINES,
    pgn = BOARDRAY_FORMAT_PGN,
    ggf = BOARDRAY_FORMAT_GGF
};

/// The result that was recorded.
struct Outcome {
    /// 'B', 'W', '=' for a draw, or 0 if there is no result.
    char winner = 0;
    /// Both 0 if there are no points.
    int black = 0, white = 0;
};

/// A move, with the position that it was played in and the moves that were legal there.
struct Ply {
    Position position;
    Squares legal;
    Square move;
};

/// A game, which may stop before its end. Its moves are checked whenever a question is asked of it.
struct Game {
    Position start{othello::start(), 'B'};
    /// Passes are no moves: they are made when they are forced.
    std::vector<Square> moves;
    Outcome result;
    /// Names and values, in UTF-8.
    std::vector<std::pair<std::string, std::string>> tags;

    Game() = default;
    explicit Game(const boardray_othello_game &game)
        : start{Board(game.start), game.color}, result{game.winner, game.black, game.white} {
        if (game.count > std::size(game.moves)) check(BOARDRAY_ERROR_LENGTH);
        for (size_t i = 0; i < game.count; i++)
            moves.push_back({game.moves[i] / 8, game.moves[i] % 8});
    }

    /// What the C functions take.
    boardray_othello_game to_c() const {
        boardray_othello_game game{};
        if (moves.size() > std::size(game.moves)) check(BOARDRAY_ERROR_LENGTH);
        for (int points : {result.black, result.white})
            if (points < 0 || points > 64) check(BOARDRAY_ERROR_SCORE);
        std::memcpy(game.start, start.board.cells, sizeof game.start);
        game.color = start.color;
        for (Square move : moves) {
            if (!move.on_board()) check(BOARDRAY_ERROR_OFF_BOARD);
            game.moves[game.count++] = static_cast<uint8_t>(move.row * 8 + move.col);
        }
        game.winner = result.winner;
        game.black = static_cast<uint8_t>(result.black);
        game.white = static_cast<uint8_t>(result.white);
        return game;
    }

    /// The position after that many moves.
    Position after(size_t played) const {
        boardray_othello_game game = to_c();
        Position position{};
        check(boardray_othello_game_board(&game, played, position.board.cells, &position.color));
        return position;
    }

    /// The position after the last move.
    Position end() const { return after(moves.size()); }

    /// Adds a move. One that is refused changes nothing.
    void play(Square at) {
        Position position = end();
        if (position.color == '.') check(BOARDRAY_ERROR_GAME_OVER);
        othello::play(position.board, at, position.color);
        moves.push_back(at);
    }

    /// One for each move, in order.
    std::vector<Ply> positions() const {
        boardray_othello_game game = to_c();
        uint64_t players[65], opponents[65], legal[65];
        char colors[65];
        check(boardray_othello_game_positions(&game, players, opponents, legal, colors));
        std::vector<Ply> plies;
        for (size_t i = 0; i < moves.size(); i++) {
            Ply ply{{Board(), colors[i]}, {legal[i]}, moves[i]};
            if (colors[i] == 'W') std::swap(players[i], opponents[i]);
            check(boardray_othello_from_bits(players[i], opponents[i], ply.position.board.cells));
            plies.push_back(ply);
        }
        return plies;
    }

    /// The value of the first tag with this name; empty if there is none.
    std::string tag(std::string_view name) const {
        for (const auto &[its_name, value] : tags)
            if (its_name == name) return value;
        return {};
    }
};

/// Game parse_game(text): one game, in any form that replay takes, without its tags.
inline constexpr detail::Reader<Game> parse_game{[](std::string_view text) {
    boardray_othello_game game{};
    detail::read(boardray_othello_parse_game, text, &game);
    return Game(game);
}};

/// The text ends with a line break, so games written one after another make a file.
inline std::string write_game(const Game &game, Format format) {
    std::string tags;
    for (const auto &[name, value] : game.tags) {
        if ((name + value).find('\0') != std::string::npos) check(BOARDRAY_ERROR_TAG);
        tags += name + '\0' + value + '\0';
    }
    boardray_othello_game saved = game.to_c();
    return detail::write_long(boardray_othello_write_game, &saved, static_cast<int>(format),
                              tags.data(), tags.size());
}

/// The bytes of WTHOR.JOU and WTHOR.TRN. Either may be empty.
struct WthorNames {
    std::string players, tournaments;
};

/// Reads PGN, GGF, WTHOR, one game a line, or a table with a header.
class GameReader : public detail::Records<GameReader, Game> {
public:
    explicit GameReader(std::istream &input, WthorNames wthor_names = {})
        : Records(input), names(std::move(wthor_names)) {}

    /// The next game, with its tags. After a RecordError, call it again to go on.
    std::optional<Game> next() {
        boardray_othello_game saved{};
        if (!read(boardray_othello_read_game, &saved)) return std::nullopt;
        Game game(saved);
        boardray_wthor_names files{names.players.data(), names.players.size(),
                                   names.tournaments.data(), names.tournaments.size()};
        std::string tags = detail::write_long(boardray_reader_tags, state.get(), &files);
        for (size_t at = 0; at < tags.size();) {
            std::string name = &tags[at], value = &tags[at + name.size() + 1];
            at += name.size() + value.size() + 2;
            game.tags.emplace_back(std::move(name), std::move(value));
        }
        return game;
    }

private:
    WthorNames names;
};

/// Reads a file with one position a line, such as OBF.
class PositionReader : public detail::Records<PositionReader, Position> {
public:
    using Records::Records;

    /// As GameReader::next.
    std::optional<Position> next() {
        Position position{};
        if (!read(boardray_othello_read_position, position.board.cells, &position.color))
            return std::nullopt;
        return position;
    }
};

} // namespace othello

namespace chess {

/// Reads a file with one position a line, such as FEN or EPD.
class PositionReader : public detail::Records<PositionReader, Board> {
public:
    using Records::Records;

    /// As othello::GameReader::next.
    std::optional<Board> next() {
        Board board;
        if (!read(boardray_chess_read_position, board.cells)) return std::nullopt;
        return board;
    }
};

} // namespace chess
} // namespace boardray

#endif // BOARDRAY_GAMES_HPP
