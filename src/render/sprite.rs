//! The shapes that pictures use again and again, each rasterized once.

use std::sync::{Arc, LazyLock};

use quick_cache::sync::Cache;

use super::cached;
use super::geometry::{Point, point};
use super::mask::Mask;
use crate::engine::Seat;

static MASKS: LazyLock<Cache<Sprite, Arc<Mask>>> = LazyLock::new(|| Cache::new(512));

/// A shape centred on its origin. Sizes are whole pixels, so that equal sprites share a mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sprite {
    shape: Shape,
    half_width: i16,
    half_height: i16,
    outset: i16,
    style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    RoundedRect {
        corner_radius: i16,
    },
    /// A player's shape: circle, diamond, square or triangle.
    Pawn(Seat),
    /// A hexagon whose two points are `tip` long, and lie up and down if it is `upright`.
    Tag {
        upright: bool,
        tip: i16,
    },
    Arrow(Bearing),
    Chevrons(Bearing),
    Crown,
    Check,
    Cross,
}

/// One of the eight ways that a shape can point on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bearing(i8, i8);

impl Bearing {
    pub fn of(way: Point) -> Self {
        let way = way.normalized().rounded();
        Self(way.x as i8, way.y as i8)
    }

    /// How far a point lies ahead (x), and how far to either side (y).
    fn fold(self, at: Point) -> Point {
        let ahead = point(self.0.into(), self.1.into()).normalized();
        point(at.dot(ahead), at.dot(ahead.perp()).abs())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Style {
    Fill,
    Outline { width: i16 },
    Blur { blur: i16, percent: u8 },
    Stripes { width: i16 },
}

impl Sprite {
    /// A shape that reaches about `radius` from its centre.
    pub fn new(shape: Shape, radius: f32) -> Self {
        Self {
            shape,
            half_width: radius.round() as i16,
            half_height: radius.round() as i16,
            outset: 0,
            style: Style::Fill,
        }
    }

    pub fn rounded_rect(size: Point, corner_radius: f32) -> Self {
        let corner_radius = corner_radius.round() as i16;
        Self {
            half_height: (size.y / 2.0).round() as i16,
            ..Self::new(Shape::RoundedRect { corner_radius }, size.x / 2.0)
        }
    }

    /// A hexagon that points both ways `along` one of the screen's axes.
    pub fn tag(along: Point, size: Point, tip: f32) -> Self {
        let upright = along.x == 0.0;
        let tip = tip.round() as i16;
        Self {
            shape: Shape::Tag { upright, tip },
            ..Self::rounded_rect(size, 0.0)
        }
    }

    pub fn circle(radius: f32) -> Self {
        Self::rounded_rect(point(radius, radius) * 2.0, radius)
    }

    /// With its edge moved outwards, or inwards for a negative number.
    pub fn outset(self, pixels: f32) -> Self {
        let outset = self.outset + pixels.round() as i16;
        Self { outset, ..self }
    }

    /// Only a band just inside its edge.
    pub fn outline(self, width: f32) -> Self {
        let width = width.round() as i16;
        self.with(Style::Outline { width })
    }

    /// Blurred and `percent` opaque: a shadow or a glow.
    pub fn blurred(self, blur: f32, percent: u8) -> Self {
        let blur = blur.round().max(1.0) as i16;
        self.with(Style::Blur { blur, percent })
    }

    /// Only slanting stripes of it, as on hazard tape.
    pub fn striped(self, width: f32) -> Self {
        let width = width.round().max(1.0) as i16;
        self.with(Style::Stripes { width })
    }

    pub fn mask(self) -> Arc<Mask> {
        cached(&MASKS, &self, || self.rasterize())
    }

    fn with(self, style: Style) -> Self {
        Self { style, ..self }
    }

    fn rasterize(self) -> Mask {
        let half = point(self.half_width.into(), self.half_height.into());
        let outset = f32::from(self.outset);
        let distance = |at| self.shape.distance(at, half) - outset;
        let bounds = [half * -1.0, half];
        // Pointed shapes reach a little past their radius, to look as large as a circle.
        let margin = outset + half.x.min(half.y) / 4.0;
        match self.style {
            Style::Fill => Mask::from_sdf(&bounds, margin, distance),
            Style::Outline { width } => {
                let half_stroke = f32::from(width) / 2.0;
                Mask::from_sdf(&bounds, margin, |at| {
                    (distance(at) + half_stroke).abs() - half_stroke
                })
            }
            Style::Blur { blur, percent } => {
                let opacity = f32::from(percent) / 100.0;
                Mask::from_sdf_blurred(&bounds, margin, blur.into(), opacity, distance)
            }
            Style::Stripes { width } => Mask::from_sdf(&bounds, margin, |at| {
                let width = f32::from(width);
                let across = at.dot(point(1.0, 1.0).normalized()).rem_euclid(2.0 * width);
                distance(at).max((across - width).abs() - width / 2.0)
            }),
        }
    }
}

impl Shape {
    fn distance(self, at: Point, half: Point) -> f32 {
        const DIAMOND: [Point; 4] = [
            point(0.0, -0.98),
            point(0.98, 0.0),
            point(0.0, 0.98),
            point(-0.98, 0.0),
        ];
        const TRIANGLE: [Point; 3] = [point(0.0, -0.84), point(0.9, 0.72), point(-0.9, 0.72)];
        const CHECK: [Point; 3] = [point(-0.75, 0.05), point(-0.22, 0.58), point(0.75, -0.52)];
        const ARROW: [Point; 3] = [point(-0.8, 0.0), point(0.8, 0.0), point(0.12, 0.68)];
        const CROWN: [Point; 7] = [
            point(-0.72, 0.55),
            point(-0.95, -0.45),
            point(-0.42, -0.02),
            point(0.0, -0.7),
            point(0.42, -0.02),
            point(0.95, -0.45),
            point(0.72, 0.55),
        ];
        let radius = half.x.max(1.0);
        let unit = at * (1.0 / radius);
        let in_radii = match self {
            Self::RoundedRect { corner_radius } => {
                return at.distance_to_rounded_rect(half, corner_radius.into());
            }
            Self::Tag { upright, tip } => {
                let level = |corner: Point| {
                    if upright {
                        point(corner.y, corner.x)
                    } else {
                        corner
                    }
                };
                let end = level(half).x;
                let side = level(half).y;
                let shoulder = end - f32::from(tip);
                return level(at).distance_to_polygon(&[
                    point(-end, 0.0),
                    point(-shoulder, -side),
                    point(shoulder, -side),
                    point(end, 0.0),
                    point(shoulder, side),
                    point(-shoulder, side),
                ]);
            }
            Self::Arrow(bearing) => bearing.fold(unit).distance_to_polyline(&ARROW) - 0.21,
            Self::Chevrons(bearing) => {
                let chevron = |x: f32| {
                    bearing
                        .fold(unit)
                        .distance_to_segment(point(x, 0.0), point(x - 0.6, 0.7))
                };
                chevron(0.7).min(chevron(-0.1)) - 0.16
            }
            Self::Pawn(Seat::First) => unit.length() - 1.0,
            Self::Pawn(Seat::Second) => unit.distance_to_polygon(&DIAMOND) - 0.16,
            Self::Pawn(Seat::Third) => unit.distance_to_rounded_rect(point(0.9, 0.9), 0.2),
            Self::Pawn(Seat::Fourth) => unit.distance_to_polygon(&TRIANGLE) - 0.18,
            Self::Crown => unit.distance_to_polygon(&CROWN) - 0.06,
            Self::Check => unit.distance_to_polyline(&CHECK) - 0.24,
            Self::Cross => {
                let folded = point(unit.x.abs(), unit.y.abs());
                folded.distance_to_segment(Point::default(), point(0.62, 0.62)) - 0.24
            }
        };
        in_radii * radius
    }
}
