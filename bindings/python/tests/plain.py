"""The rules as plain scans, and boards to try them on. Nothing here uses boardray."""

DIRECTIONS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
OTHER = {"B": "W", "W": "B"}

START = ["........"] * 3 + ["...WB...", "...BW..."] + ["........"] * 3
TWO_GOOD_LINES = [
    "...B....",
    "...W....",
    "...W....",
    "...W....",
    "WBB.WWWB",
    "...B....",
    "...B....",
    "...W....",
]
THREE_CAPTURES = [
    "........",
    "...p....",
    "...p....",
    "pp.R.pB.",
    "........",
    "...B....",
    "...p....",
    "........",
]


def lists(rows):
    return [list(row) for row in rows]


def random_board(random, rows=8, cols=8, cells="..BBBWWW"):
    return [random.choices(cells, k=cols) for _ in range(rows)]


def random_rook_board(random, rows=8, cols=8):
    board = random_board(random, rows, cols, "....ppB")
    board[random.randrange(rows)][random.randrange(cols)] = "R"
    return board


def squares(board):
    return [(row, col) for row, cells in enumerate(board) for col in range(len(cells))]


def ray(board, row, col, step):
    while True:
        row, col = row + step[0], col + step[1]
        if not (0 <= row < len(board) and 0 <= col < len(board[row])):
            return
        yield (row, col), board[row][col]


def flips(board, row, col, color):
    found = []
    for step in DIRECTIONS if board[row][col] == "." else []:
        run = []
        for square, cell in ray(board, row, col, step):
            if cell != OTHER[color]:
                found += run if cell == color else []
                break
            run.append(square)
    return sorted(found)


def legal_moves(board, color):
    return [square for square in squares(board) if flips(board, *square, color)]


def played(board, row, col, color):
    after = lists(board)
    for at_row, at_col in [(row, col), *flips(board, row, col, color)]:
        after[at_row][at_col] = color
    return after


def next_turn(board, last_mover):
    return next((c for c in (OTHER[last_mover], last_mover) if legal_moves(board, c)), None)


def rook_captures(board):
    (rook,) = [(row, col) for row, col in squares(board) if board[row][col] == "R"]
    met = ["".join(cell for _, cell in ray(board, *rook, step)) for step in DIRECTIONS[::2]]
    return sum(cells.lstrip(".").startswith("p") for cells in met)


def mask(some_squares):
    return sum(1 << row * 8 + col for row, col in some_squares)


def mask_of_cells(board, letter):
    return mask((row, col) for row, col in squares(board) if board[row][col] == letter)


def random_game(random, board=START, color="B"):
    """Each (board, color, square) of a game, and its last board."""
    turns = []
    while color:
        row, col = random.choice(legal_moves(board, color))
        turns.append((board, color, row * len(board) + col))
        board = played(board, row, col, color)
        color = next_turn(board, color)
    return turns, board


def final_score(board):
    black, white, free = (sum(row.count(cell) for row in board) for cell in "BW.")
    share = free if black > white else 0 if black < white else free // 2
    return black + share, white + free - share


def transformed(board, symmetry):
    board = [row[::-1] if symmetry & 1 else row for row in board]
    board = board[::-1] if symmetry & 2 else board
    return lists(zip(*board, strict=True) if symmetry & 4 else board)


def masks(board, color):
    return mask_of_cells(board, color), mask_of_cells(board, OTHER[color])
