//! Members and computers as players, and what belongs to a member wherever they play.

pub mod erasure;
pub mod link;
pub mod subscription;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Level, Matching, Matchings, MemberId, Progress, Strength, Theme, stored};
use crate::engine::Variant;

/// A member, named as they were when last seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    /// What the server shows. It may hold anything.
    pub name: String,
    /// The account's plain name, for when `name` cannot be shown.
    pub username: String,
}

impl Member {
    /// For a message in which Discord refuses their name.
    pub fn nameless(&self) -> Self {
        Self {
            id: self.id,
            name: String::new(),
            username: String::new(),
        }
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Member(Member),
    Computer(Level),
    MatchingComputer(Matching),
    /// Everyone in the channel, by vote.
    Crowd(VoteTime),
    /// A member who has had their data deleted.
    Anonymous,
}

/// How long the vote on each move runs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum VoteTime {
    Minute,
    Hour,
    Day,
}

impl VoteTime {
    pub fn duration(self) -> Duration {
        Duration::from_secs(match self {
            Self::Minute => 60,
            Self::Hour => 60 * 60,
            Self::Day => 24 * 60 * 60,
        })
    }
}

impl Player {
    pub fn member(&self) -> Option<&Member> {
        match self {
            Self::Member(member) => Some(member),
            Self::Computer(_) | Self::MatchingComputer(_) | Self::Crowd(_) | Self::Anonymous => {
                None
            }
        }
    }

    pub fn is_computer(&self) -> bool {
        self.strength().is_some()
    }

    pub fn strength(&self) -> Option<Strength> {
        match self {
            Self::Computer(level) => Some((*level).into()),
            Self::MatchingComputer(matching) => Some(matching.strength),
            Self::Member(_) | Self::Crowd(_) | Self::Anonymous => None,
        }
    }

    pub fn rename(&mut self, renamed: impl Fn(&Member) -> Member) {
        if let Self::Member(member) = self {
            *member = renamed(member);
        }
    }

    pub fn is(&self, id: MemberId) -> bool {
        self.member().is_some_and(|member| member.id == id)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: MemberId,
    pub wants_pings: bool,
    pub takes_challenges: bool,
    #[serde(default)]
    pub confirms_walls: Confirmation,
    /// For what they alone see, in place of the server's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<Theme>,
    /// What they alone see must make sense with no picture.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wants_words: bool,
    /// Their own board opens by itself in each game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub uses_own_side: bool,
    /// From format 1, which noted neither the variant nor any help.
    pub best_level_beaten: Option<Level>,
    /// The highest in each variant, without help.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub levels_beaten: Vec<LevelBeaten>,
    #[serde(default, skip_serializing_if = "Matchings::is_empty")]
    pub matchings: Matchings,
    #[serde(flatten)]
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelBeaten {
    #[serde(with = "stored::text")]
    pub variant: Variant,
    pub level: Level,
}

/// When a wall is shown before it is placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Confirmation {
    #[default]
    UnlessFast,
    Always,
    Never,
}

impl Confirmation {
    pub fn is_needed(self, is_clock_fast: bool) -> bool {
        self == Self::Always || self == Self::UnlessFast && !is_clock_fast
    }
}

impl Person {
    pub fn new(id: MemberId) -> Self {
        Self {
            id,
            wants_pings: true,
            takes_challenges: true,
            confirms_walls: Confirmation::default(),
            theme: None,
            wants_words: false,
            uses_own_side: false,
            best_level_beaten: None,
            levels_beaten: Vec::new(),
            matchings: Matchings::default(),
            progress: Progress::default(),
        }
    }

    pub fn level_beaten(&self, variant: Variant) -> Option<Level> {
        (self.levels_beaten.iter())
            .find_map(|beaten| (beaten.variant == variant).then_some(beaten.level))
    }

    /// The computer that matches them in a variant.
    pub fn matching(&self, variant: Variant) -> Matching {
        self.matchings.get(variant).unwrap_or_default()
    }

    pub fn note_win(&mut self, variant: Variant, level: Level) {
        let level = self
            .level_beaten(variant)
            .map_or(level, |best| best.max(level));
        self.levels_beaten
            .retain(|beaten| beaten.variant != variant);
        self.levels_beaten.push(LevelBeaten { variant, level });
    }
}
