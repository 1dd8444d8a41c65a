//! Max^n for three or four pawns: each player picks what is best for themselves.
//!
//! Alpha-beta would have to assume that the others are in league, and against fifteen walls every
//! move looks lost. Max^n cannot prune, so each player tries only their few most promising moves,
//! and a win that it foresees is likely rather than proved.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::limits::{Meter, Stopped};
use super::repetition::Repetitions;
use super::{Candidate, Tree};
use crate::ai::evaluation;
use crate::ai::score::{Ply, Score, Scores};
use crate::engine::{Choices, Move, Seat, Survey, WallSet};

const STEPS_TRIED: usize = 2;
const WALLS_TRIED: usize = 2;

pub(super) struct Melee<'a> {
    pub meter: Meter<'a>,
    pub repetitions: Repetitions,
}

impl<'a> Tree<'a> for Melee<'a> {
    fn score(
        &mut self,
        candidate: &Candidate,
        depth: u8,
        _to_beat: Option<Score>,
    ) -> Result<Scores, Stopped> {
        self.search(&candidate.after, depth - 1, 1)
    }

    fn line(&self, first: &Candidate, _depth: u8) -> Vec<Move> {
        vec![first.played]
    }

    fn meter(&mut self) -> &mut Meter<'a> {
        &mut self.meter
    }
}

impl Melee<'_> {
    fn search(&mut self, survey: &Survey, depth: u8, ply: Ply) -> Result<Scores, Stopped> {
        self.meter.count_node()?;
        let position = survey.position();
        if let Some(winner) = position.winner() {
            let mut scores = [Score::loss_in(ply); 4];
            scores[winner.index()] = Score::win_in(ply);
            return Ok(scores);
        }
        if self.repetitions.is_draw(position.key()) {
            return Ok([Score::DRAW; 4]);
        }
        if depth == 0 {
            return Ok(evaluation::melee(survey));
        }

        let (mover, choices) = (position.turn(), survey.choices());
        let rivals = position.pawns().filter(|&(seat, _)| seat != mover);
        let cutters = rivals.fold(WallSet::default(), |all, (seat, _)| {
            all.union(choices.route(seat).cutters)
        });
        let steps = choices.steps().into_iter().map(Move::Pawn);
        let walls = cutters.intersection(choices.walls()).iter().map(Move::Wall);
        let steps = self.shortlist::<STEPS_TRIED>(&choices, mover, steps)?;
        let walls = self.shortlist::<WALLS_TRIED>(&choices, mover, walls)?;

        let mut best: Option<Scores> = None;
        for (_, after) in steps.iter().chain(&walls) {
            let scores = self.search(after, depth - 1, ply + 1)?;
            if best.is_none_or(|best| scores[mover.index()] > best[mover.index()]) {
                best = Some(scores);
            }
        }
        best.map_or_else(
            || self.search(&survey.skipping_turn(), depth - 1, ply + 1),
            Ok,
        )
    }

    /// What follows the `N` legal moves that look best for `mover`, best first.
    fn shortlist<const N: usize>(
        &mut self,
        choices: &Choices<'_>,
        mover: Seat,
        moves: impl Iterator<Item = Move>,
    ) -> Result<ArrayVec<(Reverse<Score>, Survey), N>, Stopped> {
        let mut best = ArrayVec::<_, N>::new();
        for after in moves.filter_map(|candidate| choices.play(candidate)) {
            self.meter.count_node()?;
            let rank = Reverse(evaluation::melee(&after)[mover.index()]);
            let place = best.partition_point(|&(other, _)| other <= rank);
            if place < N {
                best.truncate(N - 1);
                best.insert(place, (rank, after));
            }
        }
        Ok(best)
    }
}
