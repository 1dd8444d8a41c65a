//! Heuristics from the network: its value head evaluates, and its policy orders and prunes moves.
//!
//! Here a move's cost is relative to the likeliest move's, even if that one would seal a pawn in.
//! The constants were tuned by matches.

use super::heuristics::{ByMove, Heuristics, HistoryTable, Node};
use super::{MAX_DEPTH, RootMove, race};
use crate::ai::Network;
use crate::ai::network::{Accumulator, MoveRanking, Policy, PolicyCost};
use crate::ai::score::Score;
use crate::engine::{Move, MoveGen, PathState, Position, SearchState};

/// For each ply left.
const FUTILITY_MARGIN: i16 = 50;
const MAX_FUTILITY_DEPTH: i32 = 8;
/// A move that costs more than this, plus a little for each ply left, is pruned. In hundredths.
const MAX_COST: i32 = 250;
const MAX_COST_PER_PLY: i32 = 60;
const ROOT_MAX_COST_PER_PLY: i32 = 100;
/// The history score that takes a hundredth off a move's cost.
const HISTORY_PER_HUNDREDTH: i32 = 16;
/// In thousandths of a ply.
const REDUCTION_PER_HUNDREDTH: i32 = 7;
const LATE_MOVE_REDUCTION: i32 = 200;

pub(super) struct NeuralHeuristics<'a> {
    network: &'a Network,
    /// By ply, along the line being searched.
    accumulators: Vec<Accumulator<2>>,
    /// Of the moves at the root.
    root_ranks: ByMove<MoveRank>,
}

/// Where a move comes among a node's.
#[derive(Clone, Copy, Default)]
struct MoveRank {
    /// From 0.
    index: u32,
    cost: PolicyCost,
}

impl MoveRank {
    /// A move is reduced more if it costs more or comes late.
    fn reduction(self, depth: i32) -> i32 {
        let lateness = (depth.ilog2() * (self.index + 1).ilog2()) as i32;
        (REDUCTION_PER_HUNDREDTH * self.cost.hundredths() + LATE_MOVE_REDUCTION * lateness) / 1000
    }
}

pub(super) struct MovePicker {
    depth: i32,
    tt_move: Option<Move>,
    is_tt_move_next: bool,
    /// Made on demand, as `tt_move` usually causes a cutoff.
    ranking: Option<MoveRanking>,
    min_cost: Option<PolicyCost>,
    last_cost: PolicyCost,
}

impl<'a> NeuralHeuristics<'a> {
    /// It sorts the `root_moves`, the likeliest first.
    pub fn new(network: &'a Network, root: &Position, root_moves: &mut [RootMove]) -> Self {
        let state = PathState::new(*root);
        let accumulator = &Accumulator::new(network, &state);
        let move_gen = &state.move_gen();
        let mut root_ranks = ByMove::default();
        let mut least = None;
        let policy = Policy::new(network, accumulator, move_gen);
        for (index, (cost, played)) in (0..).zip(policy.ranked()) {
            let cost = cost - *least.get_or_insert(cost);
            root_ranks[played] = MoveRank { index, cost };
        }
        root_moves.sort_by_cached_key(|root_move| root_ranks[root_move.played].index);
        let accumulators = vec![*accumulator; usize::from(MAX_DEPTH) + 1];
        Self {
            network,
            accumulators,
            root_ranks,
        }
    }
}

impl Heuristics for NeuralHeuristics<'_> {
    type State = PathState;
    type MovePicker = MovePicker;

    /// The network is not trained on decided races, and is not needed for one. The accumulator then
    /// stays stale, as no move is tried from it.
    #[inline]
    fn evaluate(&mut self, node: Node<'_, PathState>) -> Score {
        let state = node.base();
        if race::is_leader_unblockable(state)
            && let Some(score) = race::decided_race(state, &node.state.move_gen())
        {
            return score.earlier(node.ply);
        }
        let ply = usize::from(node.ply);
        let (before, from) = self.accumulators.split_at_mut(ply);
        from[0].evaluate(self.network, &before[ply - 1], node.state)
    }

    fn futility_margin(depth: i32) -> Option<i16> {
        (depth <= MAX_FUTILITY_DEPTH).then(|| FUTILITY_MARGIN * depth as i16)
    }

    fn picker(
        &self,
        _: Node<'_, PathState>,
        _: &MoveGen<'_>,
        tt_move: Option<Move>,
        depth: i32,
    ) -> MovePicker {
        MovePicker {
            depth,
            tt_move,
            is_tt_move_next: tt_move.is_some(),
            ranking: None,
            min_cost: None,
            last_cost: PolicyCost::default(),
        }
    }

    #[inline]
    fn pick(
        &self,
        picker: &mut MovePicker,
        node: Node<'_, PathState>,
        move_gen: &MoveGen<'_>,
        history_table: &HistoryTable,
        is_losing: bool,
    ) -> Option<Move> {
        if std::mem::take(&mut picker.is_tt_move_next) {
            return picker.tt_move;
        }
        let network = self.network;
        let accumulator = &self.accumulators[usize::from(node.ply)];
        let policy = Policy::new(network, accumulator, move_gen);
        let ranking = picker
            .ranking
            .get_or_insert_with(|| MoveRanking::new(policy));
        let bonus = |played| {
            PolicyCost::from_hundredths(
                history_table.get(move_gen.turn(), played) / HISTORY_PER_HUNDREDTH,
            )
        };
        loop {
            let limit = match picker.min_cost {
                Some(least) if !is_losing => least + max_cost(picker.depth, MAX_COST_PER_PLY),
                _ => PolicyCost::MAX,
            };
            let (cost, played) = ranking.next(policy, limit, bonus)?;
            picker.last_cost = cost
                - *picker
                    .min_cost
                    .get_or_insert(cost.max(PolicyCost::default()));
            if Some(played) != picker.tt_move {
                return Some(played);
            }
        }
    }

    #[inline]
    fn reduction(
        picker: &MovePicker,
        _: Node<'_, PathState>,
        _: Node<'_, PathState>,
        index: u32,
    ) -> i32 {
        let depth = picker.depth;
        let cost = picker.last_cost;
        MoveRank { index, cost }
            .reduction(depth)
            .clamp(0, depth - 1)
    }

    /// The first iteration looks at every move, in case the ranking has missed a plain gain.
    fn is_worth_trying(&self, root_move: &RootMove, depth: i32) -> bool {
        let cost = self.root_ranks[root_move.played].cost;
        depth == 1 || cost <= max_cost(depth, ROOT_MAX_COST_PER_PLY)
    }

    fn root_reduction(&self, root_move: &RootMove, depth: i32) -> i32 {
        (self.root_ranks[root_move.played].reduction(depth) - 1).clamp(0, depth - 1)
    }
}

fn max_cost(depth: i32, per_ply: i32) -> PolicyCost {
    PolicyCost::from_hundredths(MAX_COST + per_ply * depth)
}
