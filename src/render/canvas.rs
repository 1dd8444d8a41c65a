//! A picture of palette indexes, and the ways to draw on it.

use std::iter;
use std::ops::Range;

use image::{GrayImage, Luma};
use imageproc::drawing::draw_polygon_mut;

use super::geometry::{Point, point};
use super::mask::{Coverage, Mask};
use super::palette::Palette;
use super::sprite::Sprite;
use super::text::TextLine;
use super::theme::Paint;
use super::{RenderError, Theme, png_writer};

/// Which part of a line of text lies at the given point.
#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

/// Whatever falls outside the canvas is clipped.
#[derive(Clone)]
pub(super) struct Canvas {
    indexes: GrayImage,
    palette: &'static Palette,
}

impl Canvas {
    /// A canvas filled with the theme's background colour.
    pub fn new(size: Point, theme: Theme) -> Self {
        let palette = Palette::of(theme);
        let background = Luma([palette.index(Paint::Background)]);
        let indexes = GrayImage::from_pixel(size.x as u32, size.y as u32, background);
        Self { indexes, palette }
    }

    pub fn into_indexes(self) -> GrayImage {
        self.indexes
    }

    /// Only these rows of it.
    pub fn cropped(&self, rows: Range<u32>) -> Self {
        let width = self.indexes.width();
        let kept = self
            .indexes
            .chunks(width as usize)
            .skip(rows.start as usize);
        let mut indexes = GrayImage::new(width, rows.len() as u32);
        for (row, source) in indexes.chunks_mut(width as usize).zip(kept) {
            row.copy_from_slice(source);
        }
        Self {
            indexes,
            palette: self.palette,
        }
    }

    pub fn sprite(&mut self, sprite: Sprite, centre: Point, paint: Paint) {
        self.fill_mask(&sprite.mask(), centre, paint);
    }

    pub fn text(&mut self, line: &TextLine, at: Point, align: Align, paint: Paint) {
        let before = match align {
            Align::Left => 0.0,
            Align::Centre => line.width / 2.0,
            Align::Right => line.width,
        };
        let origin = (at - point(before, 0.0)).rounded();
        for (right, glyph) in &line.glyphs {
            self.fill_mask(glyph, origin + point(*right, 0.0), paint);
        }
    }

    /// A line through `vertices`, with round caps and joins.
    pub fn polyline(&mut self, vertices: &[Point], width: f32, paint: Paint) {
        for ends in vertices.windows(2) {
            // Paths are mostly axis-aligned steps of one length, which can share a cached sprite.
            let (span, middle) = (ends[1] - ends[0], (ends[0] + ends[1]) * 0.5);
            if span.x * span.y == 0.0 && middle == middle.rounded() {
                let size = point(span.x.abs() + width, span.y.abs() + width);
                self.sprite(
                    Sprite::rounded_rect(size, (width / 2.0).floor()),
                    middle,
                    paint,
                );
                continue;
            }
            let distance = |at: Point| at.distance_to_segment(ends[0], ends[1]) - width / 2.0;
            self.fill_mask(
                &Mask::from_sdf(ends, width / 2.0, distance),
                Point::default(),
                paint,
            );
        }
    }

    /// A polygon with an antialiased edge that lies `outset` outside its vertices.
    pub fn polygon(&mut self, vertices: &[Point], outset: f32, paint: Paint) {
        let mask = Mask::from_sdf(vertices, outset, |at| {
            at.distance_to_polygon(vertices) - outset
        });
        self.fill_mask(&mask, Point::default(), paint);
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
            draw_polygon_mut(
                &mut self.indexes,
                &vertices,
                Luma([self.palette.index(paint)]),
            );
        }
    }

    /// Fills a mask with `paint`. Its origin goes on the pixel corner nearest to `origin`.
    pub fn fill_mask(&mut self, mask: &Mask, origin: Point, paint: Paint) {
        let (width, height) = (self.indexes.width() as i32, self.indexes.height() as i32);
        let (left, top) = (origin.x.round() as i32, origin.y.round() as i32);
        let (palette, paint) = (self.palette, self.palette.index(paint));
        let pixels: &mut [u8] = &mut self.indexes;
        for run in mask.runs() {
            let (mut start, y) = (left + run.x as i32, top + run.y as i32);
            let mut end = start + run.length as i32;
            if start < 0 || end > width {
                (start, end) = (start.clamp(0, width), end.clamp(0, width));
            }
            if y < 0 || y >= height {
                continue;
            }
            let span = &mut pixels[(y * width + start) as usize..(y * width + end) as usize];
            if run.coverage == Coverage::FULL {
                span.fill(paint);
            } else {
                for pixel in span {
                    *pixel = palette.blend(paint, run.coverage, *pixel);
                }
            }
        }
    }

    pub fn to_png(&self) -> Result<Vec<u8>, RenderError> {
        png_writer::encode(&self.indexes, self.palette.bytes())
    }
}
