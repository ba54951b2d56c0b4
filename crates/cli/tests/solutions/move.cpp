class Solution {
    bool inside(int r, int c) { return min(r, c) >= 0 && max(r, c) < 8; }

public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        const pair<int, int> steps[] = {{-1, 0}, {-1, 1}, {0, 1},  {1, 1},
                                        {1, 0},  {1, -1}, {0, -1}, {-1, -1}};
        board[rMove][cMove] = color;
        for (auto [dr, dc] : steps) {
            int length = 2, r = rMove + dr, c = cMove + dc;
            for (; inside(r, c) && board[r][c] != '.'; r += dr, c += dc, length++) {
                if (board[r][c] != color) continue;
                if (length >= 3) return true;
                break;
            }
        }
        return false;
    }
};
