// LeetCode's C++ signatures, called from a program that uses the same names itself.
#include "check.hpp"

using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>> &board, int rMove, int cMove, char color) {
        return boardray::checkMove(board, rMove, cMove, color);
    }
};

int numRookCaptures(vector<vector<char>> &board) { return boardray::numRookCaptures(board); }

// Even the C name is free to use.
extern "C" int checkMove(char **, int, int *, int, int, char) { return 42; }

static vector<vector<char>> cells(initializer_list<string_view> rows) {
    vector<vector<char>> board;
    for (string_view row : rows) board.emplace_back(row.begin(), row.end());
    return board;
}

TEST(the_othello_examples_give_their_answers) {
    auto ends = cells({"...B....", "...W....", "...W....", "...W....",
                       "WBB.WWWB", "...B....", "...B....", "...W...."});
    auto middle = cells({"........", ".B..W...", "..W.....", "...WB...",
                         "........", "....BW..", "......W.", ".......B"});
    CHECK(Solution().checkMove(ends, 4, 3, 'B'));
    CHECK(!Solution().checkMove(middle, 4, 4, 'W'));
}

TEST(the_rook_examples_give_their_answers) {
    auto open = cells({"........", "...p....", "...R...p", "........",
                       "........", "...p....", "........", "........"});
    auto short_row = cells({".......", ".ppppp..", ".ppBpp..", ".pBRBp..",
                            ".ppBpp..", ".ppppp..", "........", "........"});
    auto blocked = cells({"........", "...p....", "...p....", "pp.R.pB.",
                          "........", "...B....", "...p....", "........"});
    CHECK(numRookCaptures(open) == 3);
    CHECK(numRookCaptures(short_row) == 0);
    CHECK(numRookCaptures(blocked) == 3);
}

TEST(a_board_may_have_any_size_and_uneven_rows) {
    CHECK(boardray::checkMove(cells({"", ".WWWWWWWWWWB"}), 1, 0, 'B'));
    CHECK(!boardray::checkMove(cells({"..", "W", ".B"}), 0, 1, 'B'));
    CHECK(boardray::numRookCaptures(cells({"p", "R..........p", "", "p"})) == 2);
}

TEST(invalid_input_gives_false_and_minus_one) {
    CHECK(!boardray::checkMove({}, 0, 0, 'B'));
    CHECK(!boardray::checkMove(cells({".WB"}), 0, 0, 'x'));
    CHECK(boardray::numRookCaptures({}) == -1);
    CHECK(boardray::numRookCaptures(cells({"RpR"})) == -1);
}

TEST(a_global_check_move_and_the_librarys_stay_apart) {
    CHECK(checkMove(nullptr, 0, nullptr, 0, 0, 'B') == 42);
    CHECK(!boardray::checkMove(cells({".WW"}), 0, 0, 'B'));
}
