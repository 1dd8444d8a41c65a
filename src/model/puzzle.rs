//! A member's way through the puzzles: the open one, their streak and their rating.

use serde::{Deserialize, Serialize};

use super::rating::Placing;
use super::{ChannelId, Day, Rating, Revision};

/// A newcomer's, which the easy puzzles are near.
const FIRST_RATING: i32 = 1200;

/// A puzzle's number, from 1. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleId(pub u16);

/// What solvers in every server have shown a puzzle's difficulty to be.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PuzzleRating {
    pub puzzle: PuzzleId,
    pub rating: Rating,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleRecord {
    #[serde(rename = "puzzles_solved")]
    pub solved: u32,
    pub attempt: Option<Attempt>,
    #[serde(
        default,
        rename = "puzzle_rating",
        skip_serializing_if = "Option::is_none"
    )]
    pub rating: Option<Rating>,
    streak: Option<Streak>,
    /// The last day whose puzzle they gave up.
    spoiled: Option<Day>,
    /// Their wrong moves in the latest daily puzzle that had any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    misses: Option<(Day, u16)>,
    #[serde(
        default,
        rename = "puzzles_met",
        skip_serializing_if = "PuzzleSet::is_empty"
    )]
    met: PuzzleSet,
    /// Solved or given up, and so never to be counted again.
    #[serde(
        default,
        rename = "puzzles_finished",
        skip_serializing_if = "PuzzleSet::is_empty"
    )]
    finished: PuzzleSet,
}

/// A bit for each puzzle's number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct PuzzleSet(Vec<u32>);

/// Daily puzzles solved on consecutive days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Streak {
    last: Day,
    days: u32,
}

/// The puzzle that a member has open, or had last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub puzzle: PuzzleId,
    /// Where it was asked for, until it is solved or given up.
    pub open_in: Option<ChannelId>,
    /// The day whose puzzle it is, if it is a daily one.
    pub day: Option<Day>,
    /// The solver's moves and the answers to them, split by spaces.
    pub moves: String,
    /// They have been shown a move, so solving it counts for nothing.
    pub helped: bool,
    /// It is new to them, and they have yet to go wrong or solve it.
    #[serde(default)]
    pub is_rated: bool,
    pub revision: Revision,
}

/// What a member has just done in their puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStep {
    Right,
    Wrong,
    Solved,
    GaveUp,
}

impl PuzzleSet {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn contains(&self, PuzzleId(number): PuzzleId) -> bool {
        (self.0.get(usize::from(number / 32))).is_some_and(|bits| bits >> (number % 32) & 1 == 1)
    }

    /// Says whether it is new.
    fn insert(&mut self, puzzle: PuzzleId) -> bool {
        let is_new = !self.contains(puzzle);
        let word = usize::from(puzzle.0 / 32);
        self.0.resize(self.0.len().max(word + 1), 0);
        self.0[word] |= 1 << (puzzle.0 % 32);
        is_new
    }
}

impl PuzzleRecord {
    /// Daily puzzles solved in a row. Today's may still be to come.
    pub fn streak(&self, today: Day) -> u32 {
        let alive = self.streak.filter(|streak| streak.last.next() >= today);
        alive.map_or(0, |streak| streak.days)
    }

    pub fn has_solved(&self, day: Day) -> bool {
        let latest = self.streak.map(|streak| streak.last);
        latest.is_some_and(|latest| latest >= day && !latest.is_misdated(day))
    }

    pub fn has_given_up(&self, day: Day) -> bool {
        self.spoiled == Some(day)
    }

    pub fn is_daily_waiting(&self, today: Day) -> bool {
        !self.has_solved(today) && !self.has_given_up(today)
    }

    pub fn has_met(&self, puzzle: PuzzleId) -> bool {
        self.met.contains(puzzle)
    }

    pub fn rating_or_first(&self) -> Rating {
        self.rating.unwrap_or(Rating::guess(FIRST_RATING))
    }

    /// One more than their wrong moves in that day's puzzle, however often they opened it.
    pub fn tries(&self, day: Day) -> u16 {
        let misses = self.misses.filter(|&(of, _)| of == day);
        misses.map_or(1, |(_, misses)| misses.saturating_add(1))
    }

    /// The puzzle that they are in the middle of. An earlier day's has lapsed.
    pub fn in_progress(&self, today: Day) -> Option<&Attempt> {
        (self.attempt.as_ref()).filter(|attempt| {
            attempt.open_in.is_some() && attempt.day.is_none_or(|day| day == today)
        })
    }

    /// Opens a puzzle, which is `day`'s if it is a daily one, in place of any other.
    pub fn begin(&mut self, puzzle: PuzzleId, day: Option<Day>, channel: ChannelId) {
        let earlier = self.attempt.take();
        self.attempt = Some(Attempt {
            puzzle,
            open_in: Some(channel),
            day,
            moves: String::new(),
            helped: false,
            is_rated: self.met.insert(puzzle),
            revision: earlier.map_or(Revision::default(), |earlier| earlier.revision.next()),
        });
    }

    /// Takes an attempt's new state, unless another change came first. Its first wrong move, giving
    /// up or solving it is a game between the member and the `puzzle`.
    pub fn advance(
        &mut self,
        attempt: Attempt,
        step: PuzzleStep,
        puzzle: &mut Rating,
    ) -> Option<Attempt> {
        (self.attempt.as_ref())
            .filter(|open| open.revision == attempt.revision && open.open_in.is_some())?;
        let is_rated = attempt.is_rated && step != PuzzleStep::Right;
        if is_rated {
            let has_won = step == PuzzleStep::Solved;
            let results = [
                (self.rating_or_first(), Placing((!has_won).into())),
                (*puzzle, Placing(has_won.into())),
            ];
            if let [own, other] = Rating::after(&results)[..] {
                self.rating = Some(own);
                *puzzle = other;
            }
        }
        let is_over = matches!(step, PuzzleStep::Solved | PuzzleStep::GaveUp);
        let is_first_finish = is_over && self.finished.insert(attempt.puzzle);
        match (step, attempt.day) {
            (PuzzleStep::Solved, day) if !attempt.helped => {
                self.solved = self.solved.saturating_add(is_first_finish.into());
                if let Some(last) = day.filter(|&day| !self.has_solved(day)) {
                    let days = self.streak(last).saturating_add(1);
                    self.streak = Some(Streak { last, days });
                }
            }
            (PuzzleStep::Wrong, Some(day)) => self.misses = Some((day, self.tries(day))),
            (PuzzleStep::GaveUp, Some(day)) => self.spoiled = Some(day),
            _ => {}
        }
        self.attempt = Some(Attempt {
            revision: attempt.revision.next(),
            open_in: attempt.open_in.filter(|_| !is_over),
            is_rated: attempt.is_rated && !is_rated,
            ..attempt
        });
        self.attempt.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::PuzzleStep::*;
    use super::*;

    #[test]
    fn a_puzzle_is_rated_at_its_first_verdict_and_counted_at_most_once() {
        let mut record = PuzzleRecord::default();
        let mut puzzle = Rating::guess(1200);
        let mut attempt = |number, day: Option<u32>, steps: &[PuzzleStep]| {
            record.begin(PuzzleId(number), day.map(Day), ChannelId(1));
            let before = [record.rating_or_first(), puzzle].map(Rating::points);
            for &step in steps {
                let open = record.attempt.clone().unwrap();
                assert!(record.advance(open.clone(), step, &mut puzzle).is_some());
                assert_eq!(record.advance(open, step, &mut puzzle), None);
            }
            let change = (record.rating_or_first().points() - before[0]).signum();
            assert_eq!((puzzle.points() - before[1]).signum(), -change);
            (record.solved, record.streak(Day(day.unwrap_or(0))), change)
        };
        assert_eq!(attempt(1, None, &[Right, Solved]), (1, 0, 1));
        assert_eq!(attempt(1, Some(5), &[Solved]), (1, 1, 0));
        assert_eq!(attempt(900, Some(6), &[Wrong, Wrong, Solved]), (2, 2, -1));
        assert_eq!(attempt(33, Some(7), &[GaveUp]), (2, 2, -1));
        assert_eq!(attempt(33, None, &[Solved]).0, 2);
        assert_eq!(attempt(34, Some(8), &[Solved]), (3, 1, 1));
    }
}
