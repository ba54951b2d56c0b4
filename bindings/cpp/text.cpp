// Text in a char array ends at its first NUL, or with the array.
#include "check.hpp"

#include <boardray_games.hpp>

using namespace boardray;

/// An array with no NUL, and after it text that would change the answer if it were read.
template <size_t Size> struct Unended {
    char text[Size];
    char beyond[4] = "a1x";

    explicit Unended(const char (&literal)[Size + 1]) { std::memcpy(text, literal, Size); }
};
template <size_t Size> Unended(const char (&)[Size]) -> Unended<Size - 1>;

TEST(a_board_is_read_from_64_cells_with_no_nul) {
    Unended discs("...........................WB......BW...........................");
    CHECK(othello::parse(discs.text).board == othello::start());

    const Unended pieces("R..............................................................p");
    Board expected;
    expected[{0, 0}] = 'R';
    expected[{7, 7}] = 'p';
    CHECK(chess::parse(pieces.text) == expected);
}

TEST(a_square_is_read_from_two_letters_with_no_nul) {
    Unended name("d3");
    CHECK(othello::parse_square(name.text) == Square{2, 3});
    CHECK(chess::parse_square(name.text) == Square{5, 3});
}

TEST(a_transcript_with_no_nul_is_replayed_however_replay_is_called) {
    const Board expected{"........", "........", "...B....", "...BB...",
                         "...BW...", "........", "........", "........"};
    const othello::Position start{othello::start(), 'B'};
    Unended move("d3");
    CHECK(othello::replay(move.text).board == expected);
    CHECK(othello::replay(move.text, start).board == expected);
    CHECK(replay(move.text, start).board == expected);
}

TEST(a_game_and_a_pasted_move_are_read_with_no_nul) {
    Unended game("d3");
    CHECK(othello::parse_game(game.text).moves == std::vector<Square>{{2, 3}});
    Unended input("rMove = 4, cMove = 3");
    CHECK(othello::parse_move(input.text) == Square{4, 3});
    CHECK(!othello::parse_move("no move here"));
}

TEST(a_nul_ends_an_array_but_not_a_view) {
    const char buffer[16] = "d3\0stale";
    CHECK(othello::parse_square(buffer) == Square{2, 3});
    CHECK(othello::replay(buffer).color == 'W');
    CHECK(thrown<TextError>([&] { othello::replay({buffer, 8}); }).line == 1);
}

TEST(the_strict_readers_take_one_form_each) {
    const Board start = othello::start(), rook = chess::parse_fen("R7/8/8/8/8/8/8/8");
    const auto [board, color] = othello::parse_line(othello::format(start, 'W'));
    CHECK(board == start && color == 'W' && rook.cells[0][0] == 'R');
    CHECK(thrown<TextError>([&] { othello::parse_line(othello::draw(start)); }).line > 0);
    CHECK(thrown<TextError>([&] { chess::parse_fen(chess::draw(rook)); }).line > 0);
}

TEST(a_null_pointer_is_no_text) {
    const char *missing = nullptr;
    CHECK_THROWS(BOARDRAY_ERROR_NULL, othello::parse_game(missing));
}

TEST(a_reader_is_passed_by_name) {
    const std::string names[] = {"a1", "h2"};
    std::vector<Square> squares;
    std::transform(names, names + 2, std::back_inserter(squares), chess::parse_square);
    CHECK(squares == std::vector<Square>{{7, 0}, {6, 7}});
}

TEST(a_picture_comes_whole) {
    for (const std::string &picture :
         {othello::draw_svg(othello::start()), othello::explain_svg(othello::start(), {2, 3}, 'B'),
          chess::draw_svg(Board(), Squares{UINT64_MAX})})
        CHECK(picture.find("<svg ") == 0 && picture.rfind("</svg>\n") == picture.size() - 7);
    CHECK_THROWS(BOARDRAY_ERROR_CELL, chess::draw_svg(othello::start()));
}
