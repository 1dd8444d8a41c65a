//! What belongs to a member wherever they play.

use serde::{Deserialize, Serialize};

use super::{ChannelId, ClubId, Level, MemberId, RequestId, Revision, Timestamp, Uptime};

/// Days since 1970 began in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    const SECONDS: u64 = 24 * 60 * 60;

    pub fn of(time: Timestamp) -> Self {
        Self(u32::try_from(time.0 / Self::SECONDS).unwrap_or(u32::MAX))
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn start(self) -> Timestamp {
        Timestamp(u64::from(self.0) * Self::SECONDS)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: MemberId,
    pub wants_pings: bool,
    pub takes_challenges: bool,
    #[serde(default)]
    pub confirms_walls: Confirmation,
    pub best_level_beaten: Option<Level>,
    pub puzzles_solved: u32,
    pub attempt: Option<Attempt>,
    streak: Option<Streak>,
    /// The last day whose puzzle they were shown a move of.
    spoiled: Option<Day>,
    /// Their wrong moves in the latest daily puzzle that had any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    misses: Option<(Day, u16)>,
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

/// Daily puzzles solved on consecutive days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Streak {
    last: Day,
    days: u32,
}

/// The puzzle that a member has open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// Its number, which never changes.
    pub puzzle: u16,
    /// Where it was asked for, until it is solved.
    pub open_in: Option<ChannelId>,
    /// The day whose puzzle it is, if it is a daily one.
    pub day: Option<Day>,
    /// The solver's moves and the answers to them, split by spaces.
    pub moves: String,
    /// They asked to be shown a move, so solving it counts for nothing.
    pub helped: bool,
    pub revision: Revision,
}

impl Person {
    pub fn new(id: MemberId) -> Self {
        Self {
            id,
            wants_pings: true,
            takes_challenges: true,
            confirms_walls: Confirmation::default(),
            best_level_beaten: None,
            puzzles_solved: 0,
            attempt: None,
            streak: None,
            spoiled: None,
            misses: None,
        }
    }

    /// Daily puzzles solved in a row. Today's may still be to come.
    pub fn puzzle_streak(&self, today: Day) -> u32 {
        let alive = self.streak.filter(|streak| streak.last.next() >= today);
        alive.map_or(0, |streak| streak.days)
    }

    pub fn has_solved(&self, day: Day) -> bool {
        self.streak.is_some_and(|streak| streak.last >= day)
    }

    /// One more than their wrong moves in that day's puzzle, however often they opened it.
    pub fn tries(&self, day: Day) -> u16 {
        let misses = self.misses.filter(|&(of, _)| of == day);
        misses.map_or(1, |(_, misses)| misses.saturating_add(1))
    }

    pub fn count_miss(&mut self, day: Day) {
        if !self.has_solved(day) {
            self.misses = Some((day, self.tries(day)));
        }
    }

    /// Opens a puzzle, which is `day`'s if it is a daily one, in place of any other.
    pub fn begin_puzzle(&mut self, puzzle: u16, day: Option<Day>, channel: ChannelId) {
        let earlier = self.attempt.take();
        self.attempt = Some(Attempt {
            puzzle,
            open_in: Some(channel),
            day,
            moves: String::new(),
            helped: day.is_some() && day == self.spoiled,
            revision: earlier.map_or(Revision::default(), |it| it.revision.next()),
        });
    }

    /// Takes an attempt's new state and gives its revision, unless another change came first.
    pub fn advance_puzzle(&mut self, attempt: Attempt, solved: bool) -> Option<Revision> {
        self.attempt
            .as_ref()
            .filter(|open| open.revision == attempt.revision)?;
        if solved && !attempt.helped {
            self.count_solved(attempt.day);
        } else if attempt.helped && attempt.day.is_some() {
            self.spoiled = attempt.day;
        }
        let revision = attempt.revision.next();
        self.attempt = Some(Attempt {
            revision,
            open_in: attempt.open_in.filter(|_| !solved),
            ..attempt
        });
        Some(revision)
    }

    fn count_solved(&mut self, day: Option<Day>) {
        if let Some(day) = day {
            if self.has_solved(day) {
                return;
            }
            self.streak = Some(Streak {
                last: day,
                days: self.puzzle_streak(day).saturating_add(1),
            });
        }
        self.puzzles_solved = self.puzzles_solved.saturating_add(1);
    }
}

/// Who brought a record, and the request that did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ImportId(pub MemberId, pub RequestId);

/// A record from elsewhere, kept for a while so that its replay's buttons work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    pub id: ImportId,
    pub club: ClubId,
    pub record: String,
    pub expires: Uptime,
}
