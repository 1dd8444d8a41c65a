//! Antialiased alpha masks, as runs of equal coverage.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use image::GrayImage;

use super::geometry::{Point, Rect, point};

/// How much of a pixel a paint covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Coverage(u8);

impl Coverage {
    pub const LEVELS: usize = 16;
    pub const NONE: Self = Self(0);
    pub const FULL: Self = Self(Self::LEVELS as u8 - 1);

    pub fn from_alpha(alpha: f32) -> Self {
        Self((alpha.clamp(0.0, 1.0) * f32::from(Self::FULL.0) + 0.5) as u8)
    }

    pub fn alpha(self) -> f32 {
        f32::from(self.0) / f32::from(Self::FULL.0)
    }

    pub fn level(self) -> usize {
        self.0 as usize
    }
}

/// Neighbouring pixels of one row.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Run {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    pub coverage: Coverage,
}

/// A shape around an origin. Most of it is solid runs, which are drawn as row fills.
#[derive(Debug)]
pub(super) struct Mask {
    /// From the top down.
    runs: Box<[Run]>,
    pub bounds: Rect,
    /// Equal for equal masks.
    pub digest: u64,
}

impl Mask {
    /// The shape with this signed `distance`, which lies within `margin` of the box around `points`.
    pub fn from_sdf(points: &[Point], margin: f32, distance: impl Fn(Point) -> f32) -> Self {
        Self::from_sdf_blurred(points, margin, 1.0, 1.0, distance)
    }

    /// As `from_sdf`, at most `opacity` strong, with an edge that fades over `blur` pixels.
    pub fn from_sdf_blurred(
        points: &[Point],
        margin: f32,
        blur: f32,
        opacity: f32,
        distance: impl Fn(Point) -> f32,
    ) -> Self {
        let span = |axis: fn(&Point) -> f32| {
            let low = points.iter().map(axis).fold(f32::MAX, f32::min);
            let high = points.iter().map(axis).fold(f32::MIN, f32::max);
            (low - margin - blur).floor() as i16..(high + margin + blur).ceil() as i16
        };
        let columns = span(|point| point.x);
        let mut runs = Vec::new();
        for y in span(|point| point.y) {
            let mut x = columns.start;
            while x < columns.end {
                let to_edge = distance(point(f32::from(x) + 0.5, f32::from(y) + 0.5));
                // Nothing changes until the edge is reached, so that many pixels are skipped.
                let length = ((to_edge.abs() - blur / 2.0) as i16).clamp(1, columns.end - x);
                let alpha = (0.5 - to_edge / blur).clamp(0.0, 1.0) * opacity;
                push(&mut runs, x, y, length as u16, Coverage::from_alpha(alpha));
                x += length;
            }
        }
        Self::of(runs)
    }

    /// The light parts of `image`, around its pixel `origin`, in this many `levels` of coverage.
    pub fn from_image(image: &GrayImage, origin: (i16, i16), levels: u8) -> Self {
        let levels = f32::from(levels);
        let mut runs = Vec::new();
        for (y, row) in (-origin.1..).zip(image.chunks(image.width().max(1) as usize)) {
            for (x, &luma) in (-origin.0..).zip(row).filter(|(_, luma)| **luma > 0) {
                let alpha = (f32::from(luma) / 255.0 * levels).round() / levels;
                push(&mut runs, x, y, 1, Coverage::from_alpha(alpha));
            }
        }
        Self::of(runs)
    }

    /// Those in these rows.
    pub fn runs(&self, rows: Range<i32>) -> &[Run] {
        let first_from = |row| self.runs.partition_point(|run| i32::from(run.y) < row);
        &self.runs[first_from(rows.start)..first_from(rows.end)]
    }

    fn of(runs: Vec<Run>) -> Self {
        let bounds = runs.iter().map(|run| Rect {
            left: run.x.into(),
            top: run.y.into(),
            right: i32::from(run.x) + i32::from(run.length),
            bottom: i32::from(run.y) + 1,
        });
        Self {
            bounds: bounds.reduce(Rect::union).unwrap_or_default(),
            digest: BuildHasherDefault::<DefaultHasher>::new().hash_one(&runs),
            runs: runs.into(),
        }
    }
}

fn push(runs: &mut Vec<Run>, x: i16, y: i16, length: u16, coverage: Coverage) {
    match runs.last_mut() {
        _ if coverage == Coverage::NONE => {}
        Some(last) if (last.x + last.length as i16, last.y, last.coverage) == (x, y, coverage) => {
            last.length += length;
        }
        _ => runs.push(Run {
            x,
            y,
            length,
            coverage,
        }),
    }
}
