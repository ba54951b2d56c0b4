// What stands before a C++ solution.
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

// A solution may have a main of its own, for trying it out.
#define main boardray_unused_main
