//! The daily puzzle as a server has it posted, and who has solved it there.

use serde::{Deserialize, Serialize};

use super::Post;
use crate::model::{ChannelId, ClubId, Day, Language, Member, MemberId, Settings, Timestamp};

pub const MAX_SOLVERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzlePost {
    pub club: ClubId,
    pub channel: ChannelId,
    /// Of the manager who asked for it.
    pub language: Language,
    pub day: Day,
    /// The quickest first.
    pub solvers: Vec<Solver>,
    pub post: Post,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solver {
    pub member: Member,
    /// One more than their wrong moves.
    pub tries: u16,
}

impl PuzzlePost {
    pub fn new(club: ClubId, channel: ChannelId, language: Language, day: Day) -> Self {
        Self {
            club,
            channel,
            language,
            day,
            solvers: Vec::new(),
            post: Post::due_at(Timestamp::AT_ONCE),
        }
    }

    /// Days that were missed get no post.
    pub fn turn_to(&mut self, today: Day) {
        if self.day < today || self.day.is_misdated(today) {
            *self = Self::new(self.club, self.channel, self.language, today);
        }
    }

    pub fn move_to(&mut self, channel: ChannelId) {
        if self.channel != channel {
            self.channel = channel;
            self.post = Post::due_at(Timestamp::AT_ONCE);
        }
    }

    pub fn add_solver(&mut self, day: Day, solver: Solver) {
        if self.day < day {
            self.turn_to(day);
        }
        if self.day == day && !self.lists(solver.member.id) && self.solvers.len() < MAX_SOLVERS {
            self.solvers.push(solver);
            self.post.outdate();
        }
    }

    pub fn lists(&self, member: MemberId) -> bool {
        self.solvers.iter().any(|solver| solver.member.id == member)
    }

    pub fn remove_solver(&mut self, member: MemberId) {
        self.solvers.retain(|solver| solver.member.id != member);
        self.post.outdate();
    }

    pub fn next_alarm(&self, settings: &Settings) -> Timestamp {
        let next_day = settings.puzzle_time(self.day.next());
        (self.post.next_alarm()).map_or(next_day, |at| at.min(next_day))
    }
}
