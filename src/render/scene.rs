//! What a board picture shows.

use std::iter;

use super::Caption;
use crate::engine::{Action, History, Move, Position, Seat, Square, Wall};
use crate::model::{Candidate, Theme};

/// A player's name plate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plate {
    pub name: Caption,
    /// A short word such as "To move" or "Winner".
    pub status: Option<Caption>,
    /// How far the pawn has to go, such as "8 steps".
    pub steps: Option<Caption>,
    /// Shown where the steps would be, if there are none.
    pub rating: Option<Caption>,
    /// Shown in place of the status.
    pub clock: Option<Caption>,
}

impl Plate {
    pub fn new(name: Caption, status: Option<Caption>) -> Self {
        Self {
            name,
            status,
            steps: None,
            rating: None,
            clock: None,
        }
    }
}

/// Whose plate is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spotlight {
    /// The seat to move, whose legal steps are shown too.
    Mover,
    /// This seat is crowned, wherever its pawn stands.
    Winner(Seat),
    Nobody,
}

/// A move that led to the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LastMove {
    pub seat: Seat,
    pub played: Move,
    /// Where the pawn stood, for a pawn move.
    pub from: Option<Square>,
}

impl LastMove {
    /// The latest step or wall. Passes and withdrawals are skipped, as they leave nothing to see.
    pub fn of(history: &History) -> Option<Self> {
        history.actions().rev().find_map(Self::visible)
    }

    /// The steps and walls since the mover's own last turn, oldest first, or else the latest.
    pub fn since_movers_turn(history: &History) -> Vec<Self> {
        let mover = history.position().turn();
        let unseen = history.actions().rev().take_while(|(before, action)| {
            before.turn() != mover || matches!(action, Action::Withdrawal(_))
        });
        let mut moves: Vec<_> = unseen.filter_map(Self::visible).collect();
        moves.reverse();
        if moves.is_empty() {
            moves.extend(Self::of(history));
        }
        moves
    }

    /// What a replay marks at the start and after each action: every wall, and each seat's latest
    /// step. No mark fades far from the move that is being made, which keeps the frames small.
    pub fn through_replay(history: &History) -> impl Iterator<Item = Vec<Self>> {
        let after_each = history.actions().scan(Vec::<Self>::new(), |marks, action| {
            if let Some(latest) = Self::visible(action) {
                let is_step = |mark: &Self| mark.seat == latest.seat && mark.from.is_some();
                marks.retain(|mark| !(is_step(mark) && is_step(&latest)));
                marks.push(latest);
            }
            Some(marks.clone())
        });
        iter::once(Vec::new()).chain(after_each)
    }

    fn visible((before, action): (&Position, Action)) -> Option<Self> {
        let seat = before.turn();
        let (played, from) = match action {
            Action::Move(played @ Move::Pawn(_)) => (played, before.pawn(seat)),
            Action::Move(played @ Move::Wall(_)) => (played, None),
            Action::Move(Move::Pass) | Action::Withdrawal(_) => return None,
        };
        Some(Self { seat, played, from })
    }
}

/// A preview of a wall that has not been placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ghost {
    pub wall: Wall,
    pub legal: bool,
}

/// Everything in one board picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub position: Position,
    /// By seat index. A seat without one gets a plate with no name.
    pub plates: Vec<Plate>,
    pub spotlight: Spotlight,
    /// Oldest first.
    pub last_moves: Vec<LastMove>,
    /// Places for a wall, numbered from 1. All lie the same way. With any, the picture has no
    /// plates and no dots.
    pub marks: Vec<Wall>,
    pub ghost: Option<Ghost>,
    /// A good move for the seat to move.
    pub suggestion: Option<Move>,
    /// A bad move for the seat to move.
    pub mistake: Option<Move>,
    /// The leading moves of a vote, the leader first.
    pub votes: Vec<Candidate>,
    /// Paths from the pawns, with or without the square that each pawn stands on.
    pub paths: Vec<(Seat, Vec<Square>)>,
    /// Whose home side is at the bottom.
    pub viewpoint: Seat,
    pub theme: Theme,
}

impl Scene {
    /// The position alone, with the mover or the winner lit.
    pub fn new(position: Position, plates: Vec<Plate>) -> Self {
        Self {
            position,
            plates,
            spotlight: position
                .winner()
                .map_or(Spotlight::Mover, Spotlight::Winner),
            last_moves: Vec::new(),
            marks: Vec::new(),
            ghost: None,
            suggestion: None,
            mistake: None,
            votes: Vec::new(),
            paths: Vec::new(),
            viewpoint: Seat::First,
            theme: Theme::default(),
        }
    }
}
