// What stands round a C++ solution. driver.c calls it.
#if defined(__clang__) && __clang_major__ < 15
// These versions compile `if consteval` wrongly, which libstdc++ uses if it is offered.
#pragma clang diagnostic ignored "-Wbuiltin-macro-redefined"
#undef __cpp_if_consteval
#endif
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#endif
#include <cassert>

using namespace std;

// The solution's own macros, such as `#define int long long`, cannot reach this.
template <class Call> long long boardray_with_board(const char *cells, Call call) {
    vector<vector<char>> board;
    board.reserve(8);
    for (int row = 0; row < 8; row++) board.emplace_back(cells + 8 * row, cells + 8 * row + 8);
    return call(board);
}

// A solution may have a main of its own, for trying it out. The driver's is stronger.
#define main(...) __attribute__((weak)) main(__VA_ARGS__)

#include "boardray_solution.cpp"

#undef int
#ifdef BOARDRAY_HAS_NO_CLASS
#define BOARDRAY_OWNER
#else
#define BOARDRAY_OWNER Solution().
#endif

long long boardray_call(const char *boardray_case) {
    return boardray_with_board(boardray_case, [&](std::vector<std::vector<char>> &board) -> int {
        [[maybe_unused]] int rMove = boardray_case[64] - '0', cMove = boardray_case[65] - '0';
        char color = boardray_case[66];
        if (color != '-') return bool(BOARDRAY_OWNER checkMove(board, rMove, cMove, color));
        if (color == '-') return int(BOARDRAY_OWNER numRookCaptures(board));
        return 0;
    });
}
