//! Which puzzle a member gets, and the daily puzzle's post.

use std::collections::HashMap;

use super::{OpenExercise, Result, Service};
use crate::ai::{Difficulty, Puzzle};
use crate::engine::Seat;
use crate::model::{
    ChannelId, ClubId, Day, Judge, Language, Member, MemberId, MessageId, Obstacle, Progress,
    PuzzleId, PuzzlePost, PuzzleRating, Solver, Task,
};

/// The most walls on the board of a newcomer's puzzle.
const FEW_WALLS: usize = 5;
/// One is drawn from so many of the nearest in rating.
const NEAREST: usize = 20;
/// The daily puzzles of so many days are held back, to be new when they come.
const DAYS_HELD_BACK: u32 = 60;

impl Service {
    /// The puzzle in progress, or else the day's, or else another. The day's is too much for a newcomer.
    pub async fn open_puzzle(
        &self,
        member: MemberId,
        channel: ChannelId,
        today: Day,
    ) -> Result<OpenExercise> {
        let progress = self.store.person(member)?.progress;
        if progress.puzzle_in_progress(today).is_some() {
            self.resume_exercise(member, channel).await
        } else if progress.is_daily_waiting(today) && !progress.is_new_to_puzzles() {
            self.open_daily_puzzle(member, channel, today).await
        } else {
            self.open_another_puzzle(member, channel, today, None).await
        }
    }

    pub async fn open_daily_puzzle(
        &self,
        member: MemberId,
        channel: ChannelId,
        today: Day,
    ) -> Result<OpenExercise> {
        let progress = self.store.person(member)?.progress;
        let open = progress.puzzle_in_progress(today);
        if open.is_some_and(|attempt| attempt.day == Some(today)) {
            return self.resume_exercise(member, channel).await;
        }
        let task = Task::Puzzle(Puzzle::daily(today.0).id);
        self.change_progress(member, move |progress| {
            progress.begin(task, Some(today), channel)
        })
        .await
    }

    pub async fn open_another_puzzle(
        &self,
        member: MemberId,
        channel: ChannelId,
        today: Day,
        difficulty: Option<Difficulty>,
    ) -> Result<OpenExercise> {
        let progress = self.store.person(member)?.progress;
        let ratings = self.store.puzzle_ratings()?;
        let puzzle = next(&progress, difficulty, today, &ratings);
        self.begin_exercise(member, channel, Task::Puzzle(puzzle))
            .await
    }

    /// Puts a member on a club's post of `day`'s puzzle, if it has one and they have solved that.
    pub async fn list_solver(&self, club: ClubId, member: &Member, day: Day) -> Result<()> {
        let record = self.store.person(member.id)?.progress;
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
        let today = self.store.puzzle_day(club, self.now().wall)?;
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
        let today = self.store.puzzle_day(club, self.now().wall)?;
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
}

/// One near the member's rating that they have not met, if there is any. Endings and middle games
/// take turns, but a newcomer gets plain endings from the first seat.
fn next(
    solver: &Progress,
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
    let suits = |puzzle: &Puzzle| {
        let is_ending = puzzle.judge == Judge::Proof;
        if solver.is_new_to_puzzles() {
            let position = puzzle.position;
            is_ending && position.turn() == Seat::First && position.walls().count() <= FEW_WALLS
        } else {
            is_ending == solver.puzzles_met().is_multiple_of(2)
        }
    };
    let fitting = Puzzle::all().iter().filter(|puzzle| {
        puzzle.id != coming[0] && difficulty.is_none_or(|wanted| puzzle.difficulty == wanted)
    });
    let mut ranked: Vec<_> = fitting
        .map(|puzzle| {
            let rating = learnt
                .get(&puzzle.id)
                .copied()
                .unwrap_or(puzzle.first_rating().rating);
            let objections = (
                solver.has_met(puzzle.id),
                coming.contains(&puzzle.id),
                !suits(puzzle),
            );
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
    use crate::model::Rating;

    #[test]
    fn puzzles_come_near_the_members_rating_and_none_twice_while_others_remain() {
        let mut solver = Progress::default();
        let draw = |solver: &Progress| Puzzle::get(next(solver, None, Day(7), &[])).unwrap();
        let first = draw(&solver);
        assert!(first.difficulty == Difficulty::Easy && first.position.walls().count() <= 5);
        solver.solved = 3;
        for ending in [true, false, true, false] {
            let puzzle = draw(&solver);
            assert_eq!(
                (puzzle.difficulty, puzzle.judge == Judge::Proof),
                (Difficulty::Easy, ending)
            );
            solver.begin(Task::Puzzle(puzzle.id), None, ChannelId(1));
        }
        let mut solver = Progress::default();
        solver.solved = 3;
        solver.rating = Some(Rating::guess(2200));
        assert_eq!(draw(&solver).difficulty, Difficulty::Hard);

        for puzzle in &Puzzle::all()[30..] {
            solver.begin(Task::Puzzle(puzzle.id), None, ChannelId(1));
        }
        for _ in 1..30 {
            let puzzle = draw(&solver);
            assert!(!solver.has_met(puzzle.id) && puzzle != Puzzle::daily(7));
            solver.begin(Task::Puzzle(puzzle.id), None, ChannelId(1));
        }
        assert!(solver.has_met(draw(&solver).id));
    }
}
