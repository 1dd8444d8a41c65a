//! What a search of two pawns leaves to judgement: what a position is worth, which moves to try,
//! and how deeply.

use super::Candidate;
use super::merits::Merits;
use super::node::{Map, Node};
use crate::ai::score::Score;
use crate::engine::{Choices, Move};

pub(super) trait Guide {
    type Map: Map;
    /// How far the guide has come through one node's moves.
    type Picker;

    /// The worth of a node to its mover. It is asked before any of the node's moves are, and they
    /// never are if the node is a [runaway](super::race::runaway).
    fn estimate(&mut self, node: Node<'_, Self::Map>) -> Score;

    /// By how much an estimate must beat beta to be believed without a search, if it ever may be.
    fn futility_margin(depth: i32) -> Option<i16>;

    /// The position after a null move, if the guide has a use for one.
    fn skip_turn(_: &Self::Map) -> Option<Self::Map> {
        None
    }

    /// `hint` was the best move here before.
    fn picker(
        &self,
        node: Node<'_, Self::Map>,
        choices: &Choices<'_>,
        hint: Option<Move>,
        depth: i32,
    ) -> Self::Picker;

    /// The next move to try, which may be illegal. While `is_losing`, it holds none back.
    fn pick(
        &self,
        picker: &mut Self::Picker,
        node: Node<'_, Self::Map>,
        choices: &Choices<'_>,
        merits: &Merits,
        is_losing: bool,
    ) -> Option<Move>;

    /// How many plies less to search the move just picked, after `tried` others.
    fn reduction(
        picker: &Self::Picker,
        node: Node<'_, Self::Map>,
        child: Node<'_, Self::Map>,
        tried: u32,
    ) -> i32;

    /// Hears of the move that proved too good for the other player to allow `node`.
    fn note_refutation(&mut self, _node: Node<'_, Self::Map>, _refutation: Move) {}

    /// Whether to search a move at the root, other than the best so far, while that does not lose.
    fn is_worth_trying(&self, _: &Candidate, _depth: i32) -> bool {
        true
    }

    /// How many plies less to search such a move.
    fn root_reduction(&self, candidate: &Candidate, depth: i32) -> i32;
}
