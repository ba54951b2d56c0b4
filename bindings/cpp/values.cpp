// Board, Squares and the exceptions.
#include "check.hpp"

using namespace boardray;

TEST(a_board_is_a_value) {
    std::vector<std::string> rows(8, "........");
    CHECK(Board(rows) == Board());
    rows[7] = ".B......";
    const Board original(rows);
    Board copy = original;
    copy[{7, 1}] = 'W';
    CHECK(original[{7, 1}] == 'B' && copy.cells[7][1] == 'W');
    CHECK(copy != original);
}

TEST(a_board_is_built_from_an_array_or_from_its_rows) {
    const Board start = othello::start();
    char raw[8][8];
    std::memcpy(raw, start.cells, sizeof raw);
    CHECK(Board(raw) == start && Board{raw} == start && Board(start.cells) == start);
    CHECK(Board{raw[0], raw[1], raw[2], raw[3], raw[4], raw[5], raw[6], raw[7]} == start);

    const char *pointer = "........", roomy[20] = "........";
    CHECK(Board({pointer, roomy, std::string(8, '.'), raw[3], std::string_view("...BW..."),
                 "........", "........", "........"}) == start);
    CHECK_THROWS(BOARDRAY_ERROR_ROW_LENGTH,
                 Board{raw[0], raw[1], raw[2], raw[3], raw[4], raw[5], raw[6], "......."});
}

TEST(a_board_is_built_from_leetcodes_vectors) {
    std::vector<std::vector<char>> rows(8, std::vector<char>(8, '.'));
    rows[3][3] = rows[4][4] = 'W';
    rows[3][4] = rows[4][3] = 'B';
    CHECK(Board(rows) == othello::start());
    rows[7].pop_back();
    CHECK_THROWS(BOARDRAY_ERROR_ROW_LENGTH, Board(rows));
    rows.pop_back();
    CHECK_THROWS(BOARDRAY_ERROR_ROW_COUNT, Board(rows));
}

TEST(a_board_needs_eight_rows_of_eight) {
    using Rows = std::vector<std::string>;
    CHECK_THROWS(BOARDRAY_ERROR_ROW_COUNT, Board{"........", "........"});
    CHECK_THROWS(BOARDRAY_ERROR_ROW_COUNT, Board(Rows(9, "........")));
    CHECK_THROWS(BOARDRAY_ERROR_ROW_LENGTH, Board(Rows(8, ".......")));
    CHECK_THROWS(BOARDRAY_ERROR_ROW_LENGTH, Board(Rows(8, ".........")));
}

TEST(a_square_off_the_board_is_no_index_and_in_no_mask) {
    Board board;
    const Board &constant = board;
    for (Square at : {Square{-1, 0}, Square{8, 0}, Square{0, -1}, Square{0, 8}}) {
        CHECK_THROWS(BOARDRAY_ERROR_OFF_BOARD, board[at]);
        CHECK_THROWS(BOARDRAY_ERROR_OFF_BOARD, constant[at]);
        CHECK(!Squares{UINT64_MAX}.contains(at));
    }
}

TEST(a_mask_is_visited_row_by_row) {
    const Squares squares{0x8000'0000'0000'0401};
    std::vector<Square> visited;
    for (auto [row, col] : squares) visited.push_back({row, col});
    CHECK(visited == std::vector<Square>{{0, 0}, {1, 2}, {7, 7}});
    CHECK(squares.size() == 3 && !squares.empty());
    CHECK(squares.contains({1, 2}) && !squares.contains({2, 1}));

    auto next = squares.begin();
    CHECK(*next++ == Square{0, 0});
    CHECK(*next != Square{0, 0});
}

TEST(a_square_can_be_put_into_a_mask) {
    Squares squares;
    squares.insert({1, 2});
    squares.insert({7, 7});
    CHECK(squares.mask == 0x8000'0000'0000'0400);
    CHECK_THROWS(BOARDRAY_ERROR_OFF_BOARD, squares.insert({0, 8}));
}

TEST(the_empty_mask_has_no_square_and_the_full_one_64) {
    const Squares none, all{UINT64_MAX};
    CHECK(none.empty() && none.begin() == none.end() && none != all);
    CHECK(std::distance(all.begin(), all.end()) == 64);
}

TEST(an_error_carries_the_status_and_its_message) {
    Error error = thrown([] { othello::legal_moves(Board(), 'x'); });
    CHECK(error.status == BOARDRAY_ERROR_COLOR && error.name() == std::string("COLOR"));
    CHECK(error.what() == std::string(boardray_status_message(BOARDRAY_ERROR_COLOR)));
}

TEST(a_text_error_says_where) {
    TextError error = thrown<TextError>([] { othello::replay("f5\nd6 a1"); });
    CHECK(error.status == BOARDRAY_ERROR_NO_FLIPS && error.line == 2 && error.column == 4);
    std::string message = error.what();
    CHECK(message.find("line 2, column 4: ") == 0 && message.find("a1") != message.npos);
    CHECK_THROWS(BOARDRAY_ERROR_NO_BOARD, chess::parse({}));
}
