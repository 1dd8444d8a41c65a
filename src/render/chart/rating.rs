//! A member's rating, game by game.

use super::{BOTTOM, Plot, RIGHT, TITLE_Y, multiples, nice_step};
use crate::engine::Seat;
use crate::model::Theme;
use crate::render::RenderError;
use crate::render::canvas::Align;
use crate::render::geometry::{Point, point};
use crate::render::text::{Caption, TextLine};
use crate::render::theme::{Paint, Tone};

const TOP: f32 = 92.0;
const LINE: Paint = Paint::Seat(Seat::First, Tone::Main);
/// The least range shown, so that a small change looks small.
const MIN_SPAN: f32 = 60.0;
/// Far beyond any real rating, and small enough to keep the axis's arithmetic exact.
const LIMIT: f32 = 99_999.0;
/// Stands in for the axis of a chart with no ratings.
const TYPICAL: f32 = 1500.0;
/// With more games than this, a dot for each would crowd the line.
const MAX_DOTS: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RatingChart {
    pub title: Caption,
    /// The rating before the first game, and after each. Any that is not a finite number is skipped.
    pub ratings: Vec<f32>,
    pub theme: Theme,
}

pub(crate) fn rating_png(chart: &RatingChart) -> Result<Vec<u8>, RenderError> {
    let finite = chart.ratings.iter().filter(|rating| rating.is_finite());
    let ratings: Vec<f32> = finite.map(|rating| rating.clamp(-LIMIT, LIMIT)).collect();
    let lowest = ratings.iter().copied().reduce(f32::min).unwrap_or(TYPICAL);
    let highest = ratings.iter().copied().reduce(f32::max).unwrap_or(TYPICAL);
    let middle = (lowest + highest) / 2.0;
    let span = (highest - lowest).max(MIN_SPAN) * 1.2;
    let y_range = middle - span / 2.0..=middle + span / 2.0;
    let games = ratings.len().saturating_sub(1) as f32;
    let mut plot = Plot::new(chart.theme, TOP, 0.0..=games, y_range.clone());

    let numbered = ratings.iter().enumerate();
    let curve: Vec<Point> = numbered
        .map(|(index, &rating)| plot.at(index as f32, rating))
        .collect();
    let paint = Paint::Seat(Seat::First, Tone::ChartFill);
    plot.canvas.area(&curve, BOTTOM - 1.0, paint);
    for level in multiples(nice_step(span / 6.0), y_range) {
        plot.grid_line(level, &format!("{level:.0}"));
    }
    plot.x_axis();
    plot.canvas.polyline(&curve, 4.0, LINE);
    if curve.len() <= MAX_DOTS {
        for &at in &curve {
            plot.dot(at, 5.0, LINE);
        }
    }

    let mut reserved = 0.0;
    if let (Some(&at), Some(latest)) = (curve.last(), ratings.last()) {
        plot.dot(at, 8.0, Paint::Text);
        let line = TextLine::new(&format!("{latest:.0}"), 42.0);
        plot.canvas
            .text(&line, point(RIGHT, TITLE_Y), Align::Right, LINE);
        reserved = line.width + 28.0;
    }
    plot.title(&chart.title.text(), reserved);
    plot.canvas.to_png()
}
