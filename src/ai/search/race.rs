//! Exact results for two pawns once walls no longer matter.
//!
//! Counting steps is not enough: a jump gains one, and a pawn can stand in the other's way.

use std::collections::VecDeque;

use super::{NodeCounter, RootMove, RootSearch, Stopped};
use crate::ai::score::{Ply, Score};
use crate::engine::{DistanceState, Move, MoveGen, Position, Seat};

/// The result for the player to move, if one pawn leads, cannot be walled and cannot be caught.
pub(super) fn decided_race(state: &DistanceState, move_gen: &MoveGen<'_>) -> Option<Score> {
    let [leader, trailer] = order_of_arrival(state);
    (is_leader_unblockable(state) && move_gen.has_clear_path(leader, trailer)).then(|| {
        let plies = 2 * Ply::from(state.distance(leader));
        if leader == state.position().turn() {
            Score::win_in(plies - 1)
        } else {
            Score::loss_in(plies)
        }
    })
}

/// Whether the pawn that leads cannot be walled.
pub(super) fn is_leader_unblockable(state: &DistanceState) -> bool {
    let [_, trailer] = order_of_arrival(state);
    state.position().walls_left(trailer) == 0
}

/// If neither pawn is hindered.
fn order_of_arrival(state: &DistanceState) -> [Seat; 2] {
    let mover = state.position().turn();
    let rival = state.position().seat_after(mover);
    if state.distance(mover) <= state.distance(rival) {
        [mover, rival]
    } else {
        [rival, mover]
    }
}

#[cfg(feature = "workshop")]
pub(in crate::ai) fn is_decided_race(position: &Position) -> bool {
    use crate::engine::SearchState;

    let state = DistanceState::new(*position);
    decided_race(&state, &state.move_gen()).is_some()
}

/// Every position that two pawns can reach with no further wall, solved backward from the ends.
pub(super) struct RaceTablebase {
    start: Position,
    /// For the player to move, by [`index`]. `None` where the pawns cannot get to.
    scores: Vec<Option<Score>>,
}

const POSITIONS: usize = 2 << 14;

/// Numbers a position among those with the same walls.
fn index(position: &Position) -> usize {
    let mover = position.turn();
    let moves_first = usize::from(mover < position.seat_after(mover));
    position.pawns().fold(moves_first, |index, (_, pawn)| {
        index << 7 | usize::from(pawn.index())
    })
}

impl RaceTablebase {
    /// `start` has two pawns. Walls in hand are ignored.
    pub fn solve(start: Position) -> Self {
        let mut scores = vec![None; POSITIONS];
        let mut open_moves = vec![0u8; POSITIONS];
        let mut moves_into: Vec<(u16, u16)> = Vec::new();
        let mut settled = VecDeque::new();

        let mut unexplored = VecDeque::from([start]);
        scores[index(&start)] = Some(Score::DRAW);
        while let Some(position) = unexplored.pop_front() {
            let from = index(&position);
            if position.winner().is_some() {
                scores[from] = Some(Score::loss_in(0));
                settled.push_back((from, Score::loss_in(0)));
                continue;
            }
            let targets = position.pawn_targets();
            let pass = targets.is_empty().then_some(Move::Pass);
            for step in targets.into_iter().map(Move::Pawn).chain(pass) {
                let next = position.play_unchecked(step);
                let to = index(&next);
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
        let same_board = position.variant() == self.start.variant()
            && seats(position) == seats(&self.start)
            && position.walls().eq(self.start.walls());
        same_board.then(|| self.scores[index(position)])?
    }
}

/// Scores the root moves from a tablebase.
pub(super) struct TablebaseSearch<'a> {
    pub tablebase: &'a RaceTablebase,
    pub counter: NodeCounter<'a>,
}

impl<'a> RootSearch<'a> for TablebaseSearch<'a> {
    fn score(&mut self, root_move: &RootMove, _: u8, _: Option<Score>) -> Result<Score, Stopped> {
        self.counter.count_node()?;
        let position = root_move.after.position();
        let score = self.tablebase.score(position).unwrap_or(Score::DRAW);
        Ok(-score.earlier(1))
    }

    fn pv(&self, first: &RootMove, _depth: u8) -> Vec<Move> {
        vec![first.played]
    }

    fn counter(&mut self) -> &mut NodeCounter<'a> {
        &mut self.counter
    }
}
