//! A position in the tree of a search of two pawns.

use crate::ai::score::Ply;
use crate::engine::{DistanceState, Move, MoveGen, PathState, Seat};

/// A position, with as much cached as a search needs.
pub(super) trait SearchState: Sized {
    fn of(state: &DistanceState) -> Self;
    fn base(&self) -> &DistanceState;
    fn move_gen(&self) -> MoveGen<'_>;
    fn play(&self, move_gen: &MoveGen<'_>, candidate: Move) -> Option<Self>;
}

impl SearchState for DistanceState {
    fn of(state: &DistanceState) -> Self {
        *state
    }

    fn base(&self) -> &DistanceState {
        self
    }

    fn move_gen(&self) -> MoveGen<'_> {
        self.move_gen()
    }

    #[inline]
    fn play(&self, move_gen: &MoveGen<'_>, candidate: Move) -> Option<Self> {
        move_gen.play(candidate)
    }
}

impl SearchState for PathState {
    fn of(state: &DistanceState) -> Self {
        Self::new(*state.position())
    }

    fn base(&self) -> &DistanceState {
        self.base()
    }

    fn move_gen(&self) -> MoveGen<'_> {
        self.move_gen()
    }

    #[inline]
    fn play(&self, move_gen: &MoveGen<'_>, candidate: Move) -> Option<Self> {
        self.play(move_gen, candidate)
    }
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
