//! Pawns and walls, and the signs of the last move and the next.

use super::board::Board;
use super::canvas::Canvas;
use super::geometry::{Point, point};
use super::sprite::{Figure, Sprite};
use super::theme::{Ink, Tone};
use crate::engine::{Seat, Square, Wall};

impl Board<'_> {
    pub fn pawn(&mut self, seat: Seat, square: Square) {
        let (radius, centre) = (self.pawn_radius(), self.grid.square(square));
        let shadow = Sprite::new(Figure::Mark(seat), radius).haze(radius * 0.3, 45);
        self.canvas
            .sprite(shadow, centre + point(0.0, radius * 0.16), Ink::Black);
        token(self.canvas, seat, centre, radius);
    }

    pub fn crown(&mut self, square: Square) {
        let radius = self.pawn_radius();
        let centre = self.grid.square(square);
        let ring = self.tile_sprite().grown(2.0).outline(4.0);
        self.canvas.sprite(ring, centre, Ink::Gold);
        crown(
            self.canvas,
            centre - point(0.0, radius * 1.1),
            radius * 0.85,
        );
    }

    /// A wall, in its owner's colour if it is to stand out.
    pub fn wall(&mut self, wall: Wall, owner: Option<Seat>) {
        let (body, centre) = (self.wall_sprite(wall), self.grid.wall_centre(wall));
        let Some(seat) = owner else {
            let body = body.grown(1.0);
            self.canvas
                .sprite(body, centre + point(0.0, 2.0), Ink::WallSide);
            return self
                .canvas
                .sprite(body, centre - point(0.0, 1.0), Ink::Wall);
        };
        self.canvas.sprite(body.grown(3.0), centre, Ink::Wall);
        self.canvas
            .sprite(body.grown(1.0), centre, Ink::Seat(seat, Tone::Main));
    }

    /// Lights both squares of a pawn's move, and leaves its outline where it stood.
    pub fn trail(&mut self, seat: Seat, from: Square, to: Square) {
        let (tail, head) = (self.grid.square(from), self.grid.square(to));
        let (ink, radius) = (Ink::Seat(seat, Tone::TrailTile), self.pawn_radius());
        self.canvas.line(&[tail, head], radius * 0.8, ink);
        self.fill(from, ink);
        self.fill(to, ink);
        let footprint = Sprite::new(Figure::Mark(seat), radius * 0.75).outline(radius * 0.13);
        self.canvas
            .sprite(footprint, tail, Ink::Seat(seat, Tone::Main));
    }

    /// A square that the pawn may step to.
    pub fn step(&mut self, seat: Seat, square: Square) {
        let (dot, centre) = (
            Sprite::disc(self.grid.tile * 0.145),
            self.grid.square(square),
        );
        self.canvas.sprite(dot.grown(2.0), centre, Ink::Frame);
        self.canvas.sprite(dot, centre, Ink::Seat(seat, Tone::Main));
    }

    pub fn pawn_radius(&self) -> f32 {
        (self.grid.tile * 0.38).round()
    }

    pub fn wall_sprite(&self, wall: Wall) -> Sprite {
        Sprite::rounded(self.grid.wall_size(wall), self.grid.gap * 0.3)
    }
}

/// A player's piece: their shape, with a bright rim and a side that gives it height.
pub(super) fn token(canvas: &mut Canvas, seat: Seat, centre: Point, radius: f32) {
    let shape = Sprite::new(Figure::Mark(seat), radius);
    let lift = point(0.0, (radius * 0.08).round());
    let face = shape.grown(-radius * 0.12);
    canvas.sprite(shape, centre + lift, Ink::Seat(seat, Tone::Dark));
    canvas.sprite(shape, centre - lift, Ink::Seat(seat, Tone::Light));
    canvas.sprite(face, centre - lift, Ink::Seat(seat, Tone::Main));
}

pub(super) fn crown(canvas: &mut Canvas, centre: Point, radius: f32) {
    let crown = Sprite::new(Figure::Crown, radius);
    canvas.sprite(crown.grown(2.0), centre, Ink::Black);
    canvas.sprite(crown, centre, Ink::Gold);
}
