//! Points, rectangles, signed distances to shapes (negative inside), and where squares and walls
//! lie in a picture.

use std::ops::{Add, Mul, Range, Sub};

use crate::engine::{Orientation, Seat, Square, Variant, Wall};

/// A place or an offset in pixels, with y downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction at length 1. The zero vector stays zero.
    pub fn normalized(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    pub fn rounded(self) -> Self {
        point(self.x.round(), self.y.round())
    }

    /// Rotated 90° clockwise, as seen on the screen.
    pub fn perp(self) -> Self {
        point(-self.y, self.x)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn distance_to_segment(self, from: Self, to: Self) -> f32 {
        let along = to - from;
        let offset = self - from;
        let t = offset.dot(along) / along.dot(along).max(f32::EPSILON);
        (offset - along * t.clamp(0.0, 1.0)).length()
    }

    pub fn distance_to_polyline(self, vertices: &[Self]) -> f32 {
        let to_segment = |ends: &[Self]| self.distance_to_segment(ends[0], ends[1]);
        vertices.windows(2).map(to_segment).fold(f32::MAX, f32::min)
    }

    pub fn distance_to_polygon(self, vertices: &[Self]) -> f32 {
        let mut nearest = f32::MAX;
        let mut inside = false;
        for (&from, &to) in vertices.iter().zip(vertices.iter().cycle().skip(1)) {
            nearest = nearest.min(self.distance_to_segment(from, to));
            if (from.y > self.y) != (to.y > self.y) {
                inside ^= self.x < from.x + (to.x - from.x) * (self.y - from.y) / (to.y - from.y);
            }
        }
        if inside { -nearest } else { nearest }
    }

    /// The rectangle is centred on the origin, and reaches `half` each way.
    pub fn distance_to_rounded_rect(self, half: Self, radius: f32) -> f32 {
        let x = self.x.abs() - half.x + radius;
        let y = self.y.abs() - half.y + radius;
        point(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0) - radius
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Whole pixels, up to but without `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const FIRST_PIXEL: Self = Self {
        left: 0,
        top: 0,
        right: 1,
        bottom: 1,
    };

    pub fn width(self) -> usize {
        (self.right - self.left).max(0) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top).max(0) as usize
    }

    pub fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub fn with_rows(self, rows: Range<u32>) -> Self {
        Self {
            top: rows.start as i32,
            bottom: rows.end as i32,
            ..self
        }
    }

    pub fn moved(self, right: i32, down: i32) -> Self {
        Self {
            left: self.left + right,
            top: self.top + down,
            right: self.right + right,
            bottom: self.bottom + down,
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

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
