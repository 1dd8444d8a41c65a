//! A picture of palette indexes, and the ways to draw on it.

use std::hash::{Hash, Hasher};
use std::iter;
use std::ops::Range;
use std::sync::Arc;

use image::{GrayImage, Luma};
use imageproc::drawing::draw_polygon_mut;

use super::geometry::{Point, Rect, point};
use super::mask::{Coverage, Mask};
use super::palette::Palette;
use super::sprite::Sprite;
use super::text::TextLine;
use super::theme::Paint;
use crate::model::Theme;

/// Which part of a line of text lies at the given point.
#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

/// A mask, filled with one paint at one place.
#[derive(Clone)]
pub(super) struct Fill {
    mask: Arc<Mask>,
    origin: (i32, i32),
    /// Its index in the palette.
    paint: u8,
    /// All that it may touch on the canvas.
    pub bounds: Rect,
}

impl Fill {
    fn identity(&self) -> impl Hash + Eq + use<> {
        (self.mask.digest, self.origin, self.paint)
    }
}

impl Hash for Fill {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// It only lists what is drawn, so that a part whose pixels are known already need not be painted.
/// Whatever falls outside it is clipped.
#[derive(Clone)]
pub(super) struct Canvas {
    pub theme: Theme,
    pub bounds: Rect,
    /// From the bottom layer up.
    fills: Vec<Fill>,
}

impl Canvas {
    /// A canvas filled with the theme's background colour.
    pub fn new(size: Point, theme: Theme) -> Self {
        let bounds = Rect {
            right: size.x as i32,
            bottom: size.y as i32,
            ..Rect::default()
        };
        Self {
            theme,
            bounds,
            fills: Vec::new(),
        }
    }

    /// Only these rows of it.
    pub fn cropped(mut self, rows: Range<u32>) -> Self {
        self.bounds = self.bounds.with_rows(rows);
        self
    }

    pub fn fills(&self) -> &[Fill] {
        &self.fills
    }

    /// Outside these, both have the same fills in the same order, and so the same pixels.
    pub fn differences(&self, other: &Self) -> Vec<Rect> {
        let mut differences = Vec::new();
        let mut unmatched = other.fills.as_slice();
        for fill in &self.fills {
            let is_same = |candidate: &Fill| candidate.identity() == fill.identity();
            if let Some(index) = unmatched.iter().position(is_same) {
                differences.extend(unmatched[..index].iter().map(|skipped| skipped.bounds));
                unmatched = &unmatched[index + 1..];
            } else {
                differences.push(fill.bounds);
            }
        }
        differences.extend(unmatched.iter().map(|left_over| left_over.bounds));
        differences
    }

    /// The palette's indexes for a part of it.
    pub fn paint(&self, part: Rect) -> GrayImage {
        let palette = Palette::of(self.theme);
        let width = part.width();
        let mut image = GrayImage::new(width as u32, part.height() as u32);
        let pixels: &mut [u8] = &mut image;
        pixels.fill(palette.index(Paint::Background));
        for fill in &self.fills {
            if fill.bounds.intersection(part).is_empty() {
                continue;
            }
            let left = fill.origin.0 - part.left;
            let top = fill.origin.1 - part.top;
            for run in fill.mask.runs(-top..part.height() as i32 - top) {
                let start = left + i32::from(run.x);
                let y = (top + i32::from(run.y)) as usize;
                let clipped = |x: i32| y * width + x.clamp(0, width as i32) as usize;
                let span = &mut pixels[clipped(start)..clipped(start + i32::from(run.length))];
                if run.coverage == Coverage::FULL {
                    span.fill(fill.paint);
                } else {
                    for pixel in span {
                        *pixel = palette.blend(fill.paint, run.coverage, *pixel);
                    }
                }
            }
        }
        image
    }

    pub fn sprite(&mut self, sprite: Sprite, centre: Point, paint: Paint) {
        self.fill_mask(sprite.mask(), centre, paint);
    }

    pub fn text(&mut self, line: &TextLine, at: Point, align: Align, paint: Paint) {
        let before = match align {
            Align::Left => 0.0,
            Align::Centre => line.width / 2.0,
            Align::Right => line.width,
        };
        let origin = (at - point(before, 0.0)).rounded();
        for (right, glyph) in &line.glyphs {
            self.fill_mask(Arc::clone(glyph), origin + point(*right, 0.0), paint);
        }
    }

    /// A line through `vertices`, with round caps and joins.
    pub fn polyline(&mut self, vertices: &[Point], width: f32, paint: Paint) {
        for ends in vertices.windows(2) {
            // Paths are mostly axis-aligned steps of one length, which can share a cached sprite.
            let span = ends[1] - ends[0];
            let middle = (ends[0] + ends[1]) * 0.5;
            if span.x * span.y == 0.0 && middle == middle.rounded() {
                let size = point(span.x.abs() + width, span.y.abs() + width);
                let sprite = Sprite::rounded_rect(size, (width / 2.0).floor());
                self.sprite(sprite, middle, paint);
                continue;
            }
            let distance = |at: Point| at.distance_to_segment(ends[0], ends[1]) - width / 2.0;
            let mask = Mask::from_sdf(ends, width / 2.0, distance);
            self.fill_mask(mask, Point::default(), paint);
        }
    }

    /// A polygon with an antialiased edge that lies `outset` outside its vertices.
    pub fn polygon(&mut self, vertices: &[Point], outset: f32, paint: Paint) {
        let mask = Mask::from_sdf(vertices, outset, |at| {
            at.distance_to_polygon(vertices) - outset
        });
        self.fill_mask(mask, Point::default(), paint);
    }

    /// The area between a curve and the height `base`. Its edge is aliased, for a line to cover.
    pub fn area(&mut self, curve: &[Point], base: f32, paint: Paint) {
        let [first, .., last] = curve else { return };
        let vertices: Vec<_> = iter::once(point(first.x, base))
            .chain(curve.iter().copied())
            .chain([point(last.x, base)])
            .map(|at| imageproc::point::Point::new(at.x as i32, at.y as i32))
            .collect();
        // imageproc panics on a polygon that ends where it starts.
        if vertices.first() != vertices.last() {
            let mut image = GrayImage::new(self.bounds.right as u32, self.bounds.bottom as u32);
            draw_polygon_mut(&mut image, &vertices, Luma([u8::MAX]));
            self.fill_mask(Mask::from_image(&image, (0, 0), 1), Point::default(), paint);
        }
    }

    /// Fills a mask with `paint`. Its origin goes on the pixel corner nearest to `origin`.
    pub fn fill_mask(&mut self, mask: impl Into<Arc<Mask>>, origin: Point, paint: Paint) {
        let mask = mask.into();
        let origin = origin.rounded();
        let origin = (origin.x as i32, origin.y as i32);
        self.fills.push(Fill {
            bounds: mask.bounds.moved(origin.0, origin.1),
            paint: Palette::of(self.theme).index(paint),
            mask,
            origin,
        });
    }
}
