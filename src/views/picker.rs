//! The wall picker: numbered places for a wall, with a button each.

use itertools::Itertools;

use super::{Appearance, PlayerNames, View};
use crate::ai::{WALLS_PER_PAGE, likely_walls};
use crate::chat::{Button, Control, Message, PageNumber, Style, Target};
use crate::engine::{Move, Orientation, Perspective, Position, Seat, Wall};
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

/// The board that a picker is opened on.
pub struct PickerBoard<'a> {
    pub names: &'a PlayerNames,
    pub scene: Scene,
    pub appearance: Appearance,
    pub target: Target,
    /// Whose wall it is. It need not be their turn.
    pub seat: Seat,
    /// What else the board would have told them.
    pub status: Vec<String>,
    pub has_offer_to_answer: bool,
    pub counts_steps: bool,
}

impl<'a> PickerBoard<'a> {
    /// A position that is no game's, for the side to move.
    pub fn of_position(
        names: &'a PlayerNames,
        scene: Scene,
        appearance: Appearance,
        target: Target,
    ) -> Self {
        Self {
            names,
            seat: scene.position.turn(),
            scene,
            appearance,
            target,
            status: Vec::new(),
            has_offer_to_answer: false,
            counts_steps: true,
        }
    }

    /// Where a wall lies, and what it does to each path or why it cannot be placed.
    fn preview_lines(
        &self,
        position: &Position,
        perspective: Perspective,
        wall: Wall,
    ) -> Vec<String> {
        let language = self.appearance.language;
        let place = words::describe(language, position, Move::Wall(wall), perspective);
        let mut lines = vec![format!("{}: {place}", markup::code(wall))];
        match position.play(Move::Wall(wall)) {
            Ok(after) if self.counts_steps => {
                let change = |(seat, _)| {
                    let before = position.steps_to_go(seat)?;
                    Some(words::change(seat, before, after.steps_to_go(seat)?))
                };
                let paths = position.pawns().filter_map(change).join(" · ");
                lines.push(say!(language, "picker-paths", paths));
            }
            Ok(_) => {}
            Err(reason) => {
                let why = self.names.why_illegal(reason);
                lines.push(say!(language, "picker-illegal", why));
            }
        }
        lines
    }

    /// The picture has no room for the name plates, so this gives their clocks and walls.
    fn plates_line(&self) -> String {
        let position = &self.scene.position;
        let plate = |(seat, _): (Seat, _)| {
            let clock = self
                .scene
                .plates
                .get(seat.index())
                .and_then(|plate| plate.clock.as_ref());
            let clock = clock
                .map(|clock| format!(" {}", clock.text()))
                .unwrap_or_default();
            format!(
                "{}{clock} 🧱{}",
                markup::mark(seat),
                position.walls_left(seat)
            )
            .replace(' ', "\u{a0}")
        };
        position.pawns().map(plate).join(" · ")
    }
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

    pub fn view(self, board: PickerBoard<'_>) -> View {
        let PickerBoard {
            names,
            ref scene,
            appearance,
            target,
            seat,
            ..
        } = board;
        let language = appearance.language;
        let position = scene.position.with_turn(seat);
        let perspective = position.variant().perspective(scene.viewpoint);
        let is_their_turn = scene.position.turn() == seat;
        let page = self.page(&position, perspective);
        let places_at_once = is_their_turn && !self.confirms;

        let number = page.index + 1;
        let count = page.count;
        let mut lines = match self.ghost {
            Some(wall) => board.preview_lines(&position, perspective, wall),
            None if page.walls.is_empty() => vec![say!(language, "picker-empty")],
            None if places_at_once => vec![say!(language, "picker-place", number, count)],
            None => vec![say!(language, "picker-preview", number, count)],
        };
        lines.extend((!is_their_turn).then(|| markup::small(say!(language, "picker-waiting"))));
        lines.extend(board.status.iter().cloned());
        lines.push(board.plates_line());

        let numbers = page.walls.iter().zip(1u8..).map(|(&wall, number)| {
            let label = appearance.label(number.to_string(), |language| {
                let wall =
                    words::name_and_describe(language, &position, Move::Wall(wall), perspective);
                format!("{number}. {wall}")
            });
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
            let label = match target {
                Target::Vote(..) => say!(language, "button-vote"),
                _ => say!(language, "button-place"),
            };
            Button::new(control, label)
                .style(Style::Success)
                .enabled(legal && is_their_turn)
        });
        let next = PageNumber(u16::try_from((page.index + 1) % count).unwrap_or_default());
        let control = Control::Walls(target, self.orientation.rotated());
        let label = appearance.label(say!(language, "button-more-walls"), |language| {
            say!(language, "button-more-walls-words")
        });
        // An offer's own buttons would come to lie where numbers were.
        let close = if board.has_offer_to_answer {
            Button::new(Control::CloseWalls(target), say!(language, "button-answer"))
                .style(Style::Primary)
        } else {
            Button::new(Control::CloseWalls(target), say!(language, "button-cancel"))
        };
        let rotate = say!(language, "button-rotate");
        let tools = [
            Button::new(Control::WallPage(target, self.orientation, next), label)
                .enabled(count > 1),
            Button::new(
                control,
                appearance.label(format!("⟳ {rotate}"), |_| rotate.clone()),
            ),
            close,
        ];
        let message = Message::lines(lines)
            .buttons(numbers)
            // Last, so that the others keep their places.
            .buttons(tools.into_iter().chain(place));
        let scene = Scene {
            ghost,
            marks: page.walls,
            ..board.scene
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
