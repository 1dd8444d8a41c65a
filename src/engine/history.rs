use std::fmt;

use super::{IllegalMove, Move, Position, Seat, Variant};

const REPETITIONS_TO_DRAW: usize = 3;
const PLIES_TO_DRAW: usize = 1000;

/// One entry of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The seat to move made this move.
    Move(Move),
    /// In `four`, this seat resigned or ran out of time. It prints as `out2`.
    Withdrawal(Seat),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Withdrawal(seat) => write!(f, "out{seat}"),
        }
    }
}

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This seat's pawn reached its goal.
    Goal(Seat),
    /// This seat's pawn is the last on the board.
    LastPawn(Seat),
    /// A position occurred for the third time: a draw.
    Repetition,
    /// The game reached its 1,000th ply: a draw.
    MoveLimit,
}

/// A game from its start: every action, and the position after each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Each action, with the position that it was taken in.
    past: Vec<(Position, Action)>,
    position: Position,
}

impl History {
    /// A game in which nobody has moved.
    pub fn new(variant: Variant) -> Self {
        Self::starting_at(Position::new(variant))
    }

    pub(crate) fn starting_at(position: Position) -> Self {
        Self {
            past: Vec::new(),
            position,
        }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Each action in order, with the position that it was taken in.
    pub fn actions(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&Position, Action)> + ExactSizeIterator + Clone {
        self.past.iter().map(|(before, action)| (before, *action))
    }

    /// How the game has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        if let Some(seat) = self.position.winner() {
            let alone = self.position.pawns().count() == 1;
            return Some(if alone {
                Ending::LastPawn(seat)
            } else {
                Ending::Goal(seat)
            });
        }
        let repeats = self.past.iter().filter(|(seen, _)| *seen == self.position);
        if repeats.count() + 1 >= REPETITIONS_TO_DRAW {
            Some(Ending::Repetition)
        } else {
            (self.plies() >= PLIES_TO_DRAW).then_some(Ending::MoveLimit)
        }
    }

    /// Takes an action in a game that has not ended, then passes for each player who is stuck.
    pub fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.push(action)?;
        while self.position.must_pass() && self.ending().is_none() {
            self.push(Action::Move(Move::Pass))?;
        }
        Ok(())
    }

    /// Adds exactly one action, even past a draw, as imported games need.
    pub(crate) fn push(&mut self, action: Action) -> Result<(), IllegalMove> {
        let next = match action {
            Action::Move(candidate) => self.position.play(candidate)?,
            Action::Withdrawal(seat) => self.position.withdraw(seat)?,
        };
        self.past.push((self.position, action));
        self.position = next;
        Ok(())
    }

    /// Undoes all but the first `actions`.
    pub(crate) fn truncate(&mut self, actions: usize) {
        if let Some(&(position, _)) = self.past.get(actions) {
            self.position = position;
            self.past.truncate(actions);
        }
    }

    /// The moves made, passes included, with the seat that made each.
    pub(crate) fn moves(&self) -> impl DoubleEndedIterator<Item = (Seat, Move)> {
        self.actions().filter_map(|(before, action)| match action {
            Action::Move(played) => Some((before.turn(), played)),
            Action::Withdrawal(_) => None,
        })
    }

    pub(crate) fn plies(&self) -> usize {
        self.moves().count()
    }

    /// The number of the round that the next move belongs to.
    pub(crate) fn round(&self) -> usize {
        let movers = self.moves().map(|(seat, _)| seat);
        let followers = self.moves().map(|(seat, _)| seat).skip(1);
        let wraps = movers.zip(followers.chain([self.position.turn()]));
        1 + wraps.filter(|(mover, next)| next <= mover).count()
    }
}
