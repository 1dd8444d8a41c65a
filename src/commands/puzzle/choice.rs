//! Which puzzle a member gets next.

use std::collections::HashMap;

use crate::ai::{Difficulty, Puzzle};
use crate::model::{Day, PuzzleId, PuzzleRating, PuzzleRecord};

/// One is drawn from so many of the nearest in rating.
const NEAREST: usize = 20;
/// The daily puzzles of so many days are held back, to be new when they come.
const DAYS_HELD_BACK: u32 = 60;

/// One near the member's rating that they have not met, if there is any.
pub fn next(
    solver: &PuzzleRecord,
    difficulty: Option<Difficulty>,
    today: Day,
    ratings: &[PuzzleRating],
) -> PuzzleId {
    let learnt: HashMap<_, _> = ratings
        .iter()
        .map(|rated| (rated.puzzle, rated.rating))
        .collect();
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
            // Untried puzzles of a kind are all rated alike, so chance orders those.
            (
                objections,
                rating.points().abs_diff(own),
                fastrand::u32(..),
                puzzle.id,
            )
        })
        .collect();
    ranked.sort_unstable();
    let nearest = ranked
        .iter()
        .take(NEAREST)
        .filter(|candidate| candidate.0 == ranked[0].0);
    fastrand::choice(nearest.collect::<Vec<_>>()).map_or(coming[0], |candidate| candidate.3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{ChannelId, Rating};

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
