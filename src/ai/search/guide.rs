//! What a search of two pawns leaves to judgement: what a position is worth, which moves to try,
//! and how deeply.

use super::Candidate;
use super::merits::Merits;
use crate::ai::score::{Ply, Score};
use crate::engine::{Chart, Choices, Move, Seat, Survey};

pub(super) trait Guide {
    type Map: Map;
    /// How far the guide has come through one node's moves.
    type Picker;

    /// The worth of a node to its mover. It is asked before any of the node's moves are.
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

/// A position, with as much worked out as a guide needs.
pub(super) trait Map: Sized {
    fn of(survey: &Survey) -> Self;
    fn survey(&self) -> &Survey;
    fn choices(&self) -> Choices<'_>;
    fn play(&self, choices: &Choices<'_>, candidate: Move) -> Option<Self>;
}

impl Map for Survey {
    fn of(survey: &Survey) -> Self {
        *survey
    }

    fn survey(&self) -> &Survey {
        self
    }

    fn choices(&self) -> Choices<'_> {
        self.choices()
    }

    #[inline]
    fn play(&self, choices: &Choices<'_>, candidate: Move) -> Option<Self> {
        choices.play(candidate)
    }
}

impl Map for Chart {
    fn of(survey: &Survey) -> Self {
        Self::new(*survey.position())
    }

    fn survey(&self) -> &Survey {
        self.survey()
    }

    fn choices(&self) -> Choices<'_> {
        self.choices()
    }

    #[inline]
    fn play(&self, choices: &Choices<'_>, candidate: Move) -> Option<Self> {
        self.play(choices, candidate)
    }
}

/// A position in the tree, and how the search came to it.
pub(super) struct Node<'map, M> {
    pub map: &'map M,
    pub last: Move,
    pub ply: Ply,
}

impl<M> Clone for Node<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Node<'_, M> {}

impl<M: Map> Node<'_, M> {
    pub fn survey(&self) -> &Survey {
        self.map.survey()
    }

    /// The player to move, and the other.
    pub fn seats(&self) -> [Seat; 2] {
        let position = self.survey().position();
        [position.turn(), position.seat_after(position.turn())]
    }

    pub fn child<'next>(&self, last: Move, map: &'next M) -> Node<'next, M> {
        let ply = self.ply + 1;
        Node { map, last, ply }
    }
}
