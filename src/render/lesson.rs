//! Wordless pictures that teach the rules.

use super::RenderError;
use super::board::{Annotation, BoardPainter, crown};
use super::canvas::{Align, Canvas};
use super::geometry::{Grid, Point, point};
use super::sprite::Sprite;
use super::text::TextLine;
use super::theme::{Paint, Tone};
use crate::engine::{Orientation, Seat, Square, Variant, Wall};
use crate::model::Theme;

const ONE_BOARD: Point = point(780.0, 772.0);
const TWO_BOARDS: Point = point(780.0, 384.0);

/// A rule that is easier to show than to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lesson {
    /// Each pawn's way round the walls to its goal.
    Goal,
    /// On the left a straight jump; on the right the sideways jumps when a wall is behind.
    Jumps,
    /// The walls `b4h` and `d2v`, and the squares that name them.
    WallNames,
}

pub(crate) fn lesson_png(lesson: Lesson, theme: Theme) -> Result<Vec<u8>, RenderError> {
    let (size, draw): (Point, fn(&mut Canvas)) = match lesson {
        Lesson::Goal => (ONE_BOARD, goal),
        Lesson::Jumps => (TWO_BOARDS, jumps),
        Lesson::WallNames => (ONE_BOARD, wall_names),
    };
    let mut canvas = Canvas::new(size, theme);
    draw(&mut canvas);
    canvas.to_png()
}

fn goal(canvas: &mut Canvas) {
    const WALLS: [Wall; 2] = [horizontal(square(b"c2")), horizontal(square(b"b4"))];
    const PATHS: [(Seat, &[Square]); 2] = [
        (
            Seat::First,
            &[square(b"c1"), square(b"c2"), square(b"a2"), square(b"a5")],
        ),
        (Seat::Second, &[square(b"c5"), square(b"e5"), square(b"e1")]),
    ];
    let mut board = whole_board(canvas);
    for wall in WALLS {
        board.wall(wall, None);
    }
    let grid = board.grid;
    for (seat, path) in PATHS {
        let &[start, .., finish] = path else {
            continue;
        };
        board.fill(finish, Paint::Seat(seat, Tone::TrailTile));
        crown(board.canvas, grid.square(finish), 34.0);
        let mut vertices: Vec<Point> = path.iter().map(|&turn| grid.square(turn)).collect();
        // The arrow stops short of the crown.
        vertices[path.len() - 1] = grid.square(finish) - grid.heading(seat) * 52.0;
        board.arrow(&vertices, 14.0, Paint::Seat(seat, Tone::Main));
        board.pawn(seat, start);
    }
}

/// Two close-ups of the nine squares around the pawn that is jumped.
fn jumps(canvas: &mut Canvas) {
    const JUMPER: Square = square(b"c2");
    const BLOCKER: Square = square(b"c3");
    const BEHIND: Square = square(b"c4");
    const SIDES: [Square; 2] = [square(b"b3"), square(b"d3")];
    let cases: [(f32, Option<Wall>, &[Square]); 2] = [
        (-1.0, None, &[BEHIND]),
        (1.0, Some(horizontal(BLOCKER)), &SIDES),
    ];
    for (side, wall, targets) in cases {
        let centre = TWO_BOARDS * 0.5 + point(side * 198.0, 0.0);
        let grid = Grid {
            tile: 100.0,
            gap: 16.0,
            ..Grid::new(Variant::Mini, Seat::First, centre)
        };
        let mut board = BoardPainter { canvas, grid };
        let is_near =
            |square: &Square| (1..4).contains(&square.file()) && (1..4).contains(&square.rank());
        for square in grid.variant.geometry().squares.into_iter().filter(is_near) {
            board.fill(square, Paint::Tile);
        }
        for &target in targets {
            board.fill(target, Paint::Seat(Seat::First, Tone::GoalTile));
        }
        board.pawn(Seat::Second, BLOCKER);
        let mut control = centre - point(grid.pitch() * 1.2, 0.0);
        if let Some(wall) = wall {
            board.wall(wall, None);
            board.badge(grid.square(BEHIND), Annotation::Bad);
            control = centre + point(0.0, grid.pitch() * 0.4);
        }
        for &target in targets {
            let arc = bezier(grid.square(JUMPER), control, grid.square(target));
            board.arrow(&arc, 12.0, Paint::Seat(Seat::First, Tone::Main));
        }
        board.pawn(Seat::First, JUMPER);
    }
}

fn wall_names(canvas: &mut Canvas) {
    const WALLS: [(Wall, Paint); 2] = [
        (horizontal(square(b"b4")), Paint::Gold),
        (Wall::new(square(b"d2"), Orientation::Vertical), Paint::Good),
    ];
    let mut board = whole_board(canvas);
    for (wall, paint) in WALLS {
        let square = board.grid.square(wall.square);
        let middle = board.grid.wall_centre(wall);
        board.highlight(wall.square, paint);
        let name = TextLine::new(&wall.square.to_string(), 44.0);
        let corner = square + point(-6.0, 10.0);
        board.canvas.text(&name, corner, Align::Centre, Paint::Text);
        let body = board.wall_sprite(wall);
        board.canvas.sprite(body, middle, paint);
        let tag = Sprite::rounded_rect(point(104.0, 56.0), 16.0);
        board
            .canvas
            .sprite(tag.outset(3.0), middle, Paint::Background);
        board.canvas.sprite(tag, middle, paint);
        let name = TextLine::new(&wall.to_string(), 40.0);
        board
            .canvas
            .text(&name, middle, Align::Centre, Paint::Black);
    }
}

fn whole_board(canvas: &mut Canvas) -> BoardPainter<'_> {
    let centre = point(ONE_BOARD.x / 2.0, 40.0 + Grid::SIDE / 2.0);
    let grid = Grid::new(Variant::Mini, Seat::First, centre);
    let mut board = BoardPainter { canvas, grid };
    board.background();
    board
}

/// A quadratic Bézier curve.
fn bezier(from: Point, control: Point, to: Point) -> [Point; 17] {
    std::array::from_fn(|step| {
        let along = step as f32 / 16.0;
        let between = |a: Point, b: Point| a + (b - a) * along;
        between(between(from, control), between(control, to))
    })
}

/// For constants, so that a wrong name stops the build.
const fn square(name: &[u8; 2]) -> Square {
    Square::new(name[0] - b'a', name[1] - b'1').expect("a square's name")
}

const fn horizontal(square: Square) -> Wall {
    Wall::new(square, Orientation::Horizontal)
}
