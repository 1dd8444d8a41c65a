//! The numbered places that the wall picker offers.

use super::Ghost;
use super::board::{Annotation, BoardPainter};
use super::canvas::Align;
use super::geometry::{oriented_size, point};
use super::sprite::Sprite;
use super::text::TextLine;
use super::theme::Paint;
use crate::engine::Wall;

/// Its digits are 11 pixels tall when a phone shows the picture 330 wide.
const MIN_NUMBER_SIZE: f32 = 37.0;
const MAX_NUMBER_SIZE: f32 = 50.0;
/// How much a tag's corners are rounded.
const ROUNDING: f32 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Emphasis {
    Plain,
    /// The ghost's own tag.
    Chosen(Annotation),
    /// Hollow and blunt, so that the ghost stands out and its length shows.
    Quiet,
}

/// Draws each place as a numbered tag on a thread. The ghost goes over the threads and under the
/// tags, so that it hides no number.
pub(super) fn draw(board: &mut BoardPainter, marks: &[Wall], ghost: Option<Ghost>) {
    let grid = board.grid;
    let numbered = (1..).zip(marks.iter().copied());
    let numbered = numbered.filter(|(_, wall)| grid.contains(wall.square));
    for (_, wall) in numbered.clone() {
        thread(board, wall);
    }
    if let Some(ghost) = ghost.filter(|ghost| grid.contains(ghost.wall.square)) {
        board.annotate_wall(ghost.wall, Annotation::of(ghost));
    }
    for (number, wall) in numbered {
        let emphasis = match ghost {
            None => Emphasis::Plain,
            Some(ghost) if ghost.wall == wall => Emphasis::Chosen(Annotation::of(ghost)),
            Some(_) => Emphasis::Quiet,
        };
        tag(board, wall, number, emphasis);
    }
}

/// As long as the wall would be, but too thin to be taken for one.
fn thread(board: &mut BoardPainter, wall: Wall) {
    let grid = board.grid;
    let size = oriented_size(grid.wall_axis(wall), grid.tile + grid.pitch(), 6.0);
    let line = Sprite::rounded_rect(size, 3.0);
    board
        .canvas
        .sprite(line, grid.wall_centre(wall), Paint::Mark);
}

/// It points along the groove, which also keeps it off the four squares' pawns.
fn tag(board: &mut BoardPainter, wall: Wall, number: usize, emphasis: Emphasis) {
    let grid = board.grid;
    let along = grid.wall_axis(wall);
    let centre = grid.wall_centre(wall);
    let em = (grid.pitch() * 0.5).clamp(MIN_NUMBER_SIZE, MAX_NUMBER_SIZE);
    // Room for two digits, which stay upright whichever way the wall lies.
    let (body, thickness) = if along.y == 0.0 {
        (em * 0.95, em * 0.96)
    } else {
        (em * 0.62, em * 1.28)
    };
    let length = match emphasis {
        // Short of the next crossing's tag.
        Emphasis::Plain => (grid.pitch() - 2.0).min(em * 2.0),
        Emphasis::Chosen(_) | Emphasis::Quiet => body + em * 0.5,
    };
    let size = oriented_size(along, length, thickness) - point(2.0, 2.0) * ROUNDING;
    let shape = Sprite::tag(along, size, (length - body) / 2.0 - ROUNDING).outset(ROUNDING);
    let (rim, rim_width, fill, ink) = match emphasis {
        Emphasis::Plain => (Paint::Background, 2.0, Paint::Mark, Paint::Black),
        Emphasis::Chosen(annotation) => (Paint::White, 4.0, annotation.paint(), Paint::Black),
        Emphasis::Quiet => (Paint::Mark, 2.0, Paint::Panel, Paint::Text),
    };
    board.canvas.sprite(shape.outset(rim_width), centre, rim);
    board.canvas.sprite(shape, centre, fill);
    let digits = TextLine::new(&number.to_string(), em);
    board.canvas.text(&digits, centre, Align::Centre, ink);
}
