//! A server's games, day by day.

use super::{BOTTOM, LABEL_SIZE, LEFT, Plot, RIGHT, multiples, nice_step};
use crate::engine::Seat;
use crate::model::Theme;
use crate::render::RenderError;
use crate::render::canvas::Align;
use crate::render::geometry::point;
use crate::render::sprite::Sprite;
use crate::render::text::{Caption, TextLine};
use crate::render::theme::{Paint, Tone};

const TOP: f32 = 92.0;
/// Of the room that a day has.
const BAR_WIDTH: f32 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UsageChart {
    pub title: Caption,
    /// For the two ends of the axis.
    pub first_day: Caption,
    pub last_day: Caption,
    pub games: Vec<usize>,
    pub theme: Theme,
}

pub(crate) fn usage_png(chart: &UsageChart) -> Result<Vec<u8>, RenderError> {
    let days = chart.games.len() as f32;
    let most = chart.games.iter().copied().max().unwrap_or(0).max(4) as f32;
    let y_range = 0.0..=most * 1.1;
    let mut plot = Plot::new(chart.theme, TOP, 0.0..=days, y_range.clone());
    for level in multiples(nice_step(most / 4.0), y_range) {
        plot.grid_line(level, &format!("{level:.0}"));
    }
    let width = ((RIGHT - LEFT) / days * BAR_WIDTH).round();
    for (day, &games) in chart
        .games
        .iter()
        .enumerate()
        .filter(|(_, games)| **games > 0)
    {
        let top = plot.at(day as f32 + 0.5, games as f32);
        let height = (BOTTOM - top.y).round().max(2.0);
        let bar = Sprite::rounded_rect(point(width, height), 0.0);
        let centre = point(top.x, BOTTOM - height / 2.0);
        plot.canvas
            .sprite(bar, centre, Paint::Seat(Seat::First, Tone::Main));
    }
    for (label, x, align) in [
        (&chart.first_day, LEFT, Align::Left),
        (&chart.last_day, RIGHT, Align::Right),
    ] {
        let line = TextLine::fitted(&label.text(), LABEL_SIZE, (RIGHT - LEFT) / 2.0);
        plot.canvas
            .text(&line, point(x, BOTTOM + 26.0), align, Paint::Muted);
    }
    plot.title(&chart.title.text(), 0.0);
    plot.canvas.to_png()
}
