//! Charts, and the title and axes that they share.

mod chances;
mod rating;
mod usage;

use std::ops::RangeInclusive;

pub(crate) use chances::{ChancesChart, chances_png};
pub(crate) use rating::{RatingChart, rating_png};
pub(crate) use usage::{UsageChart, usage_png};

use super::canvas::{Align, Canvas};
use super::geometry::{Point, point};
use super::sprite::Sprite;
use super::text::TextLine;
use super::theme::Paint;
use crate::model::Theme;

const SIZE: Point = point(780.0, 480.0);
const MARGIN: f32 = 26.0;
const TITLE_Y: f32 = 42.0;
const TITLE_SIZE: f32 = 30.0;
const LABEL_SIZE: f32 = 22.0;
const LEFT: f32 = 96.0;
const RIGHT: f32 = SIZE.x - 32.0;
const BOTTOM: f32 = SIZE.y - 56.0;

/// A canvas with a plotting area that maps values to pixels.
struct Plot {
    canvas: Canvas,
    top: f32,
    x_range: RangeInclusive<f32>,
    y_range: RangeInclusive<f32>,
}

impl Plot {
    fn new(
        theme: Theme,
        top: f32,
        x_range: RangeInclusive<f32>,
        y_range: RangeInclusive<f32>,
    ) -> Self {
        let mut canvas = Canvas::new(SIZE, theme);
        let low = point(LEFT, top);
        let high = point(RIGHT, BOTTOM);
        let sprite = Sprite::rounded_rect(high - low, 0.0);
        canvas.sprite(sprite, (low + high) * 0.5, Paint::Panel);
        Self {
            canvas,
            top,
            x_range,
            y_range,
        }
    }

    /// A lone value on an axis goes in its middle.
    fn at(&self, x: f32, y: f32) -> Point {
        let fraction = |value: f32, range: &RangeInclusive<f32>| match range.end() - range.start() {
            span if span > 0.0 => (value - range.start()) / span,
            _ => 0.5,
        };
        let up = BOTTOM - (BOTTOM - self.top) * fraction(y, &self.y_range);
        point(LEFT + (RIGHT - LEFT) * fraction(x, &self.x_range), up)
    }

    /// The title, kept clear of `reserved` pixels on the right.
    fn title(&mut self, title: &str, reserved: f32) {
        let line = TextLine::fitted(title, TITLE_SIZE, SIZE.x - 2.0 * MARGIN - reserved);
        self.canvas
            .text(&line, point(MARGIN, TITLE_Y), Align::Left, Paint::Text);
    }

    /// A labelled grid line, which lets what is under it show through.
    fn grid_line(&mut self, value: f32, label: &str) {
        let y = self.at(0.0, value).y;
        let rule = Sprite::rounded_rect(point(RIGHT - LEFT, 2.0), 0.0).blurred(1.0, 27);
        self.canvas
            .sprite(rule, point((LEFT + RIGHT) / 2.0, y), Paint::Muted);
        let line = TextLine::fitted(label, LABEL_SIZE, LEFT - 20.0);
        self.canvas
            .text(&line, point(LEFT - 12.0, y), Align::Right, Paint::Muted);
    }

    /// Round numbers along the bottom.
    fn x_axis(&mut self) {
        let first = *self.x_range.start();
        let last = *self.x_range.end();
        let step = nice_step((last - first) / 8.0);
        for value in multiples(step, first.max(1.0)..=last) {
            let at = point(self.at(value, 0.0).x, BOTTOM);
            let sprite = Sprite::rounded_rect(point(2.0, 6.0), 0.0);
            self.canvas
                .sprite(sprite, at + point(0.0, 4.0), Paint::Muted);
            let line = TextLine::new(&format!("{value:.0}"), LABEL_SIZE);
            self.canvas
                .text(&line, at + point(0.0, 26.0), Align::Centre, Paint::Muted);
        }
    }

    fn dot(&mut self, at: Point, radius: f32, paint: Paint) {
        self.canvas
            .sprite(Sprite::circle(radius + 3.0), at, Paint::Background);
        self.canvas.sprite(Sprite::circle(radius), at, paint);
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `rough`.
fn nice_step(rough: f32) -> f32 {
    let mut steps = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f32.powi(power)));
    steps.find(|&step| step >= rough).unwrap_or(rough)
}

fn multiples(step: f32, within: RangeInclusive<f32>) -> impl Iterator<Item = f32> {
    let first = (within.start() / step).ceil();
    let last = (within.end() / step).floor();
    (first as i32..=last as i32).map(move |count| count as f32 * step)
}
