#include <boardray_symmetry.hpp>

#include "check.hpp"

using namespace boardray;

TEST(a_quarter_turn_moves_squares_sets_and_boards_alike) {
    Board board;
    board[{0, 1}] = 'Q';
    CHECK(transform(Square{0, 1}, 5) == Square{6, 0});
    CHECK(transform(Squares{2}, 5) == Squares{1ull << 48});
    CHECK(transform(board, 5)[{6, 0}] == 'Q');
    CHECK(inverse_symmetry(5) == 6);
    CHECK_THROWS(BOARDRAY_ERROR_OFF_BOARD, transform(Square{0, 8}, 0));
    CHECK(thrown([&] { return transform(board, 8); }).status != BOARDRAY_OK);
}

TEST(the_four_first_moves_have_one_canonical_form) {
    for (const char *move : {"d3", "c4", "f5", "e6"}) {
        auto [board, color] = othello::replay(move);
        auto [form, symmetry] = othello::canonical(board, color);
        CHECK(form == othello::canonical(othello::replay("f5").board, 'W').board);
        CHECK(transform(form, inverse_symmetry(symmetry)) == board);
    }
}

TEST(the_four_first_moves_have_one_label) {
    const auto first = othello::canonical_move(othello::start(), 'B', {2, 3});
    for (Square at : othello::legal_moves(othello::start(), 'B')) {
        auto [board, move, symmetry] = othello::canonical_move(othello::start(), 'B', at);
        CHECK(board == first.board && move == first.move && transform(at, symmetry) == move);
    }
    const Board later = othello::replay("f5d6c3").board;
    const Board form = othello::canonical(later, 'W').board;
    CHECK(othello::canonical_move(later, 'W', {2, 3}).board == form);
    CHECK_THROWS(BOARDRAY_ERROR_COLOR, othello::canonical_move(later, '.', {2, 3}));
}

TEST(a_battery_is_seen_through_and_a_shield_is_pinned) {
    Board board = chess::parse("4k3/4n3/8/8/8/8/4Q3/4R3");
    CHECK(chess::xray_attackers(board, {1, 4}, 'w') == Squares{1ull << 52 | 1ull << 60});
    CHECK(chess::pinned(board, 'b') == Squares{1ull << 12});
    CHECK_THROWS(BOARDRAY_ERROR_SIDE, chess::pinned(board, 'B'));
}
