//! The tree of the games' first moves.

use crate::answer::{name, position};
use crate::console::{Console, Status, counted};
use crate::json;
use crate::run::Run;
use boardray_core::Square;
use boardray_core::othello::{Color, Position};
use boardray_core::text::Notation;
use boardray_core::text::games::{Game, Item, Outcome};
use std::cmp::Reverse;

/// The moves that are shown after those of `--opening`, unless `--depth` is given.
const FURTHER: usize = 4;

/// A line of play. The root is node 0, so as a link 0 is none.
#[derive(Clone, Copy)]
struct Node {
    square: Square,
    first_child: u32,
    next_sibling: u32,
    /// Black's wins, draws and losses, and the games with no result.
    results: [u64; 4],
}

struct Tree(Vec<Node>);

pub fn count(run: &mut Run, opening: Option<Game>, depth: Option<u8>, last_ply: Option<usize>) {
    let given = opening.map_or(0, |game| game.moves().len());
    // A shorter line would get the counts of only some of its games.
    let depth = depth.map(|depth| usize::from(depth).max(given));
    let depth = depth.into_iter().chain(last_ply).min().unwrap_or(given + FURTHER);
    let (mut tree, mut others) = (Tree(vec![Node::new(Square::ALL[0], 0)]), 0);
    let has_records = run.each(&mut |_, picked| {
        match picked.item {
            Item::Game(game) => match game.normalize().0 {
                game if game.start() == Position::START => tree.add(&game, depth),
                _ => others += 1,
            },
            Item::Position(_) => others += 1,
        }
        Ok(())
    });
    let left_out =
        format!("left out, as no game from the usual start: {}", counted(others, "record"));
    match (tree.0[0].games(), others) {
        _ if !has_records => run.fail_as_empty("game"),
        (_, 0) => {}
        (0, _) => run.fail(left_out),
        _ => run.printer.complain(Status::Fine, left_out),
    }
    let (console, json) = (&mut run.printer.lock().console, run.style.json);
    if !json && tree.0.len() > 1 {
        console.print("  Games    Wins   Draws  Losses  Score  Line\n");
    }
    // Above the opening's last move, the counts are not those of all the games of a line.
    let first = given.min(depth);
    tree.walk(0, Game::new(Position::START), &mut |node, line| {
        if line.moves().len() >= first {
            show(console, node, line, json);
        }
    });
}

fn show(console: &mut Console, node: &Node, line: &Game, as_json: bool) {
    let ([wins, draws, losses, _], games) = (node.results, node.games());
    let names = line.moves().map(|square| name(Notation::Othello, square));
    if as_json {
        return console.print_json_with(|out| {
            json::object(out, |object| {
                object.list("moves", names).put("games", games);
                object.put("wins", wins).put("draws", draws).put("losses", losses);
                object.put("position", position(line.end()));
            });
        });
    }
    let decided = wins + draws + losses;
    let share = (100 * wins + 50 * draws + decided / 2).checked_div(decided);
    console.print_with(|out| {
        let mut column = |text: &str, width: usize| {
            out.resize(out.len() + width.saturating_sub(text.len()), b' ');
            out.extend(text.as_bytes());
            out.push(b' ');
        };
        for count in [games, wins, draws, losses] {
            column(itoa::Buffer::new().format(count), 7);
        }
        column(&share.map_or("-".into(), |share| share.to_string() + "%"), 6);
        for name in names {
            out.push(b' ');
            out.extend(name.as_bytes());
        }
        out.push(b'\n');
    });
}

impl Node {
    fn new(square: Square, next_sibling: u32) -> Self {
        Self { square, first_child: 0, next_sibling, results: [0; 4] }
    }

    fn games(&self) -> u64 {
        self.results.iter().sum()
    }
}

impl Tree {
    fn add(&mut self, game: &Game, depth: usize) {
        let on_the_board = game.end().turn().is_none().then(|| Outcome::Score(game.end().score()));
        let result = match game.result().or(on_the_board).map(Outcome::winner) {
            Some(Some(Color::Black)) => 0,
            Some(None) => 1,
            Some(Some(Color::White)) => 2,
            None => 3,
        };
        let mut at = 0;
        self.0[at].results[result] += 1;
        for square in game.moves().take(depth) {
            let known = self.children(at).find(|&child| self.0[child].square == square);
            at = known.unwrap_or_else(|| {
                let child = self.0.len();
                self.0.push(Node::new(square, self.0[at].first_child));
                self.0[at].first_child = child as u32;
                child
            });
            self.0[at].results[result] += 1;
        }
    }

    fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let link = |index: u32| (index != 0).then_some(index as usize);
        std::iter::successors(link(self.0[parent].first_child), move |&child| {
            link(self.0[child].next_sibling)
        })
    }

    /// Each line below `parent`, and then those that continue it, the most played first.
    fn walk(&self, parent: usize, line: Game, visit: &mut impl FnMut(&Node, &Game)) {
        let mut children: Vec<_> = self.children(parent).collect();
        children.sort_by_key(|&child| (Reverse(self.0[child].games()), self.0[child].square));
        for child in children {
            let mut longer = line;
            if longer.play(self.0[child].square).is_ok() {
                visit(&self.0[child], &longer);
                self.walk(child, longer, visit);
            }
        }
    }
}
