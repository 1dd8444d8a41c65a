//! The buttons that step a pawn and open the wall picker.

use crate::chat::{Button, Control, Message, Style, Target};
use crate::engine::{Direction, Move, Orientation, Perspective, Position, Square};
use crate::model::Language;
use crate::words::{self, say};

const STRAIGHT: [Direction; 4] = [
    Direction::Left,
    Direction::Up,
    Direction::Down,
    Direction::Right,
];
const DIAGONAL: [Direction; 4] = [
    Direction::UpLeft,
    Direction::DownLeft,
    Direction::DownRight,
    Direction::UpRight,
];

/// Adds four arrows in fixed places, and then any diagonal moves. Without `can_move`, or where the
/// way is closed, they are greyed.
pub fn with_steps(
    message: Message,
    target: Target,
    position: &Position,
    perspective: Perspective,
    can_move: bool,
) -> Message {
    let squares: Vec<_> = position
        .pawn_targets()
        .into_iter()
        .filter(|_| can_move)
        .collect();
    let button = |direction| {
        let leads_there =
            |&&to: &&Square| words::direction_to(position, to, perspective) == direction;
        let arrow = words::arrow(direction);
        match squares.iter().find(leads_there) {
            Some(&to) => Button::new(
                Control::Play(target, Move::Pawn(to)),
                format!("{arrow} {to}"),
            )
            .style(Style::Primary),
            // Discord sizes a button by its label, so the dashes keep the others in place.
            None => {
                Button::new(Control::Play(target, Move::Pass), format!("{arrow} ––")).enabled(false)
            }
        }
    };
    let has_diagonal_steps = position.variant().has_diagonal_steps();
    let diagonals = DIAGONAL.map(button).into_iter();
    message
        .buttons(STRAIGHT.map(button))
        .buttons(diagonals.filter(|button| button.enabled || has_diagonal_steps))
}

/// One for each way that a wall can appear to lie, which saves the picker a press.
pub fn wall_buttons(
    target: Target,
    perspective: Perspective,
    has_walls: bool,
    language: Language,
) -> Vec<Button> {
    let button = |shown, label| {
        Button::new(Control::Walls(target, perspective.orient(shown)), label)
            .style(Style::Success)
            .enabled(has_walls)
    };
    vec![
        button(
            Orientation::Horizontal,
            say!(language, "button-wall-horizontal"),
        ),
        button(
            Orientation::Vertical,
            say!(language, "button-wall-vertical"),
        ),
    ]
}
