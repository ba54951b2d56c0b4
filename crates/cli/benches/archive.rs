//! The command on an archive as large as WTHOR's, and on a million positions:
//! `cargo bench -p boardray-cli`. If `BOARDRAY_OTHER` names another build of the command, such as
//! that of 1.1.0, it runs the rows that it can in turn with this one. Words after `--` pick rows.

use boardray_core::Square;
use boardray_core::othello::Position;
use boardray_core::text::format_othello;
use boardray_core::text::games::{Format, Game, Tag, write_game};
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, io};

const GAMES: usize = 136_000;
const PLAYERS: u16 = 4000;
const POSITIONS: usize = 1_000_000;
/// A row is repeated up to so many times, while it has taken less than so many seconds.
const ROUNDS: (usize, u64) = (5, 10);

/// The arguments after `othello`, and the goal.
const ROWS: [(&str, &str); 8] = [
    ("games.wtb replay --player 7", "under 1 s"),
    ("games.wtb replay --opening f5d6c3", "under 1 s"),
    ("games.wtb openings --depth 8", "under 1 s"),
    ("games.pgn replay --player 7", ""),
    ("games.wtb replay", ""),
    ("games.wtb convert --to pgn", ""),
    ("positions.obf moves", "10x release 1.1.0"),
    ("positions.obf moves --json", ""),
];

fn main() -> io::Result<()> {
    let folder = tempfile::TempDir::new()?;
    write_inputs(folder.path())?;
    let other = env::var_os("BOARDRAY_OTHER").map(std::path::absolute).transpose()?;
    println!("{GAMES} games and {POSITIONS} positions; the best of up to {} runs\n", ROUNDS.0);
    println!("{:36}{:>10}{:>18}  goal", "boardray othello", "seconds", "the other's");
    let words: Vec<_> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_picked = |row: &str| words.is_empty() || words.iter().any(|word| row.contains(word));
    for (arguments, goal) in ROWS.into_iter().filter(|row| is_picked(row.0)) {
        let started = Instant::now();
        let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
        for _ in (0..ROUNDS.0).take_while(|_| started.elapsed().as_secs() < ROUNDS.1) {
            let time = |command: &OsStr| seconds(command, arguments, folder.path());
            ours = ours.min(time(env!("CARGO_BIN_EXE_boardray").as_ref()).expect(arguments));
            theirs =
                other.as_ref().and_then(|it| time(it.as_ref())).map_or(theirs, |it| it.min(theirs));
        }
        let beside = theirs.is_finite().then(|| format!("{theirs:.3} ({:.1}x)", theirs / ours));
        println!("{arguments:36}{ours:10.3}{:>18}  {goal}", beside.unwrap_or_default());
    }
    Ok(())
}

/// `None` if the command fails.
fn seconds(command: &OsStr, arguments: &str, folder: &Path) -> Option<f64> {
    let mut command = Command::new(command);
    command.arg("othello").args(arguments.split(' ')).current_dir(folder);
    let started = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().ok()?;
    status.success().then(|| started.elapsed().as_secs_f64())
}

fn write_inputs(folder: &Path) -> io::Result<()> {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut wthor, mut pgn, mut obf) = (vec![20, 26, 1, 1], Vec::new(), String::new());
    wthor.extend((GAMES as u32).to_le_bytes());
    wthor.extend([0, 0, 0xea, 7, 8, 0, 24, 0]);
    let mut players = vec![0; 16];
    players[8..10].copy_from_slice(&PLAYERS.to_le_bytes());
    players.extend((0..PLAYERS).flat_map(|number| format!("{:\0<20}", name(number)).into_bytes()));
    let mut positions = 0;
    for _ in 0..GAMES {
        let mut game = Game::new(Position::START);
        while let Some(square) = random.choice(game.end().legal_moves().collect::<Vec<_>>()) {
            game.play(square).map_err(io::Error::other)?;
        }
        let [black, white] = [random.u16(..PLAYERS), random.u16(..PLAYERS)];
        let code = |square: Square| (10 * square.row() + square.col() + 11) as u8;
        wthor.extend([0, black, white].into_iter().flat_map(u16::to_le_bytes));
        wthor.extend([game.end().score().black as u8; 2]);
        wthor.extend(game.moves().map(code).chain([0; 60]).take(60));
        let (black, white) = (name(black), name(white));
        let tags = [Tag::new("Black", &black), Tag::new("White", &white)];
        write_game(&game, tags, Format::Pgn, |piece| pgn.extend(piece))
            .map_err(io::Error::other)?;
        for (position, _) in game.positions().take(POSITIONS - positions) {
            obf += &format_othello(&position.board(), position.turn()).map_err(io::Error::other)?;
            obf += ";\n";
            positions += 1;
        }
    }
    fs::write(folder.join("games.wtb"), wthor)?;
    fs::write(folder.join("WTHOR.JOU"), players)?;
    fs::write(folder.join("games.pgn"), pgn)?;
    fs::write(folder.join("positions.obf"), obf)
}

fn name(number: u16) -> String {
    format!("Player Number {number}")
}
