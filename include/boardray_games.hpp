// boardray for C++17: Othello games as values, and files of games and of positions. boardray.h is
// the manual for the functions under these, and docs/games.md has the formats. MIT licence.

#ifndef BOARDRAY_GAMES_HPP
#define BOARDRAY_GAMES_HPP

#include "boardray_records.hpp"

namespace boardray {
namespace detail {

using Pairs = std::vector<std::pair<std::string, std::string>>;

/// Reads C's list of names and values, each ending in a NUL.
inline Pairs split(const std::string &list) {
    Pairs pairs;
    for (size_t at = 0; at < list.size();) {
        std::string name = &list[at], value = &list[at + name.size() + 1];
        at += name.size() + value.size() + 2;
        pairs.emplace_back(std::move(name), std::move(value));
    }
    return pairs;
}

inline std::string join(const Pairs &pairs) {
    std::string list;
    for (const auto &[name, value] : pairs) {
        if ((name + value).find('\0') != std::string::npos) check(BOARDRAY_ERROR_TAG);
        list += name + '\0' + value + '\0';
    }
    return list;
}

} // namespace detail

namespace othello {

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

/// What a record says beside its moves and tags.
struct Note {
    enum class Kind : char {
        comment = 'c',
        variation = 'v',
        glyph = 'g',
        evaluation = 'e',
        time = 't'
    };

    /// The number of moves before it.
    size_t played;
    Kind kind;
    std::string text;
};

} // namespace othello

namespace detail {

/// The notes of a list as boardray_reader_notes writes it.
inline std::vector<othello::Note> to_notes(const std::string &list) {
    std::vector<othello::Note> notes;
    for (auto &[name, words] : split(list))
        notes.push_back({std::stoul(name), othello::Note::Kind(name.back()), std::move(words)});
    return notes;
}

} // namespace detail

namespace othello {

/// A game's result: an Outcome that remembers the moves it was recorded for. It is assigned whole.
class GameResult {
    Outcome recorded;

public:
    /// As they were recorded.
    const char &winner = recorded.winner;
    const int &black = recorded.black, &white = recorded.white;

    /// Records a result for the moves that the game has now.
    GameResult &operator=(const Outcome &outcome) {
        bool is_same = outcome.winner == winner && outcome.black == black && outcome.white == white;
        if (recorded_moves && (is_outdated() || !is_same)) drop_tags();
        if (moves) recorded_moves = *moves;
        recorded = outcome;
        return *this;
    }
    GameResult &operator=(const GameResult &other) { return *this = Outcome(other); }
    /// A copy belongs to no game.
    GameResult(const GameResult &other) : recorded(other) {}

    /// No result, if the moves are not those that it was recorded for.
    operator Outcome() const { return is_outdated() ? Outcome() : recorded; }

private:
    friend struct Game;
    GameResult(const std::vector<Square> *its_moves, detail::Pairs *its_tags)
        : moves(its_moves), tags(its_tags) {}

    bool is_outdated() const { return moves && recorded_moves && *moves != *recorded_moves; }

    void drop_tags() {
        auto says_it = [](const auto &it) { return it.first == "RE" || it.first == "ResultText"; };
        if (tags) tags->erase(std::remove_if(tags->begin(), tags->end(), says_it), tags->end());
    }

    /// Moves all in, but for the link to the game.
    void take(GameResult &other) noexcept {
        recorded_moves = std::move(other.recorded_moves);
        recorded = other.recorded;
    }

    const std::vector<Square> *moves = nullptr;
    detail::Pairs *tags = nullptr;
    std::optional<std::vector<Square>> recorded_moves;
};

/// A game, which may stop before its end. Its moves are checked whenever a question is asked of it.
struct Game {
    Position start{othello::start(), 'B'};
    /// Passes are no moves: they are made when they are forced.
    std::vector<Square> moves;
    /// It belongs to the moves that the game had when it was assigned. Once they change, in any
    /// way, the game is copied, played on and written without it.
    GameResult result{&moves, &tags};
    /// Names and values, with the bytes of their file. RE and ResultText go with the result.
    std::vector<std::pair<std::string, std::string>> tags;
    /// A note goes when its move is taken back.
    std::vector<Note> notes;

    Game() = default;
    explicit Game(const boardray_othello_game &game) : start{Board(game.start), game.color} {
        if (game.count > std::size(game.moves)) check(BOARDRAY_ERROR_LENGTH);
        for (size_t i = 0; i < game.count; i++) moves.push_back(detail::square(game.moves[i]));
        result = {game.winner, game.black, game.white};
    }
    Game(const Game &other)
        : start(other.start), moves(other.moves), tags(other.tags), notes(other.notes) {
        if (other.result.is_outdated()) drop_result();
        result = other.result;
    }
    Game(Game &&other) noexcept { take(other); }
    Game &operator=(Game other) noexcept {
        take(other);
        return *this;
    }

    /// What the C functions take.
    boardray_othello_game to_c() const {
        boardray_othello_game game{};
        if (moves.size() > std::size(game.moves)) check(BOARDRAY_ERROR_LENGTH);
        auto [winner, black, white] = Outcome(result);
        for (int points : {black, white})
            if (points < 0 || points > 64) check(BOARDRAY_ERROR_SCORE);
        std::memcpy(game.start, start.board.cells, sizeof game.start);
        game.color = start.color;
        for (Square at : moves) game.moves[game.count++] = static_cast<uint8_t>(detail::number(at));
        game.winner = winner;
        game.black = static_cast<uint8_t>(black);
        game.white = static_cast<uint8_t>(white);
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

    /// Adds a move, and drops the result. A move that is refused changes nothing.
    void play(Square at) {
        Position position = end();
        if (position.color == '.') check(BOARDRAY_ERROR_GAME_OVER);
        othello::play(position.board, at, position.color);
        drop_later_notes();
        moves.push_back(at);
        drop_result();
    }

    /// Takes back the last move and returns it, and drops the result. With no move, does nothing.
    std::optional<Square> undo() {
        if (moves.empty()) return std::nullopt;
        Square last = moves.back();
        moves.pop_back();
        drop_later_notes();
        drop_result();
        return last;
    }

    /// The one form that the game shares with its seven images, and the symmetry that gave it. A
    /// form that is turned has no variations, whose squares would be wrong.
    [[nodiscard]] std::pair<Game, int> normalize() const {
        boardray_othello_game saved = to_c();
        int symmetry = detail::ask<int>(boardray_othello_game_normalize, &saved);
        Game form(saved);
        form.tags = Game(*this).tags;
        for (const Note &note : notes)
            if (symmetry == 0 || note.kind != Note::Kind::variation) form.notes.push_back(note);
        return {std::move(form), symmetry};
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

private:
    void drop_result() {
        result = {};
        result.drop_tags();
    }
    void drop_later_notes() {
        auto is_later = [this](const Note &note) { return note.played > moves.size(); };
        notes.erase(std::remove_if(notes.begin(), notes.end(), is_later), notes.end());
    }
    void take(Game &other) noexcept {
        start = other.start;
        moves = std::move(other.moves);
        tags = std::move(other.tags);
        notes = std::move(other.notes);
        result.take(other.result);
    }
};

/// A move that was played, beside a best one. Scores are the mover's, with perfect play from there.
struct ReviewedMove {
    char color;
    Square move;
    int score;
    Square best;
    int best_score;

    int loss() const { return best_score - score; }
};

/// The end of a game, set beside perfect play.
struct Review {
    /// The number of moves before the first position that was solved, and Black's score there.
    int ply, black_score;
    /// Every move from there on.
    std::vector<ReviewedMove> moves;
    /// The index in moves of the last that changed the winner.
    std::optional<size_t> deciding;
};

/// Reviews a game from its first position with at most that many free squares.
inline Review review(const Game &game, int free_squares = 20, MaxNodes max_nodes = {}) {
    boardray_othello_game saved = game.to_c();
    int depth = (std::min)(free_squares, detail::depth(game.start.board, 'B'));
    detail::Search search(depth, max_nodes);
    auto found = detail::ask<boardray_review>(boardray_othello_review, &saved, free_squares,
                                              search.table.get(), search.size, search.max_nodes);
    Review whole{found.ply, found.black_score, {}, {}};
    for (int i = 0; i < found.count; i++) {
        auto [color, square, score, best, best_score] = found.moves[i];
        whole.moves.push_back(
            {color, detail::square(square), score, detail::square(best), best_score});
    }
    if (found.deciding >= 0) whole.deciding = static_cast<size_t>(found.deciding);
    return whole;
}

/// One game, in any form that replay takes, with its tags and notes.
inline Game parse_game(TextView text) {
    boardray_othello_game saved{};
    detail::read(boardray_othello_parse_game, text, &saved);
    Game game(saved);
    game.tags =
        detail::split(detail::write_long(boardray_othello_parse_tags, text.data(), text.size()));
    std::string notes = detail::write_long(boardray_othello_parse_notes, text.data(), text.size());
    game.notes = detail::to_notes(notes);
    return game;
}

/// The text ends with a line break, so games written one after another make a file. *lost counts
/// the tags and notes that the format has no place for.
inline std::string write_game(const Game &original, Format format, size_t *lost = nullptr) {
    Game game = original; // A copy has no outdated result.
    std::stable_sort(game.notes.begin(), game.notes.end(),
                     [](const Note &a, const Note &b) { return a.played < b.played; });
    detail::Pairs named;
    for (const auto &[played, kind, text] : game.notes)
        named.emplace_back(std::to_string(played) + static_cast<char>(kind), text);
    const std::string tags = detail::join(game.tags), notes = detail::join(named);
    const boardray_othello_game saved = game.to_c();
    return detail::write_long([&](char *buffer, size_t capacity, size_t *length) {
        return boardray_othello_write_annotated(&saved, static_cast<int>(format), tags.data(),
                                                tags.size(), notes.data(), notes.size(), buffer,
                                                capacity, length, lost);
    });
}

/// The bytes of WTHOR.JOU and WTHOR.TRN. Either may be empty.
struct WthorNames {
    std::string players, tournaments;
};

/// Reads a file of games in any Format.
class GameReader : public detail::Records<GameReader, Game> {
public:
    explicit GameReader(std::istream &input, WthorNames wthor_names = {})
        : Records(input), names(std::move(wthor_names)) {}
    /// For a file whose Format is known. It is a template so that {} is not taken for one.
    template <class Named, class = std::enable_if_t<std::is_same_v<Named, Format>>>
    GameReader(std::istream &input, Named format, WthorNames wthor_names = {})
        : Records(input, format), names(std::move(wthor_names)) {}

    /// The next game, with its tags and notes. After a RecordError, call it again to go on.
    std::optional<Game> next() {
        boardray_othello_game saved{};
        if (!read(boardray_othello_read_game, &saved)) return std::nullopt;
        Game game(saved);
        boardray_wthor_names files{names.players.data(), names.players.size(),
                                   names.tournaments.data(), names.tournaments.size()};
        game.tags = detail::split(detail::write_long(boardray_reader_tags, state.get(), &files));
        game.notes = detail::to_notes(detail::write_long(boardray_reader_notes, state.get()));
        return game;
    }

private:
    WthorNames names;
};

} // namespace othello
} // namespace boardray

#endif // BOARDRAY_GAMES_HPP
