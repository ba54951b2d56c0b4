//! Which records a question is about, and which place in them.

use crate::arguments::Games;
use crate::console::counted;
use boardray_core::Symmetry;
use boardray_core::text::games::{Game, Item, Tags};

pub struct Selection {
    /// The words of the player's name, in lower case.
    player: Option<Vec<String>>,
    /// The opening on each of the eight images of the board.
    opening: Option<[Game; 8]>,
    ply: Option<usize>,
}

impl Selection {
    pub fn new(games: &Games) -> Self {
        let player = games.player.as_deref().map(str::to_lowercase);
        Self {
            player: player.map(|name| words(&name).map(String::from).collect()),
            opening: games.opening.map(|game| Symmetry::ALL.map(|image| game.transform(image))),
            ply: games.ply,
        }
    }

    pub fn is_filter(&self) -> bool {
        self.player.is_some() || self.opening.is_some()
    }

    pub fn admits<'a>(&self, item: &Item, tags: impl FnOnce() -> Tags<'a>) -> bool {
        let Item::Game(game) = item else { return !self.is_filter() };
        let begins_with = |opening: &Game| {
            game.start() == opening.start()
                && game.moves().take(opening.moves().len()).eq(opening.moves())
        };
        self.opening.as_ref().is_none_or(|images| images.iter().any(begins_with))
            && self.player.as_ref().is_none_or(|wanted| has_player(tags(), wanted))
    }

    /// The record as it stood at `--ply`, if that is not its end.
    pub fn shortened(&self, item: &Item) -> Result<Option<Item>, String> {
        match (self.ply, item) {
            (None, _) | (Some(0), Item::Position(_)) => Ok(None),
            (Some(ply), Item::Position(_)) => {
                Err(format!("there is no move {ply}: this is a board"))
            }
            (Some(ply), Item::Game(game)) => {
                let length = game.moves().len();
                if ply > length {
                    let moves = counted(length as u64, "move");
                    return Err(format!("there is no move {ply}: the game has {moves}"));
                }
                let mut start = Game::new(game.start());
                let played = game.moves().take(ply).try_for_each(|square| start.play(square));
                played.map_err(|error| error.to_string())?;
                Ok((ply < length).then_some(Item::Game(start)))
            }
        }
    }
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// For a tag that tells who played: 0 for Black or 1 for White, and whether it is only a number.
fn role(name: impl Iterator<Item = char> + Clone) -> Option<(usize, bool)> {
    let letters = name.filter(|&letter| letter != '_').map(|letter| letter.to_ascii_lowercase());
    let side =
        ["black", "white"].iter().position(|side| letters.clone().take(5).eq(side.chars()))?;
    let ends_with = |ending: &&str| letters.clone().skip(5).eq(ending.chars());
    ["", "id", "name", "player"].into_iter().find(ends_with).map(|ending| (side, ending == "id"))
}

fn has_player(tags: Tags, wanted: &[String]) -> bool {
    let mut name = String::new();
    tags.filter(|tag| role(tag.name.clone()).is_some()).any(|tag| {
        name.clear();
        name.extend(tag.value.flat_map(char::to_lowercase));
        wanted.iter().all(|word| words(&name).any(|other| other == word))
    })
}

/// Black's name and White's, or else their numbers.
pub fn players(tags: Tags) -> [String; 2] {
    let mut names = [None, None];
    for tag in tags {
        match role(tag.name) {
            Some((side, is_number)) if !is_number || names[side].is_none() => {
                names[side] = Some(tag.value.to_string());
            }
            _ => {}
        }
    }
    names.map(|name| name.unwrap_or("?".into()))
}
