//! Exact results for two pawns once walls no longer matter.
//!
//! Counting steps is not enough: a jump gains one, and a pawn can stand in the other's way.

use std::collections::VecDeque;

use super::limits::{Meter, Stopped};
use super::{Candidate, Tree};
use crate::ai::score::{Ply, Score, Scores};
use crate::engine::{Choices, Move, Position, Seat, Survey};

/// The result for the player to move, if one pawn leads, cannot be walled and cannot be caught.
pub(super) fn runaway(survey: &Survey, choices: &Choices<'_>) -> Option<Score> {
    let [runner, chaser] = order_of_arrival(survey);
    (may_run_away(survey) && choices.runs_clear(runner, chaser)).then(|| {
        let plies = 2 * Ply::from(survey.distance(runner));
        if runner == survey.position().turn() {
            Score::win_in(plies - 1)
        } else {
            Score::loss_in(plies)
        }
    })
}

/// Whether the pawn that leads cannot be walled.
pub(super) fn may_run_away(survey: &Survey) -> bool {
    let [_, chaser] = order_of_arrival(survey);
    survey.position().walls_left(chaser) == 0
}

/// If neither pawn is hindered.
fn order_of_arrival(survey: &Survey) -> [Seat; 2] {
    let mover = survey.position().turn();
    let rival = survey.position().seat_after(mover);
    if survey.distance(mover) <= survey.distance(rival) {
        [mover, rival]
    } else {
        [rival, mover]
    }
}

#[cfg(feature = "workshop")]
pub(in crate::ai) fn is_runaway(position: &Position) -> bool {
    let survey = Survey::new(*position);
    runaway(&survey, &survey.choices()).is_some()
}

/// Every position that two pawns can reach with no further wall, solved backward from the ends.
pub(super) struct Race {
    start: Position,
    /// For the player to move, by [`place`]. `None` where the pawns cannot get to.
    scores: Vec<Option<Score>>,
}

const PLACES: usize = 2 << 14;

/// Numbers a position among those with the same walls.
fn place(position: &Position) -> usize {
    let mover = position.turn();
    let moves_first = usize::from(mover < position.seat_after(mover));
    position.pawns().fold(moves_first, |place, (_, pawn)| {
        place << 7 | usize::from(pawn.index())
    })
}

impl Race {
    /// `start` has two pawns. Walls in hand are ignored.
    pub fn solve(start: Position) -> Self {
        let mut scores = vec![None; PLACES];
        let mut open_moves = vec![0u8; PLACES];
        let mut moves_into: Vec<(u16, u16)> = Vec::new();
        let mut settled = VecDeque::new();

        let mut unexplored = VecDeque::from([start]);
        scores[place(&start)] = Some(Score::DRAW);
        while let Some(position) = unexplored.pop_front() {
            let from = place(&position);
            if position.winner().is_some() {
                scores[from] = Some(Score::loss_in(0));
                settled.push_back((from, Score::loss_in(0)));
                continue;
            }
            let targets = position.pawn_targets();
            let pass = targets.is_empty().then_some(Move::Pass);
            for step in targets.into_iter().map(Move::Pawn).chain(pass) {
                let next = position.play_unchecked(step);
                let to = place(&next);
                open_moves[from] += 1;
                moves_into.push((to as u16, from as u16));
                if scores[to].is_none() {
                    scores[to] = Some(Score::DRAW);
                    unexplored.push_back(next);
                }
            }
        }

        // Nearest ends first, so a win is the quickest and a loss the slowest. The rest are draws.
        moves_into.sort_unstable();
        while let Some((to, score)) = settled.pop_front() {
            let first = moves_into.partition_point(|&(into, _)| usize::from(into) < to);
            let arriving = moves_into[first..].iter();
            for &(_, from) in arriving.take_while(|&&(into, _)| usize::from(into) == to) {
                let from = usize::from(from);
                open_moves[from] -= 1;
                if scores[from] == Some(Score::DRAW) && (score.is_loss() || open_moves[from] == 0) {
                    let result = (-score).earlier(1);
                    scores[from] = Some(result);
                    settled.push_back((from, result));
                }
            }
        }
        Self { start, scores }
    }

    /// The result for the player to move, if the position is one of this race's.
    pub fn score(&self, position: &Position) -> Option<Score> {
        let seats = |position: &Position| Seat::ALL.map(|seat| position.pawn(seat).is_some());
        let same_course = position.variant() == self.start.variant()
            && seats(position) == seats(&self.start)
            && position.walls().eq(self.start.walls());
        same_course.then(|| self.scores[place(position)])?
    }
}

/// Answers for a search from a solved race.
pub(super) struct Lookup<'a> {
    pub race: &'a Race,
    pub meter: Meter<'a>,
}

impl<'a> Tree<'a> for Lookup<'a> {
    fn score(&mut self, candidate: &Candidate, _: u8, _: Option<Score>) -> Result<Scores, Stopped> {
        self.meter.count_node()?;
        let position = candidate.after.position();
        let score = self.race.score(position).unwrap_or(Score::DRAW);
        Ok(super::duel_scores(position, score.earlier(1)))
    }

    fn line(&self, first: &Candidate, _depth: u8) -> Vec<Move> {
        vec![first.played]
    }

    fn meter(&mut self) -> &mut Meter<'a> {
        &mut self.meter
    }
}
