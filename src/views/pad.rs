//! The buttons that make a move, on any board.
//!
//! A chat keeps its newest message at the bottom, so a button's place counts from the last row up.
//! The walls are in the last row and the arrows above it. All that comes and goes is higher still.

use itertools::Itertools;

use super::Appearance;
use crate::chat::{Button, Control, Message, Style, Target};
use crate::engine::{Direction, Move, Orientation, Perspective, Position, Square};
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

pub struct Pad<'a> {
    pub target: Target,
    pub position: &'a Position,
    pub perspective: Perspective,
    pub appearance: Appearance,
    /// Without it, the arrows are greyed.
    pub can_move: bool,
}

impl Pad<'_> {
    /// Adds `above`, the arrows, and a row of `tools`.
    pub fn add_to(&self, message: Message, above: Vec<Button>, tools: Vec<Button>) -> Message {
        let squares = self
            .position
            .pawn_targets()
            .into_iter()
            .filter(|_| self.can_move);
        let steps: Vec<_> = squares
            .map(|to| (words::direction_to(self.position, to, self.perspective), to))
            .collect();
        let button = |direction| {
            let step = steps.iter().find(|(way, _)| *way == direction);
            self.step_button(direction, step.map(|&(_, to)| to))
        };
        let has_diagonal_row = self.position.variant().has_diagonal_steps()
            || steps.iter().any(|(way, _)| DIAGONAL.contains(way))
            // Or else a diagonal would come to lie where one of those was.
            || !above.is_empty() && self.may_soon_have_diagonals();
        let diagonals = DIAGONAL.into_iter().filter(|_| has_diagonal_row);
        message
            .buttons(above)
            .buttons(diagonals.map(button))
            .buttons(STRAIGHT.map(button))
            .buttons(tools)
    }

    /// One for each way that a wall can appear to lie, which saves the picker a press.
    pub fn wall_buttons(&self, has_walls: bool) -> Vec<Button> {
        let language = self.appearance.language;
        let button = |shown| {
            let label = match (shown, self.appearance.is_in_words) {
                (Orientation::Horizontal, false) => say!(language, "button-wall-horizontal"),
                (Orientation::Vertical, false) => say!(language, "button-wall-vertical"),
                (Orientation::Horizontal, true) => say!(language, "button-wall-horizontal-words"),
                (Orientation::Vertical, true) => say!(language, "button-wall-vertical-words"),
            };
            let control = Control::Walls(self.target, self.perspective.orient(shown));
            Button::new(control, label)
                .style(Style::Success)
                .enabled(has_walls)
        };
        vec![
            button(Orientation::Horizontal),
            button(Orientation::Vertical),
        ]
    }

    fn step_button(&self, direction: Direction, to: Option<Square>) -> Button {
        let arrow = words::arrow(direction);
        let Some(to) = to else {
            // Discord sizes a button by its label, so the dashes keep the others in place.
            let label = self.appearance.label(format!("{arrow} ––"), |language| {
                say!(
                    language,
                    "button-no-step",
                    way = words::way(language, direction)
                )
            });
            return Button::new(Control::Play(self.target, Move::Pass), label).enabled(false);
        };
        let step = Move::Pawn(to);
        let label = self.appearance.label(format!("{arrow} {to}"), |language| {
            words::name_and_describe(language, self.position, step, self.perspective)
        });
        Button::new(Control::Play(self.target, step), label).style(Style::Primary)
    }

    /// Two pawns are a step from meeting. The next puzzle may have any position.
    fn may_soon_have_diagonals(&self) -> bool {
        let squares: Vec<_> = self.position.pawns().map(|(_, square)| square).collect();
        let mut pairs = squares.into_iter().tuple_combinations();
        matches!(self.target, Target::Exercise(_))
            || pairs.any(|(one, other)| one.distance(other) <= 2)
    }
}
