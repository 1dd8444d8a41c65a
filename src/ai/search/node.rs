//! A position in the tree of a search of two pawns.

use crate::ai::score::Ply;
use crate::engine::{Chart, Choices, Move, Seat, Survey};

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
