class Solution(object):
    def numRookCaptures(self, board):
        row, col = divmod("".join(chain(*board)).index("R"), 8)
        lines = [board[row], [board[r][col] for r in xrange(8)]]
        text = " ".join("".join(line).replace(".", "") for line in lines)
        return len(re.findall("p(?=R)|(?<=R)p", text))
