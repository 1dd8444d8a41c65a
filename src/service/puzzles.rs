//! Which puzzle a member gets, what their moves in it come to, and the daily puzzle's post.

use std::collections::HashMap;

use super::{Result, Service, ServiceError};
use crate::ai::{Difficulty, Puzzle, PuzzleOutcome};
use crate::engine::{Action, History, Move};
use crate::model::stored::history::Moves;
use crate::model::{
    Attempt, ChannelId, ClubId, Day, Language, Member, MemberId, MessageId, Obstacle, PuzzleId,
    PuzzlePost, PuzzleRating, PuzzleRecord, PuzzleStep, Rating, Solver,
};

/// One is drawn from so many of the nearest in rating.
const NEAREST: usize = 20;
/// The daily puzzles of so many days are held back, to be new when they come.
const DAYS_HELD_BACK: u32 = 60;

/// The puzzle that a member has last opened, as far as they have come in it.
pub struct OpenPuzzle {
    pub puzzle: Puzzle,
    pub attempt: Attempt,
    pub history: History,
    pub solver: PuzzleRecord,
}

/// What a move in a puzzle comes to.
pub struct Verdict {
    pub step: PuzzleStep,
    /// The puzzle so far, the move, and how play would go on.
    pub line: History,
    pub rating_before: Rating,
}

impl OpenPuzzle {
    pub fn of(solver: PuzzleRecord) -> Result<Self> {
        let attempt = solver.attempt.clone().ok_or(ServiceError::StalePuzzle)?;
        let puzzle = Puzzle::get(attempt.puzzle).ok_or(ServiceError::StalePuzzle)?;
        let mut history = History::starting_at(puzzle.position);
        for word in attempt.moves.split_whitespace() {
            history
                .push_text(word)
                .map_err(|_| ServiceError::StalePuzzle)?;
        }
        Ok(Self {
            puzzle,
            attempt,
            history,
            solver,
        })
    }

    /// The day whose puzzle it is, while solving it would still count for that.
    pub fn day_at_stake(&self) -> Option<Day> {
        self.attempt.day.filter(|_| !self.attempt.helped)
    }
}

impl Service {
    /// The puzzle in progress, or else the day's, or else another.
    pub async fn open_puzzle(&self, member: MemberId, channel: ChannelId) -> Result<OpenPuzzle> {
        let solver = self.store.person(member)?.puzzles;
        if solver.in_progress(self.today()).is_some() {
            self.resume_puzzle(member, channel).await
        } else if solver.is_daily_waiting(self.today()) {
            self.open_daily_puzzle(member, channel).await
        } else {
            self.open_another_puzzle(member, channel, None).await
        }
    }

    pub async fn open_daily_puzzle(
        &self,
        member: MemberId,
        channel: ChannelId,
    ) -> Result<OpenPuzzle> {
        let today = self.today();
        let solver = self.store.person(member)?.puzzles;
        if solver
            .in_progress(today)
            .is_some_and(|attempt| attempt.day == Some(today))
        {
            return self.resume_puzzle(member, channel).await;
        }
        let puzzle = Puzzle::daily(today.0).id;
        self.change_solver(member, move |solver| {
            solver.begin(puzzle, Some(today), channel)
        })
        .await
    }

    pub async fn open_another_puzzle(
        &self,
        member: MemberId,
        channel: ChannelId,
        difficulty: Option<Difficulty>,
    ) -> Result<OpenPuzzle> {
        let solver = self.store.person(member)?.puzzles;
        let puzzle = next(
            &solver,
            difficulty,
            self.today(),
            &self.store.puzzle_ratings()?,
        );
        self.change_solver(member, move |solver| solver.begin(puzzle, None, channel))
            .await
    }

    /// `chosen` is legal. Whoever solves the day's puzzle unaided is listed on `club`'s post of it.
    pub async fn play_in_puzzle(
        &self,
        club: ClubId,
        member: &Member,
        open: &mut OpenPuzzle,
        chosen: Move,
    ) -> Result<Verdict> {
        let puzzle = open.puzzle;
        let mut line = open.history.clone();
        let judging = self.pool.study(member.id, move |computer| {
            let outcome = computer.check_puzzle_move(&puzzle, line.position(), chosen);
            line.push(Action::Move(chosen))?;
            let step = match outcome {
                PuzzleOutcome::Continue(reply) => {
                    line.push(Action::Move(reply))?;
                    PuzzleStep::Right
                }
                PuzzleOutcome::Wrong => {
                    computer.refute(&puzzle, &mut line);
                    PuzzleStep::Wrong
                }
                PuzzleOutcome::Solved => {
                    computer.show_win(&puzzle, &mut line);
                    PuzzleStep::Solved
                }
            };
            Ok((step, line))
        });
        let (step, line) = judging.await.flatten().map_err(ServiceError::Bug)?;
        if step == PuzzleStep::Right {
            open.attempt.moves = Moves::from(&line).moves;
            open.history = line.clone();
        }
        let rating_before = open.solver.rating_or_first();
        self.advance_puzzle(member.id, open, step).await?;
        if let Some(day) = open.day_at_stake().filter(|_| step == PuzzleStep::Solved) {
            self.list_solver(club, member, day).await?;
        }
        Ok(Verdict {
            step,
            line,
            rating_before,
        })
    }

    pub async fn give_up_puzzle(&self, member: MemberId, open: &mut OpenPuzzle) -> Result<()> {
        self.advance_puzzle(member, open, PuzzleStep::GaveUp).await
    }

    /// Puts a member on a club's post of `day`'s puzzle, if it has one and they have solved that.
    pub async fn list_solver(&self, club: ClubId, member: &Member, day: Day) -> Result<()> {
        let record = self.store.person(member.id)?.puzzles;
        if record.has_solved(day) && self.store.puzzle_post(club)?.is_some() {
            let member = member.clone();
            let tries = record.tries(day);
            let add = move |post: &mut PuzzlePost| post.add_solver(day, Solver { member, tries });
            self.store.update_puzzle_post(club, add).await?;
        }
        Ok(())
    }

    /// Starts, moves or stops a club's daily posts.
    pub async fn set_puzzle_channel(
        &self,
        club: ClubId,
        channel: Option<ChannelId>,
        language: Language,
    ) -> Result<()> {
        let today = self.today();
        // Only a club that has a row is ever erased.
        self.store.update_club(club, |_| {}).await?;
        let change = move |known: Option<PuzzlePost>| {
            let mut post = known.unwrap_or(PuzzlePost::new(club, channel?, language, today));
            post.move_to(channel?);
            Some(post)
        };
        self.store.replace_puzzle_post(club, change).await?;
        Ok(())
    }

    /// Turns a club's post to today, and gives it if it has anything new to show.
    pub async fn due_puzzle_post(&self, club: ClubId) -> Result<Option<PuzzlePost>> {
        let today = self.today();
        let turning = self
            .store
            .update_puzzle_post(club, move |post| post.turn_to(today));
        Ok(turning
            .await?
            .filter(|daily| daily.post.is_due(self.now().wall)))
    }

    /// Notes what became of a try to show `drawn`.
    pub async fn report_puzzle_post(
        &self,
        drawn: PuzzlePost,
        arrived: Result<MessageId, Obstacle>,
    ) -> Result<()> {
        if arrived == Err(Obstacle::Gone) {
            return self.stop_posting_in(drawn.club, drawn.channel).await;
        }
        let now = self.now().wall;
        let record = move |daily: &mut PuzzlePost| {
            if daily.channel == drawn.channel && daily.day == drawn.day {
                daily.post.record(drawn.post, arrived.ok(), now);
            }
        };
        self.store.update_puzzle_post(drawn.club, record).await?;
        Ok(())
    }

    fn today(&self) -> Day {
        Day::of(self.now().wall)
    }

    /// Typed moves then go to it in this channel.
    async fn resume_puzzle(&self, member: MemberId, channel: ChannelId) -> Result<OpenPuzzle> {
        self.change_solver(member, move |solver| {
            if let Some(attempt) = &mut solver.attempt {
                attempt.open_in = attempt.open_in.and(Some(channel));
            }
        })
        .await
    }

    async fn change_solver(
        &self,
        member: MemberId,
        change: impl FnOnce(&mut PuzzleRecord) + Send + 'static,
    ) -> Result<OpenPuzzle> {
        let saving = self
            .store
            .update_person(member, |person| change(&mut person.puzzles));
        OpenPuzzle::of(saving.await?.0.puzzles)
    }

    /// It outdates the buttons that are showing. Of two presses at once, only the first is saved.
    async fn advance_puzzle(
        &self,
        member: MemberId,
        open: &mut OpenPuzzle,
        step: PuzzleStep,
    ) -> Result<()> {
        let attempt = open.attempt.clone();
        let untried = open.puzzle.first_rating();
        let saving = self
            .store
            .update_solver(member, untried, move |person, puzzle| {
                person.puzzles.advance(attempt, step, puzzle)
            });
        let (person, attempt) = saving.await?;
        open.attempt = attempt.ok_or(ServiceError::StalePuzzle)?;
        open.solver = person.puzzles;
        Ok(())
    }
}

/// One near the member's rating that they have not met, if there is any.
fn next(
    solver: &PuzzleRecord,
    difficulty: Option<Difficulty>,
    today: Day,
    ratings: &[PuzzleRating],
) -> PuzzleId {
    let learnt = ratings.iter().map(|rated| (rated.puzzle, rated.rating));
    let learnt: HashMap<_, _> = learnt.collect();
    let coming: Vec<_> = (0..DAYS_HELD_BACK)
        .map(|days| Puzzle::daily(today.0.saturating_add(days)).id)
        .collect();
    let own = solver.rating_or_first().points();
    let fitting = Puzzle::all().iter().filter(|puzzle| {
        puzzle.id != coming[0] && difficulty.is_none_or(|wanted| puzzle.difficulty == wanted)
    });
    let mut ranked: Vec<_> = fitting
        .map(|puzzle| {
            let rating = learnt
                .get(&puzzle.id)
                .copied()
                .unwrap_or(puzzle.first_rating().rating);
            let objections = (solver.has_met(puzzle.id), coming.contains(&puzzle.id));
            let distance = rating.points().abs_diff(own);
            // Untried puzzles of a kind are all rated alike, so chance orders those.
            (objections, distance, fastrand::u32(..), puzzle.id)
        })
        .collect();
    ranked.sort_unstable();
    let nearest = ranked.iter().take(NEAREST);
    let nearest = nearest.filter(|candidate| candidate.0 == ranked[0].0);
    fastrand::choice(nearest.collect::<Vec<_>>()).map_or(coming[0], |candidate| candidate.3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn puzzles_come_near_the_members_rating_and_none_twice_while_others_remain() {
        let mut solver = PuzzleRecord::default();
        let draw = |solver: &PuzzleRecord| Puzzle::get(next(solver, None, Day(7), &[])).unwrap();
        assert_eq!(draw(&solver).difficulty, Difficulty::Easy);
        solver.rating = Some(Rating::guess(2200));
        assert_eq!(draw(&solver).difficulty, Difficulty::Hard);

        for puzzle in &Puzzle::all()[30..] {
            solver.begin(puzzle.id, None, ChannelId(1));
        }
        for _ in 1..30 {
            let puzzle = draw(&solver);
            assert!(!solver.has_met(puzzle.id) && puzzle != Puzzle::daily(7));
            solver.begin(puzzle.id, None, ChannelId(1));
        }
        assert!(solver.has_met(draw(&solver).id));
    }
}
