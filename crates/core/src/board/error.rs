//! The causes of refusal, whose numbers are the statuses of the C interface.

use super::listed;

listed! {
    /// Why a call was refused. These numbers never change; a later release may add more.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[repr(C)]
    #[non_exhaustive]
    pub enum Error {
        /// A pointer that is needed is NULL.
        #[message = c"a pointer argument is NULL"]
        Null = 1,
        /// A row, column or square number is off the board.
        #[message = c"the square is off the board: rows, columns and square numbers count from 0"]
        OffBoard = 2,
        /// An Othello color is neither 'B' nor 'W'.
        #[message = c"the color must be 'B' or 'W'"]
        Color = 3,
        /// A cell holds a byte that the game does not use.
        #[message = c"a cell is invalid: use . B W for Othello, . p B R for rook captures, . PNBRQK pnbrqk for chess"]
        Cell = 4,
        /// The rook question was asked of a board without an 'R'.
        #[message = c"the board has no white rook 'R'; it needs exactly one"]
        NoRook = 5,
        /// The rook question was asked of a board with more than one 'R'.
        #[message = c"the board has more than one white rook 'R'; it needs exactly one"]
        ManyRooks = 6,
        /// A count or a shape describes more bytes than the buffer can hold.
        #[message = c"the count or shape describes more bytes than the buffer can hold"]
        Length = 7,
        /// A grid has 0 rows or columns, or more than 4096.
        #[message = c"a grid needs 1 to 4096 rows and 1 to 4096 columns"]
        GridSize = 8,
        /// A grid's stride is less than its number of columns.
        #[message = c"the stride must be at least the number of columns"]
        Stride = 9,
        /// A game cannot start on a grid with an odd number of rows or columns.
        #[message = c"a game can start only on an even number of rows and of columns"]
        OddSize = 10,
        /// A move was played on a cell that holds a disc.
        #[message = c"the move is illegal: its cell is occupied"]
        Occupied = 11,
        /// A move was played that flips nothing.
        #[message = c"the move is illegal: it flips nothing"]
        NoFlips = 12,
        /// The move to undo cannot have led to this board.
        #[message = c"the move to undo does not fit the board: give the square and flips of the last move"]
        Undo = 13,
        /// A perft depth is negative or above 60.
        #[message = c"the depth must be from 0 to 60"]
        Depth = 14,
        /// Two bitboards claim the same square.
        #[message = c"two bitboards claim the same square"]
        Overlap = 15,
        /// A chess side is neither 'w' nor 'b'.
        #[message = c"the side must be 'w' or 'b'"]
        Side = 16,
        /// A text is longer than 65536 bytes.
        #[message = c"the text is longer than 65536 bytes"]
        TextTooLong = 17,
        /// A text holds no board.
        #[message = c"the text holds no board"]
        NoBoard = 18,
        /// A row in a text has more or fewer than 8 cells.
        #[message = c"a row of the board does not have 8 cells"]
        RowLength = 19,
        /// A board in a text has more or fewer than 8 rows.
        #[message = c"the board does not have 8 rows"]
        RowCount = 20,
        /// A board in a text uses digits for cells.
        #[message = c"digits for cells are ambiguous; write the cells as letters and dots"]
        Digits = 21,
        /// A diagram's labels are out of order, as when it is drawn from the other side.
        #[message = c"the labels of the diagram are out of order"]
        Labels = 22,
        /// A text has something else where a move, a square or the side to move belongs.
        #[message = c"the text has something else where a move, a square or the side to move belongs"]
        Syntax = 23,
        /// A transcript has a side pass although it can move.
        #[message = c"a side passes although it has a move"]
        UnforcedPass = 24,
        /// A transcript goes on after the game has ended.
        #[message = c"the transcript goes on after the end of the game"]
        GameOver = 25,
        /// A text is not plain UTF-8: it has a terminal's color codes, or NUL bytes as UTF-16 does.
        #[message = c"the text holds NUL bytes or color codes; save it as plain UTF-8"]
        Encoding = 26,
        /// A text has two readings.
        #[message = c"the text can be read in two ways"]
        Ambiguous = 27,
        /// A text or file is in a form, or of a size or variant of the game, that is not read.
        #[message = c"the input is in a form, or of a size or variant, that is not read"]
        Format = 28,
        /// A file, or a game in it, is cut short.
        #[message = c"the file, or a game in it, is cut short"]
        Truncated = 29,
        /// A reader has used up its piece of a file. It is no fault.
        #[message = c"this piece of the file holds no further record"]
        NoRecord = 30,
        /// A reader was not filled with zeros, or was given a new piece before it had used up the last.
        #[message = c"start the reader as all zeros, and give it the same piece until that holds no further record"]
        Reader = 31,
        /// A game's recorded score is not possible, or its winner has not won it.
        #[message = c"the points must add up to between 2 and 64, and agree with the winner"]
        Score = 32,
        /// A tag cannot be written.
        #[message = c"a tag needs a value, and a name of letters, digits and _; it may name no other size or rules"]
        Tag = 33,
        /// A symmetry is not from 0 to 7.
        #[message = c"a symmetry is a number from 0 to 7"]
        Symmetry = 34,
        /// The size of a game on bitboards is not 4, 6 or 8.
        #[message = c"a game on bitboards has 4, 6 or 8 cells a side"]
        Size = 35,
        /// A search was stopped before its end: at its limit of nodes, or by its caller.
        #[message = c"the search was stopped before its end"]
        Limit = 36,
    }
}

impl core::error::Error for Error {}
