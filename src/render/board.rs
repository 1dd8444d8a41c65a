//! Draws a board: its squares, its pieces and the overlays on them.

use super::Ghost;
use super::canvas::{Align, Canvas};
use super::geometry::{Grid, Point, point};
use super::mask::Mask;
use super::sprite::{Bearing, Shape, Sprite};
use super::text::TextLine;
use super::theme::{Paint, Tone};
use crate::engine::{Move, Position, Seat, Square, Wall};

/// From the board's edge to the middle of a finish line.
const FINISH_OFFSET: f32 = 13.0;
/// The side of one of a finish line's checks.
const CHECK: f32 = 8.0;
const COORDINATE_SIZE: f32 = 29.0;

/// Draws on one board of a canvas.
pub(super) struct BoardPainter<'a> {
    pub canvas: &'a mut Canvas,
    pub grid: Grid,
}

/// Squares, goals and coordinates.
impl BoardPainter<'_> {
    /// The empty board.
    pub fn background(&mut self) {
        for square in self.grid.variant.geometry().squares {
            self.tile(square);
        }
        for &seat in self.grid.variant.seats() {
            self.finish_line(seat);
        }
        let diagonal = (0..self.grid.variant.size()).filter_map(|line| Square::new(line, line));
        for (label, at) in diagonal.flat_map(|square| coordinates(self.grid, square)) {
            let line = TextLine::new(&label, COORDINATE_SIZE);
            self.canvas.text(&line, at, Align::Centre, Paint::Muted);
        }
    }

    /// A bare square, tinted if it is a goal. A corner that is two players' goal is split.
    fn tile(&mut self, square: Square) {
        let mut owners = self.goal_owners(square);
        let Some(first) = owners.next() else {
            return self.fill(square, Paint::Tile);
        };
        self.fill(square, Paint::Seat(first, Tone::GoalTile));
        if let Some(second) = owners.next() {
            let away = (self.grid.heading(first) - self.grid.heading(second)).normalized();
            let half = point(0.5, 0.5) * self.grid.tile;
            let corner = self.tile_radius();
            let distance = |at: Point| at.distance_to_rounded_rect(half, corner).max(at.dot(away));
            let mask = Mask::from_sdf(&[half * -1.0, half], 0.0, distance);
            let paint = Paint::Seat(second, Tone::GoalTile);
            self.canvas.fill_mask(mask, self.grid.square(square), paint);
        }
    }

    pub fn fill(&mut self, square: Square, paint: Paint) {
        self.canvas
            .sprite(self.tile_sprite(), self.grid.square(square), paint);
    }

    /// Highlights a square, and its file and rank at the edge.
    pub fn highlight(&mut self, square: Square, paint: Paint) {
        let ring = self.tile_sprite().outline(3.0);
        self.canvas.sprite(ring, self.grid.square(square), paint);
        for (label, at) in coordinates(self.grid, square) {
            let line = TextLine::new(&label, COORDINATE_SIZE);
            let size = point((line.width + 10.0).max(28.0), 34.0);
            self.canvas
                .sprite(Sprite::rounded_rect(size, 9.0), at, paint);
            self.canvas.text(&line, at, Align::Centre, Paint::Black);
        }
    }

    pub fn tile_sprite(&self) -> Sprite {
        Sprite::rounded_rect(point(self.grid.tile, self.grid.tile), self.tile_radius())
    }

    fn goal_owners(&self, square: Square) -> impl Iterator<Item = Seat> + use<> {
        let variant = self.grid.variant;
        let seats = variant.seats().iter().copied();
        seats.filter(move |&seat| variant.goal(seat).contains(square))
    }

    fn tile_radius(&self) -> f32 {
        (self.grid.tile * 0.12).round()
    }

    /// A chequered band in the player's colour, beyond their goal.
    fn finish_line(&mut self, seat: Seat) {
        let side = self.grid.side();
        let heading = self.grid.heading(seat);
        let centre = self.grid.centre + heading * (side / 2.0 + FINISH_OFFSET);
        let check = Sprite::rounded_rect(point(CHECK, CHECK), 0.0).mask();
        let reach = ((side / CHECK - 1.0) / 2.0) as i16;
        for column in -reach..=reach {
            let row = if column % 2 == 0 { 0.5 } else { -0.5 };
            let at = centre + (heading.perp() * column.into() + heading * row) * CHECK;
            self.canvas
                .fill_mask(check.clone(), at, Paint::Seat(seat, Tone::Main));
        }
    }
}

/// A square's file and rank labels, with their places: below the board, and on both its sides.
fn coordinates(grid: Grid, square: Square) -> [(String, Point); 3] {
    let file = square.file_letter().to_string();
    let rank = square.rank_number().to_string();
    let upright = grid.up.x == 0.0;
    let (column, row) = if upright { (file, rank) } else { (rank, file) };
    let has_side_bars = grid.variant.seats().len() > 2;
    let side_offset = grid.side() / 2.0 + if has_side_bars { 38.0 } else { 27.0 };
    let at = grid.square(square);
    let below = point(at.x, grid.centre.y + grid.side() / 2.0 + 37.0);
    [
        (column, below),
        (row.clone(), point(grid.centre.x - side_offset, at.y)),
        (row, point(grid.centre.x + side_offset, at.y)),
    ]
}

/// Pawns and walls, and the signs of the last move and the next.
impl BoardPainter<'_> {
    /// A pawn, with an arrow toward its goal.
    pub fn pawn(&mut self, seat: Seat, square: Square) {
        let radius = self.pawn_radius();
        let centre = self.grid.square(square);
        let shadow = Sprite::new(Shape::Pawn(seat), radius).blurred(radius * 0.3, 45);
        self.canvas
            .sprite(shadow, centre + point(0.0, radius * 0.16), Paint::Black);
        pawn_icon(self.canvas, seat, centre, radius);
        // The triangle's face is smaller than the others, and lies lower.
        let (size, drop) = if seat == Seat::Fourth {
            (0.48, 0.14)
        } else {
            (0.56, -0.08)
        };
        let arrow = Shape::Arrow(Bearing::of(self.grid.heading(seat)));
        let at = centre + point(0.0, radius * drop);
        self.canvas
            .sprite(Sprite::new(arrow, radius * size), at, Paint::Black);
    }

    pub fn crown(&mut self, square: Square) {
        let radius = self.pawn_radius();
        let centre = self.grid.square(square);
        let ring = self.tile_sprite().outset(2.0).outline(4.0);
        self.canvas.sprite(ring, centre, Paint::Gold);
        let above = centre - point(0.0, radius * 1.1);
        crown(self.canvas, above, radius * 0.85);
    }

    /// A wall, in its owner's colour if it is to stand out.
    pub fn wall(&mut self, wall: Wall, owner: Option<Seat>) {
        let body = self.wall_sprite(wall);
        let centre = self.grid.wall_centre(wall);
        let Some(seat) = owner else {
            let body = body.outset(1.0);
            self.canvas
                .sprite(body, centre + point(0.0, 2.0), Paint::WallSide);
            return self
                .canvas
                .sprite(body, centre - point(0.0, 1.0), Paint::Wall);
        };
        self.canvas.sprite(body.outset(3.0), centre, Paint::Wall);
        self.canvas
            .sprite(body.outset(1.0), centre, Paint::Seat(seat, Tone::Main));
    }

    /// Lights the square that a pawn came to, and points to it from the one that it left. If
    /// something else is drawn there, the pointer moves to that square's edge.
    pub fn trail(&mut self, seat: Seat, from: Square, to: Square, is_from_taken: bool) {
        self.fill(to, Paint::Seat(seat, Tone::TrailTile));
        let tail = self.grid.square(from);
        let ahead = (self.grid.square(to) - tail).normalized();
        let advance = if is_from_taken { 0.45 } else { 0.0 };
        let at = tail + ahead * (self.grid.pitch() * advance);
        let shape = Shape::Chevrons(Bearing::of(ahead));
        let chevrons = Sprite::new(shape, self.pawn_radius() * 0.8);
        self.canvas
            .sprite(chevrons.outset(2.0), at, Paint::Background);
        self.canvas
            .sprite(chevrons, at, Paint::Seat(seat, Tone::Main));
    }

    /// Marks a square that the pawn may step to.
    pub fn move_dot(&mut self, seat: Seat, square: Square) {
        let dot = Sprite::circle(self.grid.tile * 0.145);
        let centre = self.grid.square(square);
        self.canvas
            .sprite(dot.outset(2.0), centre, Paint::Background);
        self.canvas
            .sprite(dot, centre, Paint::Seat(seat, Tone::Main));
    }

    pub fn pawn_radius(&self) -> f32 {
        (self.grid.tile * 0.38).round()
    }

    pub fn wall_sprite(&self, wall: Wall) -> Sprite {
        Sprite::rounded_rect(self.grid.wall_size(wall), self.grid.gap * 0.3)
    }
}

/// A player's piece: their shape, with a bright rim and a side that gives it height.
pub(super) fn pawn_icon(canvas: &mut Canvas, seat: Seat, centre: Point, radius: f32) {
    let shape = Sprite::new(Shape::Pawn(seat), radius);
    let lift = point(0.0, (radius * 0.08).round());
    let face = shape.outset(-radius * 0.12);
    canvas.sprite(shape, centre + lift, Paint::Seat(seat, Tone::Dark));
    canvas.sprite(shape, centre - lift, Paint::Seat(seat, Tone::Light));
    canvas.sprite(face, centre - lift, Paint::Seat(seat, Tone::Main));
}

pub(super) fn crown(canvas: &mut Canvas, centre: Point, radius: f32) {
    let crown = Sprite::new(Shape::Crown, radius);
    canvas.sprite(crown.outset(2.0), centre, Paint::Black);
    canvas.sprite(crown, centre, Paint::Gold);
}

/// Each annotation has a symbol as well as a colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Annotation {
    Good,
    Bad,
}

impl Annotation {
    pub fn of(ghost: Ghost) -> Self {
        if ghost.legal { Self::Good } else { Self::Bad }
    }

    pub fn paint(self) -> Paint {
        match self {
            Self::Good => Paint::Good,
            Self::Bad => Paint::Bad,
        }
    }

    fn symbol(self) -> Shape {
        match self {
            Self::Good => Shape::Check,
            Self::Bad => Shape::Cross,
        }
    }
}

/// Overlays: previews, good and bad moves, and paths.
impl BoardPainter<'_> {
    /// A wall's preview, with the square that names it.
    pub fn ghost(&mut self, ghost: Ghost) {
        let annotation = Annotation::of(ghost);
        if self.grid.contains(ghost.wall.square) {
            self.highlight(ghost.wall.square, annotation.paint());
            self.annotate_wall(ghost.wall, annotation);
        }
    }

    /// A move that the seat to move might make.
    pub fn annotate_move(&mut self, position: &Position, candidate: Move, annotation: Annotation) {
        match (candidate, position.pawn(position.turn())) {
            (Move::Wall(wall), _) if self.grid.contains(wall.square) => {
                self.annotate_wall(wall, annotation);
            }
            (Move::Pawn(to), Some(from)) if self.grid.contains(to) && to != from => {
                self.annotate_step(from, to, annotation);
            }
            _ => {}
        }
    }

    /// Each path keeps to a lane of its own, so that none hides another.
    pub fn paths(&mut self, position: &Position, paths: &[(Seat, Vec<Square>)]) {
        let paths = &paths[..paths.len().min(Seat::ALL.len())];
        let width = 2.0 * (self.grid.tile * 0.05).round();
        // Lanes side by side on a diagonal would merge along diagonal steps.
        let spacing = match (self.grid.variant.has_diagonal_steps(), paths.len()) {
            (true, _) => point(0.68, 0.3),
            (false, ..=2) => point(0.46, 0.46),
            (false, _) => point(0.24, 0.24),
        } * self.grid.tile;
        for (lane, (seat, squares)) in paths.iter().enumerate() {
            let shift = spacing * (lane as f32 - (paths.len() - 1) as f32 / 2.0);
            let mut vertices: Vec<Point> = (position.pawn(*seat).iter().chain(squares))
                .filter(|&&square| self.grid.contains(square))
                .map(|&square| (self.grid.square(square) + shift).rounded())
                .collect();
            vertices.dedup();
            // Level with the pawn, or an outer lane would begin behind it.
            if let [start, next, ..] = &mut vertices[..] {
                let ahead = (*next - *start).normalized();
                *start = (*start - ahead * shift.dot(ahead)).rounded();
            }
            self.arrow(&vertices, width, Paint::Seat(*seat, Tone::Main));
        }
    }

    /// An outlined arrow along `vertices`, with its head on the last.
    pub fn arrow(&mut self, vertices: &[Point], width: f32, paint: Paint) {
        let &[.., before, end] = vertices else { return };
        let ahead = (end - before).normalized() * (width * 0.8 + 4.0);
        let base = end - ahead * 0.5;
        let head = [end + ahead, base + ahead.perp(), base - ahead.perp()];
        for (outset, paint) in [(2.0, Paint::Background), (0.0, paint)] {
            self.canvas.polyline(vertices, width + 2.0 * outset, paint);
            self.canvas.polygon(&head, 1.5 + outset, paint);
        }
    }

    fn annotate_step(&mut self, from: Square, to: Square, annotation: Annotation) {
        let start = self.grid.square(from);
        let end = self.grid.square(to);
        let ahead = (end - start).normalized();
        let tile = self.grid.tile;
        let ring = self.tile_sprite().outline(3.0);
        self.canvas.sprite(ring, end, annotation.paint());
        let tail = start + ahead * self.pawn_radius();
        self.arrow(&[tail, end], tile * 0.2, annotation.paint());
        let corner = self.grid.wall_anchor() * (tile * 0.44);
        self.badge(end + corner, annotation);
    }

    pub fn annotate_wall(&mut self, wall: Wall, annotation: Annotation) {
        let body = self.wall_sprite(wall);
        let centre = self.grid.wall_centre(wall);
        let glow = body
            .outset(self.grid.gap * 0.6)
            .blurred(self.grid.gap * 1.4, 60);
        self.canvas.sprite(glow, centre, annotation.paint());
        self.canvas.sprite(body.outset(3.0), centre, Paint::White);
        self.canvas.sprite(body, centre, annotation.paint());
        if annotation == Annotation::Bad {
            self.canvas
                .sprite(body.striped(self.grid.gap / 2.0), centre, Paint::Black);
        }
        self.badge(centre, annotation);
    }

    pub fn badge(&mut self, centre: Point, annotation: Annotation) {
        let radius = self.grid.gap + 1.0;
        let circle = Sprite::circle(radius);
        let symbol = Sprite::new(annotation.symbol(), radius * 0.6);
        self.canvas.sprite(circle.outset(3.0), centre, Paint::White);
        self.canvas.sprite(circle, centre, annotation.paint());
        self.canvas.sprite(symbol, centre, Paint::Black);
    }
}
