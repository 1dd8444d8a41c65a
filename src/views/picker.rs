//! The buttons that make a move, and the wall picker: numbered places for a wall, with a button each.

use itertools::Itertools;

use super::{PlayerNames, View};
use crate::ai::{WALLS_PER_PAGE, likely_walls};
use crate::chat::{Button, Chapter, Control, Message, PageNumber, Style, Target};
use crate::engine::{Direction, Move, Orientation, Perspective, Position, Seat, Square, Wall};
use crate::model::Language;
use crate::render::{Ghost, Scene};
use crate::words::{self, markup, say};

#[derive(Clone, Copy, Debug)]
pub struct Picker {
    orientation: Orientation,
    page: PageNumber,
    ghost: Option<Wall>,
    /// A number only previews its wall.
    confirms: bool,
}

impl Picker {
    pub fn new(orientation: Orientation, page: PageNumber) -> Self {
        Self {
            orientation,
            page,
            ghost: None,
            confirms: false,
        }
    }

    pub fn previewing(wall: Wall) -> Self {
        Self {
            ghost: Some(wall),
            confirms: true,
            ..Self::new(wall.orientation, PageNumber::default())
        }
    }

    pub fn confirming_if(self, confirms: bool) -> Self {
        Self {
            confirms: self.confirms || confirms,
            ..self
        }
    }

    /// For `seat`, whose turn it need not be.
    pub fn view(self, names: &PlayerNames, scene: Scene, seat: Seat, target: Target) -> View {
        let language = names.language;
        let position = scene.position.with_turn(seat);
        let perspective = position.variant().perspective(scene.viewpoint);
        let is_their_turn = scene.position.turn() == seat;
        let page = self.page(&position, perspective);
        let places_at_once = is_their_turn && !self.confirms;

        let number = page.index + 1;
        let count = page.count;
        let mut lines = match self.ghost {
            Some(wall) => preview_lines(names, &position, perspective, wall),
            None if page.walls.is_empty() => vec![say!(language, "picker-empty")],
            None if places_at_once => vec![say!(language, "picker-place", number, count)],
            None => vec![say!(language, "picker-preview", number, count)],
        };
        lines.extend((!is_their_turn).then(|| markup::small(say!(language, "picker-waiting"))));

        let numbers = page.walls.iter().zip(1u8..).map(|(&wall, number)| {
            let label = number.to_string();
            if places_at_once {
                Button::new(Control::Play(target, Move::Wall(wall)), label).style(Style::Success)
            } else {
                Button::new(Control::Aim(target, wall), label).lit(self.ghost == Some(wall))
            }
        });
        let ghost = self.ghost.map(|wall| Ghost {
            wall,
            legal: position.check(Move::Wall(wall)).is_ok(),
        });
        let place = ghost.map(|Ghost { wall, legal }| {
            let control = Control::Play(target, Move::Wall(wall));
            Button::new(control, say!(language, "button-place"))
                .style(Style::Success)
                .enabled(legal && is_their_turn)
        });
        let next = PageNumber(u16::try_from((page.index + 1) % count).unwrap_or_default());
        let control = Control::Walls(target, self.orientation.rotated());
        let label = say!(language, "button-more-walls");
        let tools = [
            Button::new(Control::WallPage(target, self.orientation, next), label)
                .enabled(count > 1),
            Button::new(control, say!(language, "button-rotate")),
            Button::new(Control::CloseWalls(target), say!(language, "button-cancel")),
        ];
        let message = Message::lines(lines)
            .buttons(numbers)
            // Last, so that the others keep their places.
            .buttons(tools.into_iter().chain(place));
        let scene = Scene {
            ghost,
            marks: page.walls,
            ..scene
        };
        View::new(message, names.picture(scene))
    }

    /// The page that holds the ghost, or else the one asked for.
    fn page(self, position: &Position, perspective: Perspective) -> Page {
        let likely = likely_walls(position, self.orientation);
        let count = likely.len().div_ceil(WALLS_PER_PAGE).max(1);
        let index = match likely.iter().position(|&wall| Some(wall) == self.ghost) {
            Some(place) => place / WALLS_PER_PAGE,
            None => usize::from(self.page.0).min(count - 1),
        };
        let on_page = likely.chunks(WALLS_PER_PAGE).nth(index).unwrap_or_default();
        let mut walls = on_page.to_vec();
        walls.sort_by_key(|wall| perspective.reading_order(wall.square));
        Page {
            walls,
            index,
            count,
        }
    }
}

struct Page {
    /// In reading order.
    walls: Vec<Wall>,
    index: usize,
    count: usize,
}

/// Where a wall lies, and what it does to each path or why it cannot be placed.
fn preview_lines(
    names: &PlayerNames,
    position: &Position,
    perspective: Perspective,
    wall: Wall,
) -> Vec<String> {
    let language = names.language;
    let place = words::describe(language, position, Move::Wall(wall), perspective);
    let effect = match position.play(Move::Wall(wall)) {
        Ok(after) => {
            let change = |(seat, _)| {
                let before = position.steps_to_go(seat)?;
                let after = after.steps_to_go(seat)?;
                Some(words::change(seat, before, after))
            };
            let paths = position.pawns().filter_map(change).join(" · ");
            say!(language, "picker-paths", paths)
        }
        Err(reason) => {
            let why = names.why_illegal(reason);
            say!(language, "picker-illegal", why)
        }
    };
    vec![format!("{}: {place}", markup::code(wall)), effect]
}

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
    let squares = position.pawn_targets().into_iter().filter(|_| can_move);
    let squares: Vec<_> = squares.collect();
    let button = |direction| {
        let leads_there =
            |&&to: &&Square| words::direction_to(position, to, perspective) == direction;
        let arrow = words::arrow(direction);
        match squares.iter().find(leads_there) {
            Some(&to) => {
                let control = Control::Play(target, Move::Pawn(to));
                Button::new(control, format!("{arrow} {to}")).style(Style::Primary)
            }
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

pub fn learn_button(language: Language) -> Button {
    Button::new(
        Control::Rules(Chapter::Goal),
        say!(language, "button-learn"),
    )
}
