//! Points, rectangles, and signed distances to simple shapes: negative inside, positive outside.

use std::ops::{Add, Mul, Sub};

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
    pub fn width(self) -> usize {
        (self.right - self.left).max(0) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top).max(0) as usize
    }

    pub fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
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
