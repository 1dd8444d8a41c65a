use serde::{Deserialize, Serialize};

use super::{Level, Matching, MemberId, Strength};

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
    /// A member who has had their data deleted.
    Anonymous,
}

impl Player {
    pub fn member(&self) -> Option<&Member> {
        match self {
            Self::Member(member) => Some(member),
            Self::Computer(_) | Self::MatchingComputer(_) | Self::Anonymous => None,
        }
    }

    pub fn is_computer(&self) -> bool {
        self.strength().is_some()
    }

    pub fn strength(&self) -> Option<Strength> {
        match self {
            Self::Computer(level) => Some((*level).into()),
            Self::MatchingComputer(matching) => Some(matching.strength),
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
