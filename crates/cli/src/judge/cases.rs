//! What a solution is tried on. Every case is within its problem's constraints, and the list is the
//! same on every run.

use super::problem::{Case, Problem};
use boardray_core::othello::Color;
use boardray_core::{Direction, FREE, Square};
use fastrand::Rng;

const WHOLE_BOARDS: usize = 50_000;

pub fn all(problem: Problem) -> Vec<Case> {
    let colors: &[_] = match problem {
        Problem::Move => &[Some(Color::Black), Some(Color::White)],
        Problem::Rook => &[None],
    };
    let starts: Vec<_> = Square::ALL
        .into_iter()
        .flat_map(|square| colors.iter().map(move |&color| bare(square, color)))
        .collect();
    let mut rng = Rng::with_seed(u64::from(problem.number()));
    let mut cases = examples(problem);
    cases.extend(&starts);
    // Short rays come first, so that a slow solution meets the plain mistakes early.
    for length in 1..8 {
        for start in &starts {
            for ray in rays(start.square).filter(|ray| ray.len() == length) {
                cases.extend(patterns(*start, &ray));
            }
        }
    }
    cases.extend(starts.iter().cycle().take(WHOLE_BOARDS).map(|&start| whole(start, &mut rng)));
    // A solution that keeps something may show it only when a question comes again.
    cases.extend(examples(problem).into_iter().flat_map(|case| [case; 2]));
    cases
}

fn examples(problem: Problem) -> Vec<Case> {
    let case = |rows: &str, square, color| {
        let mut cells = rows.bytes().filter(|&cell| cell != b' ');
        Case { board: std::array::from_fn(|_| cells.next().unwrap_or(FREE)), square, color }
    };
    match problem {
        Problem::Move => vec![
            case(
                "...B.... ...W.... ...W.... ...W.... WBB.WWWB ...B.... ...B.... ...W....",
                Square::at::<4, 3>(),
                Some(Color::Black),
            ),
            case(
                "........ .B..W... ..W..... ...WB... ........ ....BW.. ......W. .......B",
                Square::at::<4, 4>(),
                Some(Color::White),
            ),
        ],
        Problem::Rook => vec![
            case(
                "........ ...p.... ...R...p ........ ........ ...p.... ........ ........",
                Square::at::<2, 3>(),
                None,
            ),
            case(
                "........ .ppppp.. .ppBpp.. .pBRBp.. .ppBpp.. .ppppp.. ........ ........",
                Square::at::<3, 3>(),
                None,
            ),
            case(
                "........ ...p.... ...p.... pp.R.pB. ........ ...B.... ...p.... ........",
                Square::at::<3, 3>(),
                None,
            ),
        ],
    }
}

/// A board with nothing on it but the rook, if there is one.
fn bare(square: Square, color: Option<Color>) -> Case {
    let mut board = [FREE; 64];
    board[square.index()] = if color.is_some() { FREE } else { b'R' };
    Case { board, square, color }
}

/// Free, the mover's own, and the enemy's.
fn cells(case: &Case) -> [u8; 3] {
    case.color.map_or(*b".Bp", |color| [FREE, color.letter(), color.opponent().letter()])
}

/// The cells up to the edge in each direction. A rook gets the diagonals too, to show that it does
/// not use them.
fn rays(from: Square) -> impl Iterator<Item = Vec<usize>> {
    Direction::ALL.into_iter().map(move |direction| {
        let places = (1..).map(|steps| direction.advance((from.row(), from.col()), steps));
        places.map_while(|(row, col)| Square::new(row, col).ok()).map(Square::index).collect()
    })
}

/// Each way to put something on a ray: its cells are the digits of a number in base 3.
fn patterns(start: Case, ray: &[usize]) -> impl Iterator<Item = Case> {
    (1..3_usize.pow(ray.len() as u32)).map(move |mut number| {
        let mut case = start;
        for &index in ray {
            case.board[index] = cells(&start)[number % 3];
            number /= 3;
        }
        case
    })
}

/// A board of any density. Chance alone seldom leaves a long line to decide the answer, so on most
/// boards the rays are then laid out: none that counts, just one, about half, or all.
fn whole(mut case: Case, rng: &mut Rng) -> Case {
    let kinds = cells(&case);
    let shares = kinds.map(|kind| vec![kind; [0, 1, 1, 2, 4, 12][rng.usize(..6)]]).concat();
    for index in (0..64).filter(|&index| index != case.square.index()) {
        case.board[index] = rng.choice(&shares).copied().unwrap_or(FREE);
    }
    let counting = match rng.u8(..10) {
        0..2 => return case,
        2..5 => 0,
        5..8 => 1 << rng.u8(..8),
        8 => rng.u8(..),
        _ => u8::MAX,
    };
    for (direction, ray) in rays(case.square).enumerate() {
        let counts = counting >> direction & 1 == 1;
        let cells = match case.color {
            Some(_) => othello_ray(kinds, ray.len(), counts, rng),
            None => rook_ray(ray.len(), counts, rng),
        };
        ray.into_iter().zip(cells).for_each(|(index, cell)| case.board[index] = cell);
    }
    case
}

/// The first cells of a good line, if there is room for one, or of a spoilt one.
fn othello_ray([free, own, enemy]: [u8; 3], room: usize, good: bool, rng: &mut Rng) -> Vec<u8> {
    let (run, end) = match rng.u8(..4) {
        _ if good && room >= 2 => (rng.usize(1..room), own),
        0 => (0, own),
        1 => (room, free),
        _ => (rng.usize(..=room), free),
    };
    [vec![enemy; run], vec![end]].concat()
}

/// The first cells of a ray on which the rook captures, if there is room, or of one where it cannot.
fn rook_ray(room: usize, captures: bool, rng: &mut Rng) -> Vec<u8> {
    let (gap, end) =
        if captures { (rng.usize(..room.max(1)), b'p') } else { (rng.usize(..=room), b'B') };
    [vec![FREE; gap], vec![end]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn every_case_is_within_its_problems_constraints() {
        for case in all(Problem::Move) {
            assert!(case.board.iter().all(|cell| b".BW".contains(cell)) && case.color.is_some());
            assert_eq!(case.board[case.square.index()], b'.');
        }
        for case in all(Problem::Rook) {
            assert_eq!(case.board.iter().filter(|cell| b".Bp".contains(cell)).count(), 63);
            assert_eq!(case.board[case.square.index()], b'R');
        }
    }

    #[test]
    fn every_pattern_of_every_ray_is_tried() {
        // There are 32 straight and 4 * (15 - 2n) diagonal rays of n cells.
        let patterns: usize = (1..8).map(|n| (92 - 8 * n as usize) * (3_usize.pow(n) - 1)).sum();
        for (problem, colors) in [(Problem::Move, 2), (Problem::Rook, 1)] {
            let on_one_ray = |case: &Case| {
                let offsets = case.pieces().into_iter().map(|piece| {
                    let (down, right) =
                        (piece.row() - case.square.row(), piece.col() - case.square.col());
                    let is_in_line = down == 0 || right == 0 || down.abs() == right.abs();
                    is_in_line.then_some((down.signum(), right.signum()))
                });
                let directions: HashSet<_> = offsets.collect();
                directions.len() == 1 && !directions.contains(&None)
            };
            let found = all(problem).into_iter().filter(on_one_ray).map(Case::to_bytes);
            assert_eq!(found.collect::<HashSet<_>>().len(), colors * patterns);
        }
    }
}
