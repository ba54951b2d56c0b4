// Each Othello and chess function reaches its C function, with its arguments in order.
#include "check.hpp"

using namespace boardray;

static const Board two_good_lines{"...B....", "...W....", "...W....", "...W....",
                                  "WBB.WWWB", "...B....", "...B....", "...W...."};
static const Board three_pawns{"........", "...p....", "...p....", "pp.R.pB.",
                               "........", "...B....", "...p....", "........"};

static std::string names(Squares squares, std::string (*name)(Square)) {
    std::string text;
    for (Square at : squares) text += (text.empty() ? "" : " ") + name(at);
    return text;
}

TEST(a_move_is_checked_and_explained) {
    CHECK(othello::check_move(two_good_lines, {4, 3}, 'B'));
    CHECK(!othello::check_move(two_good_lines, {0, 0}, 'B'));
    Squares flips = othello::flips(two_good_lines, {4, 3}, 'B');
    CHECK(names(flips, othello::format_square) == "d2 d3 d4 e5 f5 g5");
    auto up = othello::explain_move(two_good_lines, {4, 3}, 'B').lines[0];
    CHECK(up.verdict == BOARDRAY_VERDICT_GOOD && up.end_row == 0 && up.end_col == 3);
}

TEST(a_move_is_played_and_taken_back) {
    Board board = othello::start();
    CHECK(names(othello::legal_moves(board, 'B'), othello::format_square) == "d3 c4 f5 e6");
    Square f5 = othello::parse_square("f5");
    CHECK(f5 == Square{4, 5});
    Squares flipped = othello::play(board, f5, 'B');
    CHECK(names(flipped, othello::format_square) == "e5");
    CHECK(othello::next_turn(board, 'B') == 'W');
    auto [black, white] = othello::score(board);
    CHECK(black == 4 && white == 1);
    CHECK_THROWS(BOARDRAY_ERROR_OCCUPIED, othello::play(board, f5, 'W'));
    othello::undo(board, f5, flipped);
    CHECK(board == othello::start());
    CHECK_THROWS(BOARDRAY_ERROR_UNDO, othello::undo(board, f5, flipped));
}

TEST(perft_gives_the_published_count) { CHECK(othello::perft(othello::start(), 'B', 6) == 8200); }

TEST(replay_asks_for_a_color_when_the_board_names_none) {
    const auto position = othello::parse(othello::draw(othello::start()));
    Error error = thrown([&] { othello::replay("f5", position); });
    std::string message = error.what();
    CHECK(error.status == BOARDRAY_ERROR_COLOR && message.find("line") == message.npos);
    CHECK(message.find("no side to move, so a color must be given") != message.npos);
    CHECK(othello::replay("f5", {position.board, 'B'}).color == 'W');
}

TEST(a_transcript_is_replayed_from_any_position) {
    auto [board, color] = othello::replay("d6 c3", othello::replay("f5"));
    CHECK(color == 'W');
    CHECK(board == Board{"........", "........", "..B.....", "...BB...",
                         "...WBB..", "...W....", "........", "........"});
}

TEST(an_othello_board_is_written_and_read) {
    const std::string line = std::string(27, '-') + "OX------XO" + std::string(27, '-');
    CHECK(othello::format(othello::start()) == line);
    CHECK(othello::format(othello::start(), 'W') == line + " O");
    auto [board, color] = othello::parse(line + " O");
    CHECK(board == othello::start() && color == 'W');
    CHECK(othello::parse(othello::draw(two_good_lines)).board == two_good_lines);
    CHECK(othello::draw(two_good_lines, {1 << 3}).find("[B]") != std::string::npos);
}

TEST(a_rook_attacks_and_captures) {
    Square d5 = chess::parse_square("d5");
    CHECK(d5 == Square{3, 3});
    CHECK(chess::rook_captures(three_pawns) == 3);
    CHECK(names(chess::captures(three_pawns, d5), chess::format_square) == "d6 b5 f5");
    CHECK(names(chess::attacks(three_pawns, d5), chess::format_square) == "d6 b5 c5 e5 f5 d4 d3");
    CHECK_THROWS(BOARDRAY_ERROR_NO_ROOK, chess::rook_captures(Board()));
}

TEST(a_pawn_attacks_and_is_attacked) {
    Square f5 = chess::parse_square("f5");
    CHECK(names(chess::attacks(three_pawns, f5), chess::format_square) == "e4 g4");
    CHECK(chess::captures(three_pawns, chess::parse_square("b5")).empty());
    CHECK(names(chess::attackers(three_pawns, f5, 'w'), chess::format_square) == "d5 d3");
}

TEST(a_chess_board_is_written_and_read) {
    const std::string fen = "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8";
    CHECK(chess::format(three_pawns) == fen);
    CHECK(chess::parse(fen) == three_pawns);
    CHECK(chess::draw(three_pawns, {1 << 27}).find("[R]") != std::string::npos);
}
