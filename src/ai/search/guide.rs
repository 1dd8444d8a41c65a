//! The inexact parts of alpha-beta: evaluation, move ordering, pruning and reductions.

use super::RootMove;
use super::merits::HistoryTable;
use super::node::{Node, SearchState};
use crate::ai::score::Score;
use crate::engine::{Move, MoveGen};

pub(super) trait Heuristics {
    type State: SearchState;
    /// The progress through one node's moves.
    type MovePicker;

    /// The static evaluation, for the mover. It is called before any of the node's moves is picked,
    /// and none is picked in a [decided race](super::race::decided_race).
    fn evaluate(&mut self, node: Node<'_, Self::State>) -> Score;

    /// By how much the static evaluation must beat beta to prune the node, if it may at this depth.
    fn futility_margin(depth: i32) -> Option<i16>;

    /// The position after a null move, if null-move pruning is used.
    fn null_move(_: &Self::State) -> Option<Self::State> {
        None
    }

    /// `tt_move` is the best move that the transposition table has for the node.
    fn picker(
        &self,
        node: Node<'_, Self::State>,
        move_gen: &MoveGen<'_>,
        tt_move: Option<Move>,
        depth: i32,
    ) -> Self::MovePicker;

    /// The next move to try, which may be illegal. While `is_losing`, it holds none back.
    fn pick(
        &self,
        picker: &mut Self::MovePicker,
        node: Node<'_, Self::State>,
        move_gen: &MoveGen<'_>,
        history_table: &HistoryTable,
        is_losing: bool,
    ) -> Option<Move>;

    /// How many plies less to search the move just picked, after `tried` others.
    fn reduction(
        picker: &Self::MovePicker,
        node: Node<'_, Self::State>,
        child: Node<'_, Self::State>,
        tried: u32,
    ) -> i32;

    /// Called with the move that caused a beta cutoff at `node`.
    fn on_cutoff(&mut self, _node: Node<'_, Self::State>, _cutoff_move: Move) {}

    /// Whether to search a move at the root, other than the best so far, while that does not lose.
    fn is_worth_trying(&self, _: &RootMove, _depth: i32) -> bool {
        true
    }

    /// How many plies less to search such a move.
    fn root_reduction(&self, root_move: &RootMove, depth: i32) -> i32;
}
