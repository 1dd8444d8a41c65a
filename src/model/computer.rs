//! How well the computer plays: at a fixed level, or matched to its player.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::stored;
use crate::engine::Variant;

/// A fixed strength, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl Level {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(8);
    /// For a seat that nobody chose a level for.
    pub const CASUAL: Self = Self(3);

    pub const fn new(level: u8) -> Option<Self> {
        if Self::MIN.0 <= level && level <= Self::MAX.0 {
            Some(Self(level))
        } else {
            None
        }
    }

    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Level {
    type Error = String;

    fn try_from(level: u8) -> Result<Self, String> {
        Self::new(level).ok_or_else(|| format!("{level} is no level"))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A place on a ladder whose rungs are about 200 Elo apart, in hundredths of a rung. Rung 0 is
/// below level 1, rungs 1 to 7 are those levels, and the top one is level 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u16")]
pub struct Strength(u16);

impl Strength {
    pub const TOP_RUNG: u8 = 12;
    /// The last that is the level of the same number.
    pub const LAST_NUMBERED_RUNG: u8 = Level::MAX.0 - 1;
    const PER_RUNG: u16 = 100;

    pub(super) const fn of_rung(rung: u8) -> Self {
        Self(rung as u16 * Self::PER_RUNG)
    }

    /// So many hundredths of a rung higher, as far as the ladder goes.
    pub(super) fn raised(self, hundredths: i16) -> Self {
        self.0.saturating_add_signed(hundredths).into()
    }

    /// The rung at or below it, and the percentage of the way to the next.
    pub const fn rung(self) -> (u8, u8) {
        (
            (self.0 / Self::PER_RUNG) as u8,
            (self.0 % Self::PER_RUNG) as u8,
        )
    }

    /// As a level and tenths, rounded down. The bottom rung is level 0.5.
    pub fn in_levels(self) -> (u8, u8) {
        const LAST: u16 = Strength::of_rung(Strength::LAST_NUMBERED_RUNG).0;
        let hundredths = match self.0 {
            ..Self::PER_RUNG => (Self::PER_RUNG + self.0) / 2,
            Self::PER_RUNG..=LAST => self.0,
            _ => LAST + (self.0 - LAST) / u16::from(Self::TOP_RUNG - Self::LAST_NUMBERED_RUNG),
        };
        ((hundredths / 100) as u8, (hundredths % 100 / 10) as u8)
    }

    /// The highest that is no stronger.
    pub fn level(self) -> Option<Level> {
        Level::new(self.in_levels().0)
    }
}

impl From<u16> for Strength {
    fn from(hundredths: u16) -> Self {
        Self(hundredths).min(Level::MAX.into())
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self::of_rung(match level {
            Level::MAX => Self::TOP_RUNG,
            _ => level.0,
        })
    }
}

/// In hundredths of a rung. They are long at first, to find any level within twelve games, but a
/// newcomer's first win leads only to level 1.
const FIRST_STEPS: [i16; 12] = [100, 200, 150, 130, 110, 100, 90, 80, 70, 60, 50, 40];
const LATER_STEP: i16 = 30;
/// After so many games, its player needs no more telling what it does.
const GAMES_WHILE_NEW: u8 = 2;

/// It steps up after its player's win and as far down after their loss, so it stays where they win
/// half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matching {
    pub strength: Strength,
    /// Those that it has stepped for.
    games: u8,
}

/// The matching computers of a member or a server, in the variants that it has played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matchings(Vec<VariantMatching>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct VariantMatching {
    #[serde(with = "stored::text")]
    variant: Variant,
    matching: Matching,
}

impl Matchings {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Variant, Matching)> {
        self.0.iter().map(|kept| (kept.variant, kept.matching))
    }

    pub fn get(&self, variant: Variant) -> Option<Matching> {
        self.iter()
            .find_map(|(played, matching)| (played == variant).then_some(matching))
    }

    pub(super) fn set(&mut self, variant: Variant, matching: Matching) {
        self.0.retain(|kept| kept.variant != variant);
        self.0.push(VariantMatching { variant, matching });
    }
}

/// What a game did to its member's matching computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchingStep {
    pub from: Strength,
    pub to: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchingResult {
    Won,
    Lost,
}

impl Default for Matching {
    fn default() -> Self {
        Self {
            strength: Strength::of_rung(0),
            games: 0,
        }
    }
}

impl Matching {
    /// Many heads play better than a newcomer, and their games are long.
    pub fn for_a_crowd() -> Self {
        Self {
            strength: Level::CASUAL.into(),
            games: 0,
        }
    }

    /// `result` is its player's.
    pub fn after(self, result: MatchingResult) -> Self {
        let step = *FIRST_STEPS
            .get(usize::from(self.games))
            .unwrap_or(&LATER_STEP);
        Self {
            strength: self.strength.raised(match result {
                MatchingResult::Won => step,
                MatchingResult::Lost => -step,
            }),
            games: self.games.saturating_add(1),
        }
    }

    pub fn is_untried(self) -> bool {
        self.games == 0
    }

    pub fn is_new(self) -> bool {
        self.games < GAMES_WHILE_NEW
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_strength_reads_as_a_level_from_below_the_first_to_the_last() {
        for level in (1..=8).filter_map(Level::new) {
            assert_eq!(Strength::from(level).in_levels(), (level.get(), 0));
        }
        let read = |hundredths: u16| Strength::from(hundredths).in_levels();
        assert_eq!(
            [0, 59, 359, 950, 1199, 9999].map(read),
            [(0, 5), (0, 7), (3, 5), (7, 5), (7, 9), (8, 0)]
        );
        assert_eq!(Strength::from(99).level(), None);
    }

    #[test]
    fn twelve_games_find_any_player_and_then_they_win_half() {
        for player in (50..1100).step_by(50) {
            let mut matching = Matching::default();
            let mut wins = 0;
            let near = Strength::from(player).raised(-60)..=Strength::from(player + 60);
            for game in 0..112 {
                let has_won = Strength::from(player) > matching.strength;
                if game >= 12 {
                    assert!(near.contains(&matching.strength), "{player}");
                    wins += u32::from(has_won);
                }
                matching = matching
                    .after([MatchingResult::Lost, MatchingResult::Won][usize::from(has_won)]);
            }
            assert!((48..=52).contains(&wins), "{player}");
        }
    }
}
