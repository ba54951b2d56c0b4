// Set operators, ordering, hashing and printing.
#include <iomanip>
#include <set>
#include <sstream>
#include <unordered_set>

#include "check.hpp"

using namespace boardray;

template <class Value> static std::string printed(const Value &value) {
    std::ostringstream out;
    out << value;
    return out.str();
}

/// The values are distinct and ascending. Every comparison and container must agree.
template <class Value> static void check_ascending(const std::vector<Value> &values) {
    std::set<size_t> hashes;
    for (size_t i = 0; i < values.size(); i++) {
        hashes.insert(std::hash<Value>()(values[i]));
        for (size_t j = 0; j < values.size(); j++) {
            const Value a = values[i], b = values[j];
            CHECK((a < b) == (i < j) && (a > b) == (i > j));
            CHECK((a <= b) == (i <= j) && (a >= b) == (i >= j));
        }
    }
    CHECK(hashes.size() == values.size());

    const std::set<Value> sorted(values.rbegin(), values.rend());
    CHECK(std::vector<Value>(sorted.begin(), sorted.end()) == values);
    std::unordered_set<Value> hashed(values.begin(), values.end());
    for (Value copy : values) CHECK(!hashed.insert(copy).second);
}

TEST(set_operators_agree_with_membership) {
    const Squares a{0xc000'0000'0000'000c}, b{0xa000'0000'0000'000a};
    for (Square at : Squares{UINT64_MAX}) {
        const bool in_a = a.contains(at), in_b = b.contains(at);
        CHECK((a | b).contains(at) == (in_a || in_b));
        CHECK((a & b).contains(at) == (in_a && in_b));
        CHECK((a ^ b).contains(at) == (in_a != in_b));
        CHECK((a - b).contains(at) == (in_a && !in_b));
        CHECK((~a).contains(at) == !in_a);
    }
    static_assert((~Squares{0b1100} & Squares{0b1010}).mask == 0b0010);
}

TEST(assigning_set_operators_change_and_return_their_left_side) {
    Squares set{0b1100};
    CHECK(&(set |= {0b1010}) == &set && set.mask == 0b1110);
    CHECK(&(set &= {0b0111}) == &set && set.mask == 0b0110);
    CHECK(&(set ^= {0b0011}) == &set && set.mask == 0b0101);
    CHECK(&(set -= {0b0011}) == &set && set.mask == 0b0100);
}

TEST(squares_are_ordered_as_they_are_visited_and_hash_apart) {
    const Squares all{UINT64_MAX};
    check_ascending(std::vector<Square>(all.begin(), all.end()));
    check_ascending<Square>({{INT32_MIN, 0}, {-1, 3}, {0, 9}, {1, 0}, {INT32_MAX, INT32_MAX}});
    static_assert(Square{0, 7} < Square{1, 0});
}

TEST(sets_are_ordered_by_their_masks_and_hash_apart) {
    check_ascending<Squares>({{0}, {1}, {2}, {3}, {uint64_t{1} << 63}, {UINT64_MAX}});
}

TEST(every_cell_counts_in_a_boards_order_and_hash) {
    std::vector<Board> boards(65);
    for (int cell = 0; cell < 64; cell++)
        boards[static_cast<size_t>(64 - cell)][{cell / 8, cell % 8}] = 'B';
    check_ascending(boards);
    for (Board &board : boards) board[{0, 0}] = board[{0, 0}] == '.' ? '\0' : '\xff';
    check_ascending(boards);
}

TEST(squares_print_as_rows_and_columns) {
    CHECK(printed(Square{2, 3}) == "(2, 3)" && printed(Square{-1, 10}) == "(-1, 10)");
    CHECK(printed(Squares{}) == "{}");
    CHECK(printed(Squares{0x8000'0000'0000'0401}) == "{(0, 0), (1, 2), (7, 7)}");

    std::ostringstream out;
    out << std::hex << std::setw(8) << Square{0, 10} << std::setw(9) << Squares{1};
    CHECK(out.str() == " (0, 10) {(0, 0)}");
}

TEST(a_board_prints_as_eight_lines_that_parse_reads) {
    const std::string text = printed(othello::start());
    CHECK(text == "........\n........\n........\n...WB...\n...BW...\n........\n........\n........");
    CHECK(othello::parse(text).board == othello::start());
    const Board pieces = chess::parse("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR");
    CHECK(chess::parse(printed(pieces)) == pieces);
}

TEST(a_board_prints_no_control_character) {
    Board board;
    std::memcpy(board.cells[0], "\x1b[J\n\0\x7f\x9b~", 8);
    CHECK(printed(board).substr(0, 9) == "?[J????~\n");
}
