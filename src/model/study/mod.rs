//! Games to look back on, and the records that members bring or make.

pub mod fingerprint;
pub mod openings;

use serde::{Deserialize, Serialize};

use super::{ClubId, Game, ImportId, Member, MemberId, Spot, Uptime};
use crate::engine::{History, Record, Seat, Variant};

/// A record that shares fewer moves with a game may only have begun in the same way.
const TELLING_PLIES: usize = 10;

/// A record from elsewhere or a line from the analysis board, kept for a while so that its buttons work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    pub id: ImportId,
    pub club: ClubId,
    pub record: String,
    pub expires: Uptime,
    /// Where a line leaves the game that it was tried in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub branches_from: Option<Spot>,
    /// Of one that names a player, so that it can be found from their game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
}

/// Stands for a game's first moves, or for all those of a short one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Opening(pub u32);

impl Opening {
    /// Gives nothing for a record that names nobody.
    pub fn of(record: &Record) -> Option<Self> {
        let names_anyone = Seat::ALL.iter().any(|&seat| record.player(seat).is_some());
        Self::along(record.history())
            .last()
            .filter(|_| names_anyone)
    }

    /// Each that a record of this game can have, whenever it was saved.
    pub fn along(history: &History) -> impl Iterator<Item = Self> {
        let variant = history.position().variant().name().to_owned();
        let moves = history.moves().take(TELLING_PLIES);
        let words = std::iter::once(variant).chain(moves.map(|(_, played)| played.to_string()));
        words.scan(crc32fast::Hasher::new(), |digest, word| {
            digest.update(word.as_bytes());
            Some(Self(digest.clone().finalize()))
        })
    }
}

impl Import {
    pub fn read(&self) -> Option<Record> {
        Record::parse(&self.record, Variant::default()).ok()
    }

    /// Takes a member's name out, if this is a record of one of these games. Says whether it was.
    pub fn forget(&mut self, member: MemberId, games: &[Game]) -> bool {
        let Some(record) = self.read() else {
            return false;
        };
        let is_theirs = |seat| {
            games.iter().any(|game| {
                let player = game.members().find(|(_, player)| player.id == member);
                player
                    .is_some_and(|(own, player)| own == seat && shows(&record, game, seat, player))
            })
        };
        let mut anonymous = record.anonymous();
        let mut has_changed = false;
        for seat in Seat::ALL {
            match record.player(seat) {
                Some(_) if is_theirs(seat) => has_changed = true,
                Some(name) => anonymous.add_player(seat, name.to_owned()),
                None => {}
            }
        }
        if has_changed {
            self.record = anonymous.to_string();
        }
        has_changed
    }
}

/// A record holds no ids, so it is known by its moves. The name counts only where they leave doubt.
fn shows(record: &Record, game: &Game, seat: Seat, player: &Member) -> bool {
    let played = game.history();
    let recorded = record.history();
    let pairs = played.moves().zip(recorded.moves());
    let shared = pairs.take_while(|(one, other)| one == other).count();
    let never_differs = shared == played.plies().min(recorded.plies());
    let is_whole = shared > 0 && played.plies() == recorded.plies();
    let name = letters(record.player(seat).unwrap_or_default());
    let mut names = [&player.name, &player.username].into_iter();
    if names.any(|own| letters(own) == name) {
        // A takeback may have come after it was saved.
        never_differs || shared >= TELLING_PLIES
    } else {
        never_differs && (is_whole || shared >= TELLING_PLIES)
    }
}

/// Saving and pasting can lose or add anything else.
fn letters(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).collect()
}
