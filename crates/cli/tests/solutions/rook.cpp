class Solution {
    int count;

public:
    int numRookCaptures(const vector<vector<char>>& board) {
        for (int i = 0; i < 8; i++) {
            string row, column;
            for (int j = 0; j < 8; j++) {
                if (board[i][j] != '.') row += board[i][j];
                if (board[j][i] != '.') column += board[j][i];
            }
            for (const string& line : {row, column})
                for (const char* pair : {"Rp", "pR"}) count += line.find(pair) != string::npos;
        }
        return count;
    }
};
