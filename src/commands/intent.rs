//! What a request is for, and so what its fate says of whether a player could move.

use super::Command;
use crate::chat::{ChatError, Control, Input, Reach, Target};
use crate::service::Reception;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    /// To make a move in the channel's game, or choose one.
    Move,
    /// Anything else about that game.
    Game,
    /// Suggestions. Discord drops them whenever the member types on.
    Typing,
    Other,
}

impl Intent {
    pub fn of(input: &Input) -> Self {
        match input {
            Input::Command { name, .. } => name.parse().map_or(Self::Other, Self::of_command),
            Input::Control { id, .. } => Control::parse(id).map_or(Self::Other, Self::of_control),
            Input::Autocomplete { .. } => Self::Typing,
            Input::Form { .. } => Self::Other,
            // For all that can be told, it was.
            Input::Unreadable => Self::Move,
        }
    }

    fn of_command(command: Command) -> Self {
        use Command::{Board, Draw, Hint, Move, Resign, Takeback};
        match command {
            Move => Self::Move,
            Board | Draw | Hint | Resign | Takeback => Self::Game,
            _ => Self::Other,
        }
    }

    fn of_control(control: Control) -> Self {
        match control {
            Control::Play(target, _)
            | Control::Walls(target, _)
            | Control::WallPage(target, ..)
            | Control::Aim(target, _)
            | Control::CloseWalls(target) => match target {
                Target::Game(..) | Target::OwnSide(..) => Self::Move,
                Target::Puzzle(_) | Target::Analysis(_) | Target::Retry(_) => Self::Other,
            },
            Control::MySide(_)
            | Control::SetWalking(..)
            | Control::OfferDraw(_)
            | Control::TakeBack(..)
            | Control::AskToResign(_)
            | Control::Resign(..) => Self::Game,
            _ if control.game_of_board().is_some() => Self::Game,
            _ => Self::Other,
        }
    }

    /// A loss gives a turn back, so only one that a member cannot bring about counts. A request to
    /// move holds next to nothing of their choosing. Any other might be made so as to be refused.
    pub fn reception(self, reach: Reach) -> Reception {
        use ChatError::{Expired, Forbidden, Other, Restricted, Suspended, Unconfirmed};
        match (self, reach) {
            (Self::Typing, _) => Reception::Inconclusive,
            (Self::Move | Self::Game, Reach::Answered) => Reception::AnsweredAboutTheGame,
            (Self::Other, Reach::Answered) => Reception::Answered,
            (_, Reach::Failed(Unconfirmed(_) | Expired | Suspended))
            | (Self::Move, Reach::Failed(Forbidden | Other(_)))
            | (Self::Move, Reach::FailedLater(Unconfirmed(_) | Expired | Suspended | Other(_))) => {
                Reception::Lost
            }
            (Self::Move, Reach::FailedLater(Restricted(_))) => Reception::LostToKnownCause,
            (_, Reach::Unanswered | Reach::Failed(_) | Reach::FailedLater(_)) => {
                Reception::Inconclusive
            }
        }
    }
}
