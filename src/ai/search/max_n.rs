//! Max^n for three or four pawns: each player picks what is best for themselves.
//!
//! Alpha-beta would have to assume that the others are in league, and against fifteen walls every
//! move looks lost. Max^n cannot prune, so each player tries only their few most promising moves,
//! and a win that it foresees is likely rather than proved.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::limits::{NodeCounter, Stopped};
use super::repetition::Repetitions;
use super::{RootMove, RootSearch};
use crate::ai::evaluation;
use crate::ai::score::{Ply, Score, Scores};
use crate::engine::{DistanceState, Move, MoveGen, SearchState, Seat, WallSet};

const STEPS_TRIED: usize = 2;
const WALLS_TRIED: usize = 2;

pub(super) struct MaxN<'a> {
    pub counter: NodeCounter<'a>,
    pub repetitions: Repetitions,
}

impl<'a> RootSearch<'a> for MaxN<'a> {
    fn score(
        &mut self,
        root_move: &RootMove,
        depth: u8,
        _to_beat: Option<Score>,
    ) -> Result<Scores, Stopped> {
        self.search(&root_move.after, depth - 1, 1)
    }

    fn pv(&self, first: &RootMove, _depth: u8) -> Vec<Move> {
        vec![first.played]
    }

    fn counter(&mut self) -> &mut NodeCounter<'a> {
        &mut self.counter
    }
}

impl MaxN<'_> {
    fn search(&mut self, state: &DistanceState, depth: u8, ply: Ply) -> Result<Scores, Stopped> {
        self.counter.count_node()?;
        let position = state.position();
        if let Some(winner) = position.winner() {
            let mut scores = [Score::loss_in(ply); 4];
            scores[winner.index()] = Score::win_in(ply);
            return Ok(scores);
        }
        if self.repetitions.is_draw(position.key()) {
            return Ok([Score::DRAW; 4]);
        }
        if depth == 0 {
            return Ok(evaluation::multi_player(state));
        }

        let (mover, move_gen) = (position.turn(), state.move_gen());
        let rivals = position.pawns().filter(|&(seat, _)| seat != mover);
        let cutting_walls = rivals.fold(WallSet::default(), |all, (seat, _)| {
            all.union(move_gen.shortest_paths(seat).cutting_walls)
        });
        let steps = move_gen.steps().into_iter().map(Move::Pawn);
        let walls = cutting_walls
            .intersection(move_gen.walls())
            .iter()
            .map(Move::Wall);
        let steps = self.shortlist::<STEPS_TRIED>(&move_gen, mover, steps)?;
        let walls = self.shortlist::<WALLS_TRIED>(&move_gen, mover, walls)?;

        let mut best: Option<Scores> = None;
        for (_, after) in steps.iter().chain(&walls) {
            let scores = self.search(after, depth - 1, ply + 1)?;
            if best.is_none_or(|best| scores[mover.index()] > best[mover.index()]) {
                best = Some(scores);
            }
        }
        best.map_or_else(|| self.search(&state.null_move(), depth - 1, ply + 1), Ok)
    }

    /// What follows the `N` legal moves that look best for `mover`, best first.
    fn shortlist<const N: usize>(
        &mut self,
        move_gen: &MoveGen<'_>,
        mover: Seat,
        moves: impl Iterator<Item = Move>,
    ) -> Result<ArrayVec<(Reverse<Score>, DistanceState), N>, Stopped> {
        let mut best = ArrayVec::<_, N>::new();
        for after in moves.filter_map(|candidate| move_gen.play(candidate)) {
            self.counter.count_node()?;
            let rank = Reverse(evaluation::multi_player(&after)[mover.index()]);
            let place = best.partition_point(|&(other, _)| other <= rank);
            if place < N {
                best.truncate(N - 1);
                best.insert(place, (rank, after));
            }
        }
        Ok(best)
    }
}
