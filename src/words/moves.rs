//! Moves in plain words.

use super::{markup, say};
use crate::ai::MoveEffect;
use crate::engine::{
    Direction, IllegalMove, Move, Orientation, ParseMoveError, Perspective, Position, Seat, Square,
};
use crate::model::Language;

/// The way that the pawn to move would appear to go.
pub fn direction_to(position: &Position, target: Square, perspective: Perspective) -> Direction {
    let pawn = position.pawn(position.turn());
    let direction = pawn.and_then(|pawn| pawn.direction_to(target));
    perspective.show(direction.unwrap_or(Direction::Up))
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => "←",
        Direction::UpLeft => "↖",
        Direction::DownLeft => "↙",
        Direction::Up => "↑",
        Direction::Down => "↓",
        Direction::UpRight => "↗",
        Direction::DownRight => "↘",
        Direction::Right => "→",
    }
}

/// Such as "wall above e3 and f3", for a move in `position`.
pub fn describe(
    language: Language,
    position: &Position,
    candidate: Move,
    perspective: Perspective,
) -> String {
    match candidate {
        Move::Pass => say!(language, "describe-pass"),
        Move::Pawn(target) => {
            let way = way(language, direction_to(position, target, perspective));
            if position.is_jump(target) {
                say!(language, "describe-jump", way)
            } else {
                say!(language, "describe-step", way)
            }
        }
        Move::Wall(wall) => {
            let squares = perspective.squares_beside(wall);
            let [first, second] = squares
                .unwrap_or([wall.square; 2])
                .map(|square| square.to_string());
            match perspective.orient(wall.orientation) {
                Orientation::Horizontal => say!(language, "describe-horizontal", first, second),
                Orientation::Vertical => say!(language, "describe-vertical", first, second),
            }
        }
    }
}

/// Such as "e3h: wall above e3 and f3".
pub fn name_and_describe(
    language: Language,
    position: &Position,
    candidate: Move,
    perspective: Perspective,
) -> String {
    format!(
        "{candidate}: {}",
        describe(language, position, candidate, perspective)
    )
}

pub fn way(language: Language, direction: Direction) -> String {
    match direction {
        Direction::Left => say!(language, "way-left"),
        Direction::UpLeft => say!(language, "way-up-left"),
        Direction::DownLeft => say!(language, "way-down-left"),
        Direction::Up => say!(language, "way-up"),
        Direction::Down => say!(language, "way-down"),
        Direction::UpRight => say!(language, "way-up-right"),
        Direction::DownRight => say!(language, "way-down-right"),
        Direction::Right => say!(language, "way-right"),
    }
}

pub fn unreadable(language: Language, error: ParseMoveError) -> String {
    match error {
        ParseMoveError::Unreadable => say!(language, "unreadable"),
        ParseMoveError::MissingOrientation(square) => {
            let square = square.to_string();
            say!(language, "unreadable-orientation", square)
        }
    }
}

pub fn illegal(language: Language, reason: IllegalMove, name: impl Fn(Seat) -> String) -> String {
    use markup::code;
    match reason {
        IllegalMove::NotReachable => say!(language, "illegal-not-reachable"),
        IllegalMove::WallInTheWay(wall) => {
            say!(language, "illegal-wall-in-the-way", wall = code(wall))
        }
        IllegalMove::Occupied => say!(language, "illegal-occupied"),
        IllegalMove::OffBoard => say!(language, "illegal-off-board"),
        IllegalMove::Overlaps(wall) => say!(language, "illegal-overlaps", wall = code(wall)),
        IllegalMove::Crosses(wall) => say!(language, "illegal-crosses", wall = code(wall)),
        IllegalMove::SealsIn(seat) => say!(language, "illegal-seals-in", player = name(seat)),
        IllegalMove::NoWallsLeft => say!(language, "illegal-no-walls"),
        IllegalMove::CannotPass => say!(language, "illegal-pass"),
        IllegalMove::CannotWithdraw => say!(language, "illegal-withdrawal"),
        IllegalMove::GameOver => say!(language, "illegal-game-over"),
    }
}

/// One sentence on what a move does, said to the player who would make it.
pub fn effect(language: Language, effect: MoveEffect, name: impl Fn(Seat) -> String) -> String {
    match effect {
        MoveEffect::Wins => say!(language, "effect-wins"),
        MoveEffect::Advances { steps_left } => say!(language, "effect-advances", steps_left),
        MoveEffect::Jumps { steps_left } => say!(language, "effect-jumps", steps_left),
        MoveEffect::Sidesteps { steps_left } => say!(language, "effect-sidesteps", steps_left),
        MoveEffect::Blocks {
            rival,
            added_to_rival,
            added_to_mover,
        } => {
            say!(
                language,
                "effect-blocks",
                rival = name(rival),
                added_to_rival,
                added_to_mover
            )
        }
        MoveEffect::Prepares => say!(language, "effect-prepares"),
        MoveEffect::Passes => say!(language, "effect-passes"),
    }
}
