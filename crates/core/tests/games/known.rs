//! Games made by a plain statement of the rules, written out as other programs write them.

use boardray_core::othello::{Color, Position, START, Score};
use boardray_core::text::games::{Game, Outcome, Reader, RecordError, Value};
use boardray_core::{Board, Error};
use fastrand::Rng;

fn flips(board: &Board, square: usize, color: u8) -> Vec<usize> {
    let mut found = Vec::new();
    for (row_step, col_step) in (0..9).map(|way| (way / 3 - 1, way % 3 - 1)) {
        let cell = |steps: i32| {
            let (row, col) =
                (square as i32 / 8 + steps * row_step, square as i32 % 8 + steps * col_step);
            ((0..8).contains(&row) && (0..8).contains(&col)).then(|| (row * 8 + col) as usize)
        };
        let run: Vec<_> =
            (1..8).map_while(cell).take_while(|&at| board[at] == other(color)).collect();
        if board[square] == b'.' && cell(run.len() as i32 + 1).is_some_and(|at| board[at] == color)
        {
            found.extend(run);
        }
    }
    found
}

fn other(color: u8) -> u8 {
    if color == b'B' { b'W' } else { b'B' }
}

fn legal(board: &Board, color: u8) -> Vec<usize> {
    (0..64).filter(|&square| !flips(board, square, color).is_empty()).collect()
}

pub fn name(square: usize) -> String {
    format!("{}{}", char::from(b'a' + square as u8 % 8), square / 8 + 1)
}

#[derive(Clone)]
pub struct Known {
    pub start: Board,
    pub color: u8,
    /// Each side in turn, with its square or `None` for a pass.
    pub turns: Vec<(u8, Option<usize>)>,
    pub end: Board,
    pub next: u8,
    pub finished: bool,
}

impl Known {
    /// A game of at most `length` moves.
    pub fn from(rng: &mut Rng, start: Board, color: u8, length: usize) -> Self {
        let (mut end, mut next, mut turns) = (start, color, Vec::new());
        for _ in 0..length {
            if legal(&end, next).is_empty() && !legal(&end, other(next)).is_empty() {
                turns.push((next, None));
                next = other(next);
            }
            let Some(square) = rng.choice(legal(&end, next)) else { break };
            for at in flips(&end, square, next).into_iter().chain([square]) {
                end[at] = next;
            }
            turns.push((next, Some(square)));
            next = other(next);
        }
        let finished = legal(&end, b'B').is_empty() && legal(&end, b'W').is_empty();
        Self { start, color, turns, end, next, finished }
    }

    /// A game from the usual start. Half of them are played to the end.
    pub fn usual(rng: &mut Rng) -> Self {
        let length = if rng.bool() { 60 } else { rng.usize(3..60) };
        Self::from(rng, START, b'B', length)
    }

    /// A game that starts in the middle of another.
    pub fn midway(rng: &mut Rng) -> Self {
        let lengths = (rng.usize(1..9), rng.usize(3..70));
        let opening = Self::from(rng, START, b'B', lengths.0);
        Self::from(rng, opening.end, opening.next, lengths.1)
    }

    pub fn moves(&self) -> Vec<usize> {
        self.turns.iter().filter_map(|turn| turn.1).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.moves().into_iter().map(name).collect()
    }

    /// Black's points, out of 64.
    pub fn points(&self) -> u32 {
        self.end.iter().filter(|&&cell| cell == b'B').count() as u32
    }

    pub fn score(&self) -> String {
        format!("{}-{}", self.points(), 64 - self.points())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::Score(Score { black: self.points(), white: 64 - self.points() }))
    }

    pub fn is(&self, game: &Game) -> bool {
        Ok(game.start()) == Position::new(&self.start, Color::from_letter(self.color).unwrap())
            && game.moves().map(|square| square.index()).eq(self.moves())
            && game.end().board() == self.end
    }

    /// The start and its side, with these characters for Black, White and free.
    pub fn cells(&self, letters: [char; 3]) -> String {
        let spell = |cell| letters[b"BW.".iter().position(|&letter| letter == cell).unwrap()];
        format!("{} {}", self.start.map(spell).iter().collect::<String>(), spell(self.color))
    }

    /// The moves in numbered pairs.
    pub fn numbered(&self, mark: &str, between: &str) -> String {
        let pair =
            |(index, pair): (usize, &[String])| format!("{}{mark}{}", index + 1, pair.join(" "));
        self.names().chunks(2).enumerate().map(pair).collect::<Vec<_>>().join(between)
    }

    pub fn pgn(&self, event: &str) -> String {
        let mut fen = String::new();
        if (self.start, self.color) != (START, b'B') {
            let cells = self.cells(['p', 'P', '1']);
            let rows: Vec<_> = (0..8).rev().map(|row| &cells[8 * row..][..8]).collect();
            fen = format!(
                "[FEN \"{} {} - - 0 1\"]\n",
                rows.join("/"),
                self.color.to_ascii_lowercase() as char
            );
        }
        let (score, moves) = (self.score(), self.numbered(". ", "\n"));
        format!("[Event \"{event}\"]\n[Result \"{score}\"]\n{fen}\n{moves} {score}\n\n")
    }

    pub fn ggf(&self, event: &str) -> String {
        let turn = |&(color, square): &(u8, Option<usize>)| {
            format!("{}[{}/-1.50/0.01]", color as char, square.map_or("PA".into(), name))
        };
        let (margin, start) = (2 * self.points() as i32 - 64, self.cells(['*', 'O', '-']));
        let moves: String = self.turns.iter().map(turn).collect();
        format!("(;GM[Othello]EV[{event}]RE[{margin:+}.000]TY[8]BO[8 {start}]{moves};)")
    }

    /// An object whose moves are a list of numbers, or of names.
    pub fn json(&self, by_number: bool) -> String {
        let moves =
            if by_number { format!("{:?}", self.moves()) } else { format!("{:?}", self.names()) };
        format!(r#"{{"id":7,"names":["Ann","Bob"],"moves":{moves},"result":"{}"}}"#, self.score())
    }

    pub fn wthor(&self) -> Vec<u8> {
        let mut bytes = vec![1, 0, 0, 0, 2, 1, self.points() as u8, 40];
        bytes.extend(self.moves().iter().map(|square| (square / 8 * 10 + square % 8 + 11) as u8));
        bytes.resize(68, 0);
        bytes
    }
}

pub fn wthor_header(games: u32, names: u16) -> Vec<u8> {
    [
        &[20, 25, 12, 31][..],
        &games.to_le_bytes(),
        &names.to_le_bytes(),
        &2025_u16.to_le_bytes(),
        &[8, 0, 22, 0],
    ]
    .concat()
}

pub fn games(seed: u64, count: usize) -> Vec<Known> {
    let rng = &mut Rng::with_seed(seed);
    (0..count).map(|_| Known::usual(rng)).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Read<T> {
    pub value: T,
    pub line: usize,
    pub tags: Vec<(String, String)>,
}

pub type Records<T> = Vec<Result<Read<T>, RecordError>>;

pub fn read_in_pieces<T: Value>(mut reader: Reader<T>, file: &[u8], size: usize) -> Records<T> {
    let mut records = Vec::new();
    for (mut piece, is_last) in
        file.chunks(size).map(|piece| (piece, false)).chain([(&[][..], true)])
    {
        while let Some(record) = reader.read(&mut piece, is_last) {
            let number = record.as_ref().map_or_else(|error| error.number, |record| record.number);
            assert_eq!(number, records.len() as u64 + 1);
            records.push(record.map(|record| {
                let tags = record.tags().map(|tag| (tag.name.to_string(), tag.value.to_string()));
                Read { tags: tags.collect(), line: record.line, value: record.value }
            }));
        }
        assert!(piece.is_empty());
    }
    records
}

/// The records of a file, which must be the same for pieces of any size.
pub fn read_with<T: Value + PartialEq + std::fmt::Debug>(
    reader: impl Fn() -> Reader<T>,
    file: impl AsRef<[u8]>,
) -> Records<T> {
    let records = read_in_pieces(reader(), file.as_ref(), usize::MAX);
    for size in [1, 61] {
        assert_eq!(read_in_pieces(reader(), file.as_ref(), size), records, "in pieces of {size}");
    }
    records
}

pub fn read(file: impl AsRef<[u8]>) -> Records<Game> {
    read_with(Reader::games, file)
}

/// For each record its number of moves, or its error and line.
pub fn summary(file: impl AsRef<[u8]>) -> Vec<Result<usize, (Error, usize)>> {
    let brief = |record: Result<Read<Game>, RecordError>| match record {
        Ok(read) => Ok(read.value.moves().len()),
        Err(RecordError { error, .. }) => Err((error.error, error.line)),
    };
    read(file).into_iter().map(brief).collect()
}

pub fn tags<const N: usize>(pairs: [(&str, &str); N]) -> Vec<(String, String)> {
    pairs.map(|(name, value)| (name.into(), value.into())).into()
}
