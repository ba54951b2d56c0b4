class Solution:
    def checkMove(self, board: List[List[str]], rMove: int, cMove: int, color: str) -> bool:
        for dr, dc in product((-1, 0, 1), repeat=2):
            r, c, length = rMove + dr, cMove + dc, 2
            while 0 <= r < 8 and 0 <= c < 8 and board[r][c] != ".":
                if board[r][c] == color:
                    if length >= 3:
                        return True
                    break
                r, c, length = r + dr, c + dc, length + 1
        return False
