//! The empty board: squares, goals and coordinates.

use super::canvas::{Align, Canvas};
use super::geometry::{Point, point};
use super::grid::{Grid, oblong};
use super::mask::Mask;
use super::sprite::{Figure, Sprite};
use super::text::Line;
use super::theme::{Ink, Tone};
use crate::engine::{Seat, Square};

/// From the board's edge to the middle of a goal bar.
const BAR_OFFSET: f32 = 14.0;
const BAR_THICKNESS: f32 = 8.0;
const BAR_MARK_RADIUS: f32 = 9.0;
const COORDINATE_SIZE: f32 = 24.0;

/// Draws on one board of a canvas. `pieces` and `advice` add what goes on top.
pub(super) struct Board<'a> {
    pub canvas: &'a mut Canvas,
    pub grid: Grid,
}

impl Board<'_> {
    /// The whole board as a game has it.
    pub fn surface(&mut self) {
        for square in self.grid.variant.geometry().squares {
            self.tile(square);
            let on_goal = |seat| Ink::Seat(seat, Tone::GoalName);
            let ink = self
                .goal_owners(square)
                .next()
                .map_or(Ink::SquareName, on_goal);
            self.square_name(square, ink);
        }
        for &seat in self.grid.variant.seats() {
            self.goal_bar(seat);
        }
        let diagonal = (0..self.grid.variant.size()).filter_map(|line| Square::new(line, line));
        for (label, at) in diagonal.flat_map(|square| coordinates(self.grid, square)) {
            let line = Line::new(&label, COORDINATE_SIZE);
            self.canvas.text(&line, at, Align::Centre, Ink::Muted);
        }
    }

    /// A bare square, tinted if it is a goal. A corner that is two players' goal is split.
    pub fn tile(&mut self, square: Square) {
        let mut owners = self.goal_owners(square);
        let Some(first) = owners.next() else {
            return self.fill(square, Ink::Tile);
        };
        self.fill(square, Ink::Seat(first, Tone::GoalTile));
        if let Some(second) = owners.next() {
            let away = (self.grid.heading(first) - self.grid.heading(second)).unit();
            let (half, corner) = (point(0.5, 0.5) * self.grid.tile, self.tile_corner());
            let distance = |at: Point| at.distance_to_box(half, corner).max(at.dot(away));
            let mask = Mask::trace(&[half * -1.0, half], 0.0, distance);
            let ink = Ink::Seat(second, Tone::GoalTile);
            self.canvas.stamp(&mask, self.grid.square(square), ink);
        }
    }

    pub fn fill(&mut self, square: Square, ink: Ink) {
        self.canvas
            .sprite(self.tile_sprite(), self.grid.square(square), ink);
    }

    /// A square's name, in the corner that touches the middle of the walls named after it.
    pub fn square_name(&mut self, square: Square, ink: Ink) {
        let size = (self.grid.tile * 0.17 + 7.0).round();
        let line = Line::new(&square.to_string(), size);
        let reach = self.grid.tile * 0.41;
        let corner = self.grid.naming_corner();
        let offset = point(
            corner.x * (reach - line.width / 2.0),
            corner.y * (reach - size * 0.4),
        );
        let at = self.grid.square(square) + offset;
        self.canvas.text(&line, at, Align::Centre, ink);
    }

    /// Picks out a square, and its file and rank at the edge.
    pub fn highlight(&mut self, square: Square, ink: Ink) {
        let ring = self.tile_sprite().outline(3.0);
        self.canvas.sprite(ring, self.grid.square(square), ink);
        for (label, at) in coordinates(self.grid, square) {
            let line = Line::new(&label, COORDINATE_SIZE);
            let size = point((line.width + 10.0).max(28.0), 32.0);
            self.canvas.sprite(Sprite::rounded(size, 9.0), at, ink);
            self.canvas.text(&line, at, Align::Centre, Ink::Black);
        }
    }

    pub fn tile_sprite(&self) -> Sprite {
        Sprite::rounded(point(self.grid.tile, self.grid.tile), self.tile_corner())
    }

    fn goal_owners(&self, square: Square) -> impl Iterator<Item = Seat> + use<> {
        let variant = self.grid.variant;
        let seats = variant.seats().iter().copied();
        seats.filter(move |&seat| variant.goal(seat).contains(square))
    }

    fn tile_corner(&self) -> f32 {
        (self.grid.tile * 0.12).round()
    }

    /// A finish line in the player's colour, set with their mark.
    fn goal_bar(&mut self, seat: Seat) {
        let (side, heading) = (self.grid.side(), self.grid.heading(seat));
        let centre = self.grid.centre + heading * (side / 2.0 + BAR_OFFSET);
        let (along, ink) = (heading.turned(), Ink::Seat(seat, Tone::Main));
        let size = oblong(along, side, BAR_THICKNESS);
        self.canvas
            .sprite(Sprite::rounded(size, BAR_THICKNESS / 2.0), centre, ink);
        let mark = Sprite::new(Figure::Mark(seat), BAR_MARK_RADIUS);
        // Beside grooves, to keep clear of the coordinates.
        let reach = (f32::from(self.grid.variant.size() / 2) - 0.5) * self.grid.pitch();
        for offset in [-reach, reach] {
            let at = centre + along * offset;
            self.canvas.sprite(mark.grown(4.0), at, Ink::Frame);
            self.canvas.sprite(mark, at, ink);
        }
    }
}

/// A square's file and rank labels, with their places: below the board, and on both its sides.
fn coordinates(grid: Grid, square: Square) -> [(String, Point); 3] {
    let (file, rank) = (
        square.file_letter().to_string(),
        square.rank_number().to_string(),
    );
    let upright = grid.up.x == 0.0;
    let (column, row) = if upright { (file, rank) } else { (rank, file) };
    let has_side_bars = grid.variant.seats().len() > 2;
    let aside = grid.side() / 2.0 + if has_side_bars { 37.0 } else { 27.0 };
    let at = grid.square(square);
    [
        (
            column,
            point(at.x, grid.centre.y + grid.side() / 2.0 + 37.0),
        ),
        (row.clone(), point(grid.centre.x - aside, at.y)),
        (row, point(grid.centre.x + aside, at.y)),
    ]
}
