enum Piece { Rook = 'R', Pawn = 'p', Free = '.' }

class Queue<T> extends Array<T> {}

const captures = (line) => {
    const pieces = line.filter(cell => cell !== Piece.Free), at = pieces.indexOf(Piece.Rook);
    return [pieces[at - 1], pieces[at + 1]].filter(cell => cell === Piece.Pawn).length;
};

export const numRookCaptures: (board: string[][]) => number = (board) => {
    const row = _.findIndex<string[]>(board, cells => cells.includes(Piece.Rook));
    const col = board[row].indexOf(Piece.Rook);
    console.log(row, col);
    return captures(board[row]) + captures(board.map(cells => cells[col]));
};
