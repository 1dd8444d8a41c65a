//! The shapes that pictures use again and again, each traced once.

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
    figure: Figure,
    half_width: i16,
    half_height: i16,
    growth: i16,
    finish: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Figure {
    Box {
        corner: i16,
    },
    /// A player's shape: circle, diamond, square or triangle.
    Mark(Seat),
    Crown,
    Tick,
    Cross,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Finish {
    Solid,
    Outline { width: i16 },
    Haze { blur: i16, percent: u8 },
    Stripes { width: i16 },
}

impl Sprite {
    /// A figure that reaches about `radius` from its centre.
    pub fn new(figure: Figure, radius: f32) -> Self {
        Self {
            figure,
            half_width: radius.round() as i16,
            half_height: radius.round() as i16,
            growth: 0,
            finish: Finish::Solid,
        }
    }

    pub fn rounded(size: Point, corner: f32) -> Self {
        let corner = corner.round() as i16;
        Self {
            half_height: (size.y / 2.0).round() as i16,
            ..Self::new(Figure::Box { corner }, size.x / 2.0)
        }
    }

    pub fn disc(radius: f32) -> Self {
        Self::rounded(point(radius, radius) * 2.0, radius)
    }

    /// With its edge moved outwards, or inwards for a negative number.
    pub fn grown(self, pixels: f32) -> Self {
        let growth = self.growth + pixels.round() as i16;
        Self { growth, ..self }
    }

    /// Only a band just inside its edge.
    pub fn outline(self, width: f32) -> Self {
        let width = width.round() as i16;
        self.with(Finish::Outline { width })
    }

    /// Blurred and `percent` opaque: a shadow or a glow.
    pub fn haze(self, blur: f32, percent: u8) -> Self {
        let blur = blur.round().max(1.0) as i16;
        self.with(Finish::Haze { blur, percent })
    }

    /// Only slanting stripes of it, as on hazard tape.
    pub fn striped(self, width: f32) -> Self {
        let width = width.round().max(1.0) as i16;
        self.with(Finish::Stripes { width })
    }

    pub fn mask(self) -> Arc<Mask> {
        cached(&MASKS, &self, || self.trace())
    }

    fn with(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    fn trace(self) -> Mask {
        let half = point(self.half_width.into(), self.half_height.into());
        let growth = f32::from(self.growth);
        let distance = |at| self.figure.distance(at, half) - growth;
        // Pointed figures reach a little past their radius, to look as large as a circle.
        let (bounds, margin) = ([half * -1.0, half], growth + half.x.min(half.y) / 4.0);
        match self.finish {
            Finish::Solid => Mask::trace(&bounds, margin, distance),
            Finish::Outline { width } => {
                let reach = f32::from(width) / 2.0;
                Mask::trace(&bounds, margin, |at| (distance(at) + reach).abs() - reach)
            }
            Finish::Haze { blur, percent } => {
                let opacity = f32::from(percent) / 100.0;
                Mask::trace_soft(&bounds, margin, blur.into(), opacity, distance)
            }
            Finish::Stripes { width } => Mask::trace(&bounds, margin, |at| {
                let width = f32::from(width);
                let across = at.dot(point(1.0, 1.0).unit()).rem_euclid(2.0 * width);
                distance(at).max((across - width).abs() - width / 2.0)
            }),
        }
    }
}

impl Figure {
    fn distance(self, at: Point, half: Point) -> f32 {
        const DIAMOND: [Point; 4] = [
            point(0.0, -0.98),
            point(0.98, 0.0),
            point(0.0, 0.98),
            point(-0.98, 0.0),
        ];
        const TRIANGLE: [Point; 3] = [point(0.0, -0.84), point(0.9, 0.72), point(-0.9, 0.72)];
        const TICK: [Point; 3] = [point(-0.75, 0.05), point(-0.22, 0.58), point(0.75, -0.52)];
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
            Self::Box { corner } => return at.distance_to_box(half, corner.into()),
            Self::Mark(Seat::First) => unit.length() - 1.0,
            Self::Mark(Seat::Second) => unit.distance_to_polygon(&DIAMOND) - 0.16,
            Self::Mark(Seat::Third) => unit.distance_to_box(point(0.9, 0.9), 0.2),
            Self::Mark(Seat::Fourth) => unit.distance_to_polygon(&TRIANGLE) - 0.18,
            Self::Crown => unit.distance_to_polygon(&CROWN) - 0.06,
            Self::Tick => unit.distance_to_line(&TICK) - 0.24,
            Self::Cross => {
                let folded = point(unit.x.abs(), unit.y.abs());
                folded.distance_to_segment(Point::default(), point(0.62, 0.62)) - 0.24
            }
        };
        in_radii * radius
    }
}
