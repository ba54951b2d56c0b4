// The solver, against a plain minimax.
#include <boardray_games.hpp>

#include "check.hpp"

using namespace boardray;
using othello::Game;
using othello::Position;

static char other(char color) { return color == 'B' ? 'W' : 'B'; }
static int minimax(const Board &board, char color);

static int score_after(Board board, Square at, char color) {
    othello::play(board, at, color);
    return -minimax(board, other(color));
}

static int minimax(const Board &board, char color) {
    if (othello::next_turn(board, color) == '.') {
        auto [black, white] = othello::score(board);
        return color == 'B' ? black - white : white - black;
    }
    Squares moves = othello::legal_moves(board, color);
    if (moves.empty()) return -minimax(board, other(color));
    int best = -64;
    for (Square at : moves) best = std::max(best, score_after(board, at, color));
    return best;
}

static Game random_game(uint64_t seed) {
    uint8_t numbers[BOARDRAY_MAX_MOVES];
    check(boardray_othello_random_games(1, &seed, numbers));
    Game game;
    for (uint8_t number : numbers)
        if (number != BOARDRAY_NO_SQUARE) game.moves.push_back({number / 8, number % 8});
    return game;
}

TEST(each_way_to_solve_agrees_with_minimax) {
    std::vector<Position> positions;
    std::vector<int> scores;
    for (uint64_t seed = 0; seed < 6; seed++) {
        const Board board = random_game(seed).after(54).board;
        for (char color : {'B', 'W'}) {
            const int score = minimax(board, color);
            positions.push_back({board, color});
            scores.push_back(score);

            std::map<Square, int> moves;
            for (Square at : othello::legal_moves(board, color))
                moves[at] = score_after(board, at, color);
            CHECK(othello::solve_moves(board, color) == moves);
            othello::Solution solution = othello::solve(board, color);
            CHECK(solution.score == score && solution.nodes > 0);
            CHECK(solution.move ? moves.at(*solution.move) == score : moves.empty());
            CHECK(othello::solve_outcome(board, color).score == (score > 0) - (score < 0));

            Game rest;
            rest.start = {board, color};
            rest.moves = othello::best_line(board, color);
            CHECK(rest.end().color == '.' && minimax(rest.end().board, color) == score);
        }
    }
    CHECK(othello::solve_batch(positions) == scores && othello::solve_batch({}).empty());
}

TEST(a_review_sets_each_move_beside_the_best) {
    size_t decided = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        const Game game = random_game(seed);
        const othello::Review review = othello::review(game, 6);
        CHECK(review.ply == 54 && review.moves.size() == game.moves.size() - 54);
        CHECK(review.black_score == minimax(game.after(54).board, game.after(54).color) *
                                        (game.after(54).color == 'B' ? 1 : -1));
        std::optional<size_t> deciding;
        for (size_t i = 0; i < review.moves.size(); i++) {
            const auto [board, color] = game.after(54 + i);
            const othello::ReviewedMove &played = review.moves[i];
            const int best = minimax(board, color), got = score_after(board, played.move, color);
            CHECK(played.color == color && played.move == game.moves[54 + i]);
            CHECK(played.score == got && played.loss() == best - got);
            CHECK(score_after(board, played.best, color) == best);
            if ((best > 0) != (got > 0) || (best < 0) != (got < 0)) deciding = i;
        }
        CHECK(review.deciding == deciding);
        decided += deciding.has_value();
    }
    CHECK(decided > 0);
}

TEST(a_position_that_is_too_deep_is_refused_at_once) {
    const Board start = othello::start();
    Error error = thrown([&] { return othello::solve(start, 'B'); });
    std::string message = error.what();
    CHECK(error.status == BOARDRAY_ERROR_LIMIT && message.find("60 free squares") == 0);
    CHECK_THROWS(BOARDRAY_ERROR_LIMIT, othello::solve_moves(start, 'B'));
    CHECK_THROWS(BOARDRAY_ERROR_LIMIT, othello::solve_batch({{start, 'B'}}));
    CHECK_THROWS(BOARDRAY_ERROR_LIMIT, othello::review(random_game(0), 60));
    CHECK_THROWS(BOARDRAY_ERROR_LIMIT, othello::solve(start, 'B', 1000));
    CHECK_THROWS(BOARDRAY_ERROR_COLOR, othello::solve(start, '.'));
}

TEST(a_short_game_is_solved_however_many_squares_are_free) {
    Board board;
    board[{0, 0}] = 'W';
    othello::Solution over = othello::solve(board, 'B');
    CHECK(over.score == -64 && !over.move);
    board[{0, 1}] = 'B';
    CHECK(othello::solve(board, 'W', othello::no_limit).move == Square{0, 2});
    uint64_t seed = 1;
    CHECK(othello::playouts(board, 'B', 10, seed).losses == 10);
}
