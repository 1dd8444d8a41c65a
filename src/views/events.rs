//! What has just happened in a game, in words.

use itertools::Itertools;

use super::PlayerNames;
use crate::engine::{Action, Move, Position, Seat};
use crate::model::{Exit, Game, Notice};
use crate::words::{markup, say};

/// Every move since the mover's last, or else the latest change.
pub(super) fn latest_events(game: &Game, names: &PlayerNames) -> Vec<String> {
    if let Some(notice) = game.notice() {
        return vec![notice_line(names, notice)];
    }
    let mut lines = Vec::new();
    let mut has_a_move = false;
    for (before, action) in game.history().actions().rev() {
        let is_move = matches!(action, Action::Move(Move::Pawn(_) | Move::Wall(_)));
        if is_move && has_a_move && before.turn() == game.position().turn() {
            break;
        }
        has_a_move |= is_move;
        lines.insert(0, action_line(names, before, action));
        if lines.len() == Seat::ALL.len() {
            break;
        }
    }
    lines
}

pub(super) fn notice_line(names: &PlayerNames, notice: Notice) -> String {
    let language = names.language;
    match notice {
        Notice::Left(seat, Exit::Resignation) => {
            say!(language, "event-resigned", player = names.label(seat))
        }
        Notice::Left(seat, Exit::Time) => {
            say!(language, "event-out-of-time", player = names.label(seat))
        }
        Notice::TookBack(seat) => say!(language, "event-took-back", player = names.label(seat)),
        Notice::TookBackWithOthers(seat, undone) => {
            let others = Seat::ALL.into_iter().filter(|other| undone[other.index()]);
            let others = others.map(|other| names.name(other)).join(", ");
            say!(
                language,
                "event-took-back-others",
                player = names.label(seat),
                others
            )
        }
    }
}

pub fn action_line(names: &PlayerNames, before: &Position, action: Action) -> String {
    let language = names.language;
    let player = names.label(before.turn());
    match action {
        Action::Move(Move::Pawn(to)) => {
            say!(language, "event-moved", player, square = markup::code(to))
        }
        Action::Move(Move::Wall(wall)) => {
            say!(language, "event-walled", player, wall = markup::code(wall))
        }
        Action::Move(Move::Pass) => say!(language, "event-passed", player),
        Action::Withdrawal(seat) => say!(language, "event-left", player = names.label(seat)),
    }
}
