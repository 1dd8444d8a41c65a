//! A picture of palette indexes, and the ways to draw on it.

use std::iter;

use image::{GrayImage, Luma};
use imageproc::drawing::draw_polygon_mut;

use super::RenderError;
use super::Theme;
use super::geometry::{Point, point};
use super::mask::{Coverage, Mask};
use super::palette::Palette;
use super::sprite::Sprite;
use super::text::Line;
use super::theme::Ink;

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
    /// A canvas filled with the theme's frame colour.
    pub fn new(size: Point, theme: Theme) -> Self {
        let palette = Palette::of(theme);
        let frame = Luma([palette.index(Ink::Frame)]);
        let indexes = GrayImage::from_pixel(size.x as u32, size.y as u32, frame);
        Self { indexes, palette }
    }

    pub fn into_indexes(self) -> GrayImage {
        self.indexes
    }

    pub fn sprite(&mut self, sprite: Sprite, centre: Point, ink: Ink) {
        self.stamp(&sprite.mask(), centre, ink);
    }

    pub fn text(&mut self, line: &Line, at: Point, align: Align, ink: Ink) {
        let before = match align {
            Align::Left => 0.0,
            Align::Centre => line.width / 2.0,
            Align::Right => line.width,
        };
        self.stamp(&line.mask, at - point(before, 0.0), ink);
    }

    /// A line through `corners`, with round ends and joints.
    pub fn line(&mut self, corners: &[Point], width: f32, ink: Ink) {
        for ends in corners.windows(2) {
            // Paths are mostly level or upright steps of one length, which a sprite spares tracing.
            let (span, middle) = (ends[1] - ends[0], (ends[0] + ends[1]) * 0.5);
            if span.x * span.y == 0.0 && middle == middle.rounded() {
                let size = point(span.x.abs() + width, span.y.abs() + width);
                self.sprite(Sprite::rounded(size, (width / 2.0).floor()), middle, ink);
                continue;
            }
            let distance = |at: Point| at.distance_to_segment(ends[0], ends[1]) - width / 2.0;
            self.stamp(
                &Mask::trace(ends, width / 2.0, distance),
                Point::default(),
                ink,
            );
        }
    }

    /// A polygon with a smooth edge that lies `growth` outside its corners.
    pub fn polygon(&mut self, corners: &[Point], growth: f32, ink: Ink) {
        let mask = Mask::trace(corners, growth, |at| {
            at.distance_to_polygon(corners) - growth
        });
        self.stamp(&mask, Point::default(), ink);
    }

    /// The area between a curve and the height `base`. Its edge is rough, for a line to cover.
    pub fn area(&mut self, curve: &[Point], base: f32, ink: Ink) {
        let [first, .., last] = curve else { return };
        let corners: Vec<_> = iter::once(point(first.x, base))
            .chain(curve.iter().copied())
            .chain([point(last.x, base)])
            .map(|corner| imageproc::point::Point::new(corner.x as i32, corner.y as i32))
            .collect();
        // imageproc panics on a polygon that ends where it starts.
        if corners.first() != corners.last() {
            draw_polygon_mut(&mut self.indexes, &corners, Luma([self.palette.index(ink)]));
        }
    }

    /// Lays `ink` through a mask, whose origin goes on the pixel corner nearest to `origin`.
    pub fn stamp(&mut self, mask: &Mask, origin: Point, ink: Ink) {
        let (width, height) = (self.indexes.width() as i32, self.indexes.height() as i32);
        let (left, top) = (origin.x.round() as i32, origin.y.round() as i32);
        let (palette, ink) = (self.palette, self.palette.index(ink));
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
                span.fill(ink);
            } else {
                for pixel in span {
                    *pixel = palette.blend(ink, run.coverage, *pixel);
                }
            }
        }
    }

    pub fn to_png(&self) -> Result<Vec<u8>, RenderError> {
        let mut bytes = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut bytes, self.indexes.width(), self.indexes.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        // Unfiltered, a letter matches its last appearance, which beats the Up filter on a board.
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.indexes)?;
        writer.finish()?;
        Ok(bytes)
    }
}
