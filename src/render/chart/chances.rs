//! Each player's winning chances through a game.

use super::{BOTTOM, LEFT, MARGIN, Plot, RIGHT, SIZE};
use crate::engine::Seat;
use crate::render::canvas::Align;
use crate::render::geometry::{Point, point};
use crate::render::pieces::token;
use crate::render::sprite::{Figure, Sprite};
use crate::render::text::Line;
use crate::render::theme::{Ink, Tone};
use crate::render::{PlateName, RenderError, Theme};

const LEGEND_Y: f32 = 90.0;
const TOP: f32 = 130.0;
const BADGE_RADIUS: f32 = 17.0;
const MOST_BADGES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChancesChart {
    pub title: String,
    /// By seat index. More than two make it a chart of lines rather than a split area.
    pub names: Vec<PlateName>,
    /// From 0 to 1 by seat index, at the start and after each action. NaN repeats the value before.
    pub chances: Vec<[f32; 4]>,
    /// Indexes into `chances` of the turning points, which are numbered from 1 in this order.
    pub marks: Vec<usize>,
    pub theme: Theme,
}

pub(crate) fn chances_png(chart: &ChancesChart) -> Result<Vec<u8>, RenderError> {
    let seats = &Seat::ALL[..chart.names.len().clamp(2, Seat::ALL.len())];
    let rounds = chart.chances.len().saturating_sub(1) as f32 / seats.len() as f32;
    let mut plot = Plot::new(chart.theme, TOP, 0.0..=rounds, 0.0..=1.0);
    plot.title(&chart.title, 0.0);
    legend(
        &mut plot,
        &chart.names[..chart.names.len().min(seats.len())],
    );
    let curve_of = |&seat| curve(&plot, chart, seat, seats.len());
    let curves: Vec<Vec<Point>> = seats.iter().map(curve_of).collect();
    let shown = if let [first, _] = curves.as_slice() {
        split_area(&mut plot, first);
        &curves[..1]
    } else {
        lines(&mut plot, &curves);
        &curves[..]
    };
    plot.count_along();
    turning_points(&mut plot, shown, &chart.marks);
    plot.canvas.to_png()
}

fn curve(plot: &Plot, chart: &ChancesChart, seat: Seat, players: usize) -> Vec<Point> {
    let mut chance = 1.0 / players as f32;
    let place = |(action, chances): (usize, &[f32; 4])| {
        if !chances[seat.index()].is_nan() {
            chance = chances[seat.index()].clamp(0.0, 1.0);
        }
        plot.at(action as f32 / players as f32, chance)
    };
    let curve: Vec<Point> = chart.chances.iter().enumerate().map(place).collect();
    match curve[..] {
        [only] => vec![point(LEFT, only.y), point(RIGHT, only.y)],
        _ => curve,
    }
}

fn legend(plot: &mut Plot, names: &[PlateName]) {
    const MARK_WIDTH: f32 = 32.0;
    const GAP: f32 = 22.0;
    const NAME_SIZE: f32 = 24.0;
    let total = SIZE.x - 2.0 * MARGIN + GAP - names.len() as f32 * (MARK_WIDTH + GAP);
    // Long names share the room that short ones leave.
    let widths = names
        .iter()
        .map(|name| Line::new(name.as_str(), NAME_SIZE).width);
    let (short, long): (Vec<f32>, Vec<f32>) =
        widths.partition(|&width| width <= total / names.len() as f32);
    let room = match long.len() {
        0 => total,
        count => (total - short.iter().sum::<f32>()) / count as f32,
    };
    let mut x = MARGIN;
    for (seat, name) in Seat::ALL.into_iter().zip(names) {
        token(&mut plot.canvas, seat, point(x + 12.0, LEGEND_Y), 12.0);
        let line = Line::fitted(name.as_str(), NAME_SIZE, room);
        plot.canvas.text(
            &line,
            point(x + MARK_WIDTH, LEGEND_Y),
            Align::Left,
            Ink::Text,
        );
        x += MARK_WIDTH + line.width + GAP;
    }
}

/// The first player's share lies below the curve and the second's above, as their homes do.
fn split_area(plot: &mut Plot, curve: &[Point]) {
    plot.canvas
        .area(curve, TOP, Ink::Seat(Seat::Second, Tone::TrailTile));
    plot.canvas
        .area(curve, BOTTOM - 1.0, Ink::Seat(Seat::First, Tone::TrailTile));
    levels(plot);
    for (seat, y) in [(Seat::First, BOTTOM - 26.0), (Seat::Second, TOP + 26.0)] {
        token(&mut plot.canvas, seat, point(LEFT + 26.0, y), 13.0);
    }
    plot.canvas.line(curve, 4.0, Ink::Text);
}

/// Marks along each line tell them apart without colour.
fn lines(plot: &mut Plot, curves: &[Vec<Point>]) {
    const MARKS_A_LINE: usize = 4;
    levels(plot);
    for (seat, curve) in Seat::ALL.into_iter().zip(curves) {
        plot.canvas.line(curve, 4.0, Ink::Seat(seat, Tone::Main));
    }
    let slots = MARKS_A_LINE * curves.len();
    for (slot, (seat, curve)) in (1..=slots).zip(Seat::ALL.into_iter().zip(curves).cycle()) {
        if let Some(&at) = curve.get(curve.len() * slot / (slots + 1)) {
            let mark = Sprite::new(Figure::Mark(seat), 9.0);
            plot.canvas.sprite(mark.grown(2.0), at, Ink::Panel);
            plot.canvas.sprite(mark, at, Ink::Seat(seat, Tone::Main));
        }
    }
}

fn levels(plot: &mut Plot) {
    for percent in [0u8, 25, 50, 75, 100] {
        plot.level(f32::from(percent) / 100.0, &format!("{percent}%"));
    }
}

/// Numbered badges, each on a stalk from the curve that moved most.
fn turning_points(plot: &mut Plot, curves: &[Vec<Point>], marks: &[usize]) {
    let mut badges: Vec<(usize, Point)> = Vec::new();
    for (number, &index) in (1..=MOST_BADGES).zip(marks) {
        let Some(at) = sharpest_turn(curves, index) else {
            continue;
        };
        let inward = if at.y > (TOP + BOTTOM) / 2.0 {
            -1.0
        } else {
            1.0
        };
        let places = [1.0, -1.0, 2.0, -2.0, 3.0, 4.0, 5.0]
            .map(|steps| at + point(0.0, inward * steps * 42.0));
        let is_free = |place: &Point| {
            let apart =
                |&(_, other): &(usize, Point)| (other - *place).length() > 2.3 * BADGE_RADIUS;
            (TOP..BOTTOM).contains(&place.y) && badges.iter().all(apart)
        };
        let place = places.into_iter().find(is_free).unwrap_or(places[0]);
        plot.canvas.line(&[at, place], 3.0, Ink::Gold);
        plot.dot(at, 5.0, Ink::Gold);
        badges.push((number, place));
    }
    for (number, place) in badges {
        plot.dot(place, BADGE_RADIUS, Ink::Gold);
        let line = Line::new(&number.to_string(), 24.0);
        plot.canvas.text(&line, place, Align::Centre, Ink::Black);
    }
}

fn sharpest_turn(curves: &[Vec<Point>], index: usize) -> Option<Point> {
    let turns = curves.iter().filter_map(|curve| {
        let (before, at) = (curve.get(index.saturating_sub(1))?, curve.get(index)?);
        Some(((at.y - before.y).abs(), *at))
    });
    turns.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at)
}
