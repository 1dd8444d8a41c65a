//! Where squares and walls lie in a picture, from any player's side.

use super::geometry::{Point, point};
use crate::engine::{Orientation, Seat, Square, Variant, Wall};

/// A board's place, scale and rotation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub variant: Variant,
    pub centre: Point,
    /// The side of a square.
    pub tile: f32,
    /// The groove between squares.
    pub gap: f32,
    /// The way on the screen that ranks count up.
    pub up: Point,
}

impl Grid {
    /// The side of every variant's board at full size.
    pub const SIDE: f32 = 670.0;

    /// A full-size board with `viewpoint`'s home at the bottom.
    pub fn new(variant: Variant, viewpoint: Seat, centre: Point) -> Self {
        // Even numbers, so that every edge falls between pixels and is sharp.
        let (tile, gap) = match variant {
            Variant::Mini => (118.0, 20.0),
            Variant::Small => (82.0, 16.0),
            Variant::Classic | Variant::Four => (62.0, 14.0),
            Variant::PinkoPallino => (50.0, 12.0),
        };
        let seated = variant.seats().contains(&viewpoint);
        let viewpoint = if seated { viewpoint } else { Seat::First };
        let (files, ranks) = variant.heading(viewpoint).offset();
        Self {
            variant,
            centre,
            tile,
            gap,
            up: point((-files).into(), (-ranks).into()),
        }
    }

    /// The way on the screen that files count up.
    pub fn right(&self) -> Point {
        self.up.perp()
    }

    /// From one square's centre to the next.
    pub fn pitch(&self) -> f32 {
        self.tile + self.gap
    }

    pub fn side(&self) -> f32 {
        f32::from(self.variant.size()) * self.pitch() - self.gap
    }

    /// The way on the screen that a seat's pawn must travel.
    pub fn heading(&self, seat: Seat) -> Point {
        let (files, ranks) = self.variant.heading(seat).offset();
        self.right() * files.into() + self.up * ranks.into()
    }

    pub fn contains(&self, square: Square) -> bool {
        self.variant.geometry().squares.contains(square)
    }

    pub fn square(&self, square: Square) -> Point {
        let middle = f32::from(self.variant.size() / 2);
        let offset = |line: u8| (f32::from(line) - middle) * self.pitch();
        self.centre + self.right() * offset(square.file()) + self.up * offset(square.rank())
    }

    /// From a square's centre toward the middle of the walls that it names, 1 along each axis.
    pub fn wall_anchor(&self) -> Point {
        self.right() + self.up
    }

    pub fn wall_centre(&self, wall: Wall) -> Point {
        self.square(wall.square) + self.wall_anchor() * (self.pitch() / 2.0)
    }

    /// The axis on the screen that a wall lies along.
    pub fn wall_axis(&self, wall: Wall) -> Point {
        match wall.orientation {
            Orientation::Horizontal => self.right(),
            Orientation::Vertical => self.up,
        }
    }

    pub fn wall_size(&self, wall: Wall) -> Point {
        oriented_size(self.wall_axis(wall), self.tile + self.pitch(), self.gap)
    }
}

/// The width and height of a rectangle whose length lies `along` one of the screen's axes.
pub(super) fn oriented_size(along: Point, length: f32, thickness: f32) -> Point {
    if along.y == 0.0 {
        point(length, thickness)
    } else {
        point(thickness, length)
    }
}
