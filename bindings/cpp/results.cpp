// A recorded result belongs to the moves that it was recorded for.
#include <boardray_games.hpp>
#include <functional>

#include "check.hpp"

using namespace boardray;
using othello::Format;
using othello::Game;
using othello::Outcome;

static std::string line(const Game &game) { return othello::write_game(game, Format::lines); }

TEST(a_game_loses_its_result_however_its_moves_change) {
    const std::pair<std::function<void(Game &)>, std::string> changes[] = {
        {[](Game &game) { game.moves.pop_back(); }, "f5d6\n"},
        {[](Game &game) { game.moves.push_back({2, 3}); }, "f5d6c3d3\n"},
        {[](Game &game) { game.moves.back() = {3, 2}; }, "f5d6c4\n"},
        {[](Game &game) { game.moves = {{2, 3}}; }, "d3\n"},
        {[](Game &game) { game.moves.pop_back(), game.play({2, 2}); }, "f5d6c3\n"},
        {[](Game &game) { game.play({2, 3}); }, "f5d6c3d3\n"},
        {[](Game &game) { game.undo(); }, "f5d6\n"},
    };
    Game assigned = othello::parse_game("f5d6c3");
    assigned.result = {'B', 40, 24};
    for (const auto &[change, expected] : changes) {
        for (Game game : {othello::parse_game("f5d6c3 40-24"), assigned}) {
            CHECK(line(game) == "f5d6c3 40-24\n");
            change(game);
            CHECK(line(game) == expected && Outcome(game.result).winner == 0);
            CHECK(line(Game(game)) == expected && Game(game).result.black == 0);
            std::vector<Game> moved(1);
            moved[0] = std::move(game);
            moved.reserve(100);
            CHECK(line(moved[0]) == expected);
        }
    }
}

TEST(a_result_that_is_given_after_a_change_is_kept) {
    Game game = othello::parse_game("f5d6c3 40-24");
    game.moves.pop_back();
    game.result = {'B', 40, 24};
    CHECK(line(game) == "f5d6 40-24\n");
    // A result that was set in parts could not tell which moves it is for.
    static_assert(!std::is_assignable_v<decltype((game.result.winner)), char>);
    static_assert(!std::is_assignable_v<decltype((game.result.black)), int>);
}

TEST(a_result_follows_its_own_game_through_copies_and_moves) {
    Game game, other = othello::parse_game("d3");
    game = othello::parse_game("f5d6c3 40-24");
    Game copy = game, moved = std::move(game);
    game = copy;
    copy.moves.pop_back();
    CHECK(line(game) == "f5d6c3 40-24\n" && line(moved) == line(game) && line(copy) == "f5d6\n");
    other.result = game.result;
    CHECK(line(other) == "d3 40-24\n");
    auto alone = othello::parse_game("f5 1-63").result;
    CHECK(alone.white == 63);
    alone = {'B', 33, 31};
    CHECK(Outcome(alone).black == 33);
}

TEST(undo_returns_the_move_and_a_refused_change_keeps_the_result) {
    Game game = othello::parse_game("f5 40-24");
    CHECK_THROWS(BOARDRAY_ERROR_NO_FLIPS, game.play({0, 0}));
    CHECK(game.result.black == 40 && game.undo() == Square{4, 5} && game.result.black == 0);
    game.result = {'W', 0, 64};
    CHECK(!game.undo() && game.result.white == 64);
}

TEST(a_finished_game_with_no_result_is_written_with_its_score) {
    Game game = othello::parse_game("d3c3b3d2e1d6d7e3f4 40-24");
    const Square last = game.undo().value();
    CHECK(line(game) == "d3c3b3d2e1d6d7e3\n");
    game.play(last);
    CHECK(line(game) == "d3c3b3d2e1d6d7e3f4 64-0\n");
}

TEST(a_result_that_is_kept_as_a_tag_goes_too) {
    for (const char *text : {"(;GM[Othello]RE[+16.00:r]B[f5]W[d6];)", "[Result \"B+16\"] f5 d6"}) {
        Game popped = othello::parse_game(text), undone = popped;
        CHECK(othello::write_game(popped, Format::ggf).find("+16") != std::string::npos);
        popped.moves.pop_back(), undone.undo();
        CHECK(othello::write_game(popped, Format::ggf).find("+16") == std::string::npos);
        CHECK(undone.tags.empty());
    }
}

TEST(a_new_result_replaces_one_that_is_kept_as_a_tag) {
    for (const char *text : {"(;GM[Othello]RE[+16.00:r]B[f5]W[d6];)", "[Result \"B+16\"] f5 d6"}) {
        Game popped = othello::parse_game(text), corrected = popped, same = popped;
        popped.moves.pop_back();
        popped.result = corrected.result = {'W', 20, 44};
        CHECK(popped.tags.empty() && corrected.tags.empty());
        same.result = Outcome(same.result);
        CHECK(same.tags.size() == 1);
    }
}
