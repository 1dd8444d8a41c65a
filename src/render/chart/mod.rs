//! Line charts, and the frame and axes that they share.

mod chances;
mod rating;

use std::ops::RangeInclusive;

pub(crate) use chances::{ChancesChart, chances_png};
pub(crate) use rating::{RatingChart, rating_png};

use super::Theme;
use super::canvas::{Align, Canvas};
use super::geometry::{Point, point};
use super::sprite::Sprite;
use super::text::Line;
use super::theme::Ink;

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
    across: RangeInclusive<f32>,
    upward: RangeInclusive<f32>,
}

impl Plot {
    fn new(
        theme: Theme,
        top: f32,
        across: RangeInclusive<f32>,
        upward: RangeInclusive<f32>,
    ) -> Self {
        let mut canvas = Canvas::new(SIZE, theme);
        let (low, high) = (point(LEFT, top), point(RIGHT, BOTTOM));
        canvas.sprite(
            Sprite::rounded(high - low, 0.0),
            (low + high) * 0.5,
            Ink::Panel,
        );
        Self {
            canvas,
            top,
            across,
            upward,
        }
    }

    /// A lone value on an axis goes in its middle.
    fn at(&self, x: f32, y: f32) -> Point {
        let share = |value: f32, range: &RangeInclusive<f32>| match range.end() - range.start() {
            span if span > 0.0 => (value - range.start()) / span,
            _ => 0.5,
        };
        point(
            LEFT + (RIGHT - LEFT) * share(x, &self.across),
            BOTTOM - (BOTTOM - self.top) * share(y, &self.upward),
        )
    }

    /// The title, kept clear of `reserved` pixels on the right.
    fn title(&mut self, title: &str, reserved: f32) {
        let line = Line::fitted(title, TITLE_SIZE, SIZE.x - 2.0 * MARGIN - reserved);
        self.canvas
            .text(&line, point(MARGIN, TITLE_Y), Align::Left, Ink::Text);
    }

    /// A labelled grid line, which lets what is under it show through.
    fn level(&mut self, value: f32, label: &str) {
        let y = self.at(0.0, value).y;
        let rule = Sprite::rounded(point(RIGHT - LEFT, 2.0), 0.0).haze(1.0, 27);
        self.canvas
            .sprite(rule, point((LEFT + RIGHT) / 2.0, y), Ink::Muted);
        let line = Line::fitted(label, LABEL_SIZE, LEFT - 20.0);
        self.canvas
            .text(&line, point(LEFT - 12.0, y), Align::Right, Ink::Muted);
    }

    /// Round numbers along the bottom.
    fn count_along(&mut self) {
        let (first, last) = (*self.across.start(), *self.across.end());
        let step = round_step((last - first) / 8.0);
        for value in multiples(step, first.max(1.0)..=last) {
            let at = point(self.at(value, 0.0).x, BOTTOM);
            self.canvas.sprite(
                Sprite::rounded(point(2.0, 6.0), 0.0),
                at + point(0.0, 4.0),
                Ink::Muted,
            );
            let line = Line::new(&format!("{value:.0}"), LABEL_SIZE);
            self.canvas
                .text(&line, at + point(0.0, 26.0), Align::Centre, Ink::Muted);
        }
    }

    fn dot(&mut self, at: Point, radius: f32, ink: Ink) {
        self.canvas
            .sprite(Sprite::disc(radius + 3.0), at, Ink::Frame);
        self.canvas.sprite(Sprite::disc(radius), at, ink);
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `rough`.
fn round_step(rough: f32) -> f32 {
    let mut steps = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f32.powi(power)));
    steps.find(|&step| step >= rough).unwrap_or(rough)
}

fn multiples(step: f32, within: RangeInclusive<f32>) -> impl Iterator<Item = f32> {
    let (first, last) = (
        (within.start() / step).ceil(),
        (within.end() / step).floor(),
    );
    (first as i32..=last as i32).map(move |count| count as f32 * step)
}
