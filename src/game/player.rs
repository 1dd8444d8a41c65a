use std::fmt;

use serde::{Deserialize, Serialize};

use super::MemberId;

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

/// The computer's strength, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl Level {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(8);
    /// For a member who names none.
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

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Member(Member),
    Computer(Level),
    /// A member who has had their data deleted.
    Anonymous,
}

impl Player {
    pub fn member(&self) -> Option<&Member> {
        match self {
            Self::Member(member) => Some(member),
            Self::Computer(_) | Self::Anonymous => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Member(_) | Self::Anonymous => None,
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
