//! A member's way through the exercises: the open one, their lessons, their streak and their rating.

use serde::{Deserialize, Serialize};

use super::{ExerciseStep, PuzzleId, Task};
use crate::model::rating::Placing;
use crate::model::{ChannelId, Day, Lesson, Rating, Revision, Spot, Stage, Uptime};

/// A newcomer's, which the easy puzzles are near.
const FIRST_RATING: i32 = 1200;
/// Until they have finished so many puzzles, a member is new to them.
const FIRST_PUZZLES: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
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
        skip_serializing_if = "NumberSet::is_empty"
    )]
    met: NumberSet,
    /// Solved or given up, and so never to be counted again.
    #[serde(
        default,
        rename = "puzzles_finished",
        skip_serializing_if = "NumberSet::is_empty"
    )]
    finished: NumberSet,
    #[serde(
        default,
        rename = "lessons_done",
        skip_serializing_if = "NumberSet::is_empty"
    )]
    lessons: NumberSet,
    /// Unless an exercise has been used since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub analysing: Option<Analysing>,
}

/// The analysis board that a member has used last, which takes their typed moves for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysing {
    pub channel: ChannelId,
    pub spot: Spot,
    pub until: Uptime,
}

/// A bit for each number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct NumberSet(Vec<u32>);

/// Daily puzzles solved on consecutive days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Streak {
    last: Day,
    days: u32,
    /// Where the last was solved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    place: Option<ChannelId>,
}

/// The exercise that a member has open, or had last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    #[serde(flatten)]
    pub task: Task,
    /// Where it was asked for, until it is solved or given up.
    pub open_in: Option<ChannelId>,
    /// The day whose puzzle it is, if it is a daily one.
    pub day: Option<Day>,
    /// The solver's moves and the answers to them, split by spaces.
    pub moves: String,
    /// From format 1: they have been shown a move, so solving it counts for nothing.
    pub helped: bool,
    /// They have yet to go wrong, take a hint or solve it. A puzzle must be new to them too.
    #[serde(default, rename = "is_rated")]
    pub is_first_try: bool,
    pub revision: Revision,
}

impl NumberSet {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn len(&self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    fn contains(&self, number: u16) -> bool {
        (self.0.get(usize::from(number / 32))).is_some_and(|bits| bits >> (number % 32) & 1 == 1)
    }

    /// Says whether it is new.
    fn insert(&mut self, number: u16) -> bool {
        let is_new = !self.contains(number);
        let word = usize::from(number / 32);
        self.0.resize(self.0.len().max(word + 1), 0);
        self.0[word] |= 1 << (number % 32);
        is_new
    }
}

impl Progress {
    /// Daily puzzles solved in a row. Today's may still be to come.
    pub fn streak(&self, today: Day) -> u32 {
        let is_alive = |streak: &Streak| {
            streak.last >= today || streak.last.next() == today && !self.has_given_up(today)
        };
        let alive = self.streak.filter(is_alive);
        alive.map_or(0, |streak| streak.days)
    }

    /// A server further east may have had the next day's already, and that then stands for this one.
    pub fn has_solved(&self, day: Day) -> bool {
        let latest = self.streak.map(|streak| streak.last);
        latest.is_some_and(|latest| latest >= day && !latest.is_misdated(day))
    }

    pub fn has_given_up(&self, day: Day) -> bool {
        self.spoiled
            .is_some_and(|latest| latest >= day && !latest.is_misdated(day))
    }

    pub fn is_daily_waiting(&self, today: Day) -> bool {
        !self.has_solved(today) && !self.has_given_up(today)
    }

    pub fn has_met(&self, puzzle: PuzzleId) -> bool {
        self.met.contains(puzzle.0)
    }

    pub fn puzzles_met(&self) -> u32 {
        self.met.len()
    }

    pub fn is_new_to_puzzles(&self) -> bool {
        self.solved.max(self.finished.len()) < FIRST_PUZZLES && self.streak.is_none()
    }

    pub fn has_learnt(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(lesson.id.0)
    }

    pub fn rating_or_first(&self) -> Rating {
        self.rating.unwrap_or(Rating::guess(FIRST_RATING))
    }

    /// A stage's first that they have yet to learn, or else its very first.
    pub fn next_lesson_of(&self, stage: Stage) -> Option<&'static Lesson> {
        stage.lessons().min_by_key(|lesson| self.has_learnt(lesson))
    }

    /// One more than their wrong moves in that day's puzzle, however often they opened it.
    pub fn tries(&self, day: Day) -> u16 {
        let misses = self.misses.filter(|&(of, _)| of == day);
        misses.map_or(1, |(_, misses)| misses.saturating_add(1))
    }

    /// The puzzle that they are in the middle of. An earlier day's has lapsed.
    pub fn puzzle_in_progress(&self, today: Day) -> Option<&Attempt> {
        (self.attempt.as_ref()).filter(|attempt| {
            attempt.task.puzzle().is_some()
                && attempt.open_in.is_some()
                && attempt.day.is_none_or(|day| day == today)
        })
    }

    /// Opens an exercise, which is `day`'s if it is a daily puzzle, in place of any other.
    pub fn begin(&mut self, task: Task, day: Option<Day>, channel: ChannelId) {
        let earlier = self.attempt.take();
        self.analysing = None;
        self.attempt = Some(Attempt {
            task,
            open_in: Some(channel),
            day,
            moves: String::new(),
            helped: false,
            is_first_try: task.puzzle().is_none_or(|puzzle| self.met.insert(puzzle.0)),
            revision: earlier.map_or(Revision::default(), |earlier| earlier.revision.next()),
        });
    }

    pub fn resume(&mut self, channel: ChannelId) {
        self.analysing = None;
        if let Some(attempt) = &mut self.attempt {
            attempt.open_in = attempt.open_in.and(Some(channel));
        }
    }

    /// Takes an attempt's new state, unless another change came first. A puzzle comes with its rating.
    pub fn advance(
        &mut self,
        attempt: Attempt,
        step: ExerciseStep,
        puzzle: Option<&mut Rating>,
    ) -> Option<Attempt> {
        (self.attempt.as_ref())
            .filter(|open| open.revision == attempt.revision && open.open_in.is_some())?;
        if let Some(puzzle) = puzzle.filter(|_| attempt.is_first_try) {
            self.rate(step, puzzle);
        }
        match attempt.task {
            Task::Puzzle(puzzle) => self.count(puzzle, &attempt, step),
            Task::Lesson(lesson) if step == ExerciseStep::Solved => {
                self.lessons.insert(lesson.0);
            }
            _ => {}
        }
        let is_over = matches!(step, ExerciseStep::Solved | ExerciseStep::GaveUp);
        self.analysing = None;
        self.attempt = Some(Attempt {
            revision: attempt.revision.next(),
            open_in: attempt.open_in.filter(|_| !is_over),
            is_first_try: attempt.is_first_try && step == ExerciseStep::Right,
            ..attempt
        });
        self.attempt.clone()
    }

    /// A first try is a game between the member and the puzzle, which a hint calls off.
    fn rate(&mut self, step: ExerciseStep, puzzle: &mut Rating) {
        let has_won = match step {
            ExerciseStep::Right | ExerciseStep::Hinted => return,
            ExerciseStep::Solved => true,
            ExerciseStep::Wrong | ExerciseStep::GaveUp => false,
        };
        let results = [
            (self.rating_or_first(), Placing((!has_won).into())),
            (*puzzle, Placing(has_won.into())),
        ];
        if let [own, other] = Rating::after(&results)[..] {
            self.rating = Some(own);
            *puzzle = other;
        }
    }

    fn count(&mut self, puzzle: PuzzleId, attempt: &Attempt, step: ExerciseStep) {
        let is_over = matches!(step, ExerciseStep::Solved | ExerciseStep::GaveUp);
        let is_first_finish = is_over && self.finished.insert(puzzle.0);
        match (step, attempt.day) {
            (ExerciseStep::Solved, day) if !attempt.helped => {
                self.solved = self.solved.saturating_add(is_first_finish.into());
                if let Some(last) = day.filter(|&day| !self.has_solved(day)) {
                    let place = attempt.open_in;
                    // Another place may be a day further on, though its member has missed none.
                    let is_carried = |streak: &Streak| {
                        let has_moved = streak.place.is_some() && streak.place != place;
                        has_moved
                            && streak.last.next().next() == last
                            && self.spoiled < Some(streak.last)
                    };
                    let before = self
                        .streak
                        .filter(is_carried)
                        .map_or(self.streak(last), |streak| streak.days);
                    let days = before.saturating_add(1);
                    self.streak = Some(Streak { last, days, place });
                }
            }
            (ExerciseStep::Wrong | ExerciseStep::Hinted, Some(day)) => {
                self.misses = Some((day, self.tries(day)));
            }
            (ExerciseStep::GaveUp, Some(day)) => self.spoiled = Some(day),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::ExerciseStep::*;
    use super::*;

    #[test]
    fn a_streak_outlasts_a_move_to_a_place_that_is_a_day_ahead() {
        let mut record = Progress::default();
        for (day, channel, streak) in [(5, 1, 1), (7, 2, 2), (9, 2, 1)] {
            record.begin(
                Task::Puzzle(PuzzleId(1)),
                Some(Day(day)),
                ChannelId(channel),
            );
            record.advance(record.attempt.clone().unwrap(), Solved, None);
            assert_eq!(record.streak(Day(day)), streak);
        }
    }

    #[test]
    fn a_puzzle_is_rated_at_its_first_verdict_and_counted_at_most_once() {
        let mut record = Progress::default();
        let mut puzzle = Rating::guess(1200);
        let mut attempt = |number, day: Option<u32>, steps: &[ExerciseStep]| {
            record.begin(Task::Puzzle(PuzzleId(number)), day.map(Day), ChannelId(1));
            let before = [record.rating_or_first(), puzzle].map(Rating::points);
            for &step in steps {
                let open = record.attempt.clone().unwrap();
                assert!(
                    record
                        .advance(open.clone(), step, Some(&mut puzzle))
                        .is_some()
                );
                assert_eq!(record.advance(open, step, Some(&mut puzzle)), None);
            }
            let change = (record.rating_or_first().points() - before[0]).signum();
            assert_eq!((puzzle.points() - before[1]).signum(), -change);
            (record.solved, record.streak(Day(day.unwrap_or(0))), change)
        };
        assert_eq!(attempt(1, None, &[Right, Solved]), (1, 0, 1));
        assert_eq!(attempt(1, Some(5), &[Solved]), (1, 1, 0));
        assert_eq!(attempt(900, Some(6), &[Wrong, Wrong, Solved]), (2, 2, -1));
        assert_eq!(attempt(33, Some(7), &[GaveUp]), (2, 0, -1));
        assert_eq!(attempt(33, None, &[Solved]).0, 2);
        assert_eq!(attempt(34, Some(8), &[Solved]), (3, 1, 1));
        assert_eq!(attempt(35, None, &[Hinted, Wrong, Solved]).2, 0);
    }
}
