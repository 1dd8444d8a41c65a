//! What alpha-beta leaves to heuristics: evaluation, move ordering, pruning and reductions.

use std::ops::{Index, IndexMut};

use super::RootMove;
use crate::ai::score::{Ply, Score};
use crate::engine::{DistanceState, Move, MoveGen, Orientation, SearchState, Seat};

pub(super) const MAX_HISTORY: i32 = 8192;
/// Three kinds of move for each of 128 square numbers.
const MOVES: usize = 3 * 128;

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

/// A position in the tree, and how the search came to it.
pub(super) struct Node<'state, S> {
    pub state: &'state S,
    pub last: Move,
    pub ply: Ply,
}

impl<S> Clone for Node<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Node<'_, S> {}

impl<S: SearchState> Node<'_, S> {
    pub fn base(&self) -> &DistanceState {
        self.state.base()
    }

    /// The player to move, and the other.
    pub fn seats(&self) -> [Seat; 2] {
        let position = self.base().position();
        [position.turn(), position.seat_after(position.turn())]
    }

    pub fn child<'next>(&self, last: Move, state: &'next S) -> Node<'next, S> {
        let ply = self.ply + 1;
        Node { state, last, ply }
    }
}

/// The history heuristic: how often each move has caused a cutoff in this search.
#[derive(Default)]
pub(super) struct HistoryTable([ByMove<i16>; 4]);

impl HistoryTable {
    pub fn get(&self, seat: Seat, played: Move) -> i32 {
        self.0[seat.index()][played].into()
    }

    /// Rewards `cutoff_move`, and penalises the `failed` moves that were tried before it.
    pub fn update(&mut self, seat: Seat, cutoff_move: Move, failed: &[Move], depth: i32) {
        let bonus = (16 * depth * depth).min(MAX_HISTORY / 4);
        self.add_bonus(seat, cutoff_move, bonus);
        for &other in failed {
            self.add_bonus(seat, other, -bonus);
        }
    }

    /// A bonus counts for less near `MAX_HISTORY`, so entries stay bounded and old results fade.
    fn add_bonus(&mut self, seat: Seat, played: Move, bonus: i32) {
        let entry = &mut self.0[seat.index()][played];
        *entry += (bonus - i32::from(*entry) * bonus.abs() / MAX_HISTORY) as i16;
    }
}

/// A value for every move.
#[derive(Clone, Copy)]
pub(super) struct ByMove<T>([T; MOVES]);

impl<T: Copy + Default> Default for ByMove<T> {
    fn default() -> Self {
        Self([T::default(); MOVES])
    }
}

impl<T> Index<Move> for ByMove<T> {
    type Output = T;

    fn index(&self, of: Move) -> &T {
        &self.0[number(of)]
    }
}

impl<T> IndexMut<Move> for ByMove<T> {
    fn index_mut(&mut self, of: Move) -> &mut T {
        &mut self.0[number(of)]
    }
}

fn number(of: Move) -> usize {
    let (kind, square) = match of {
        Move::Pass => return MOVES - 1,
        Move::Pawn(square) => (0, square),
        Move::Wall(wall) if wall.orientation == Orientation::Horizontal => (1, wall.square),
        Move::Wall(wall) => (2, wall.square),
    };
    128 * kind + usize::from(square.index())
}
