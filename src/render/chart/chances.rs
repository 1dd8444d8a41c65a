//! Each player's winning chances through a game.

use super::{BOTTOM, LEFT, MARGIN, Plot, RIGHT, SIZE};
use crate::engine::Seat;
use crate::model::Theme;
use crate::render::RenderError;
use crate::render::board::pawn_icon;
use crate::render::canvas::Align;
use crate::render::geometry::{Point, point};
use crate::render::sprite::{Shape, Sprite};
use crate::render::text::{Caption, TextLine};
use crate::render::theme::{Paint, Tone};

const LEGEND_Y: f32 = 90.0;
const TOP: f32 = 130.0;
const BADGE_RADIUS: f32 = 17.0;
const MAX_BADGES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChancesChart {
    pub title: Caption,
    /// By seat index. More than two make it a chart of lines rather than a split area.
    pub names: Vec<Caption>,
    /// From 0 to 1 by seat index, at the start and after each action. NaN repeats the value before.
    pub chances: Vec<[f32; 4]>,
    /// For each of `chances`, how many moves have been made.
    pub moves: Vec<usize>,
    /// Indexes into `chances` of the turning points, and whose they are. They are numbered from 1.
    pub marks: Vec<(usize, Seat)>,
    pub theme: Theme,
}

pub(crate) fn chances_png(chart: &ChancesChart) -> Result<Vec<u8>, RenderError> {
    let seats = &Seat::ALL[..chart.names.len().clamp(2, Seat::ALL.len())];
    let moves = chart.moves.last().copied().unwrap_or_default() as f32;
    let mut plot = Plot::new(chart.theme, TOP, 0.0..=moves, 0.0..=1.0);
    plot.title(&chart.title.text(), 0.0);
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
    plot.x_axis();
    turning_points(&mut plot, shown, &chart.marks);
    plot.canvas.to_png()
}

fn curve(plot: &Plot, chart: &ChancesChart, seat: Seat, players: usize) -> Vec<Point> {
    let mut chance = 1.0 / players as f32;
    let place = |(&moves, chances): (&usize, &[f32; 4])| {
        if !chances[seat.index()].is_nan() {
            chance = chances[seat.index()].clamp(0.0, 1.0);
        }
        plot.at(moves as f32, chance)
    };
    let curve: Vec<Point> = chart.moves.iter().zip(&chart.chances).map(place).collect();
    match curve[..] {
        [only] => vec![point(LEFT, only.y), point(RIGHT, only.y)],
        _ => curve,
    }
}

fn legend(plot: &mut Plot, names: &[Caption]) {
    const ICON_WIDTH: f32 = 32.0;
    const GAP: f32 = 22.0;
    const NAME_SIZE: f32 = 24.0;
    let total = SIZE.x - 2.0 * MARGIN + GAP - names.len() as f32 * (ICON_WIDTH + GAP);
    // Long names share the room that short ones leave.
    let widths = names
        .iter()
        .map(|name| TextLine::new(&name.text(), NAME_SIZE).width);
    let (short, long): (Vec<f32>, Vec<f32>) =
        widths.partition(|&width| width <= total / names.len() as f32);
    let max_width = match long.len() {
        0 => total,
        count => (total - short.iter().sum::<f32>()) / count as f32,
    };
    let mut x = MARGIN;
    for (seat, name) in Seat::ALL.into_iter().zip(names) {
        pawn_icon(&mut plot.canvas, seat, point(x + 12.0, LEGEND_Y), 12.0);
        let line = TextLine::fitted(&name.text(), NAME_SIZE, max_width);
        let label_at = point(x + ICON_WIDTH, LEGEND_Y);
        plot.canvas.text(&line, label_at, Align::Left, Paint::Text);
        x += ICON_WIDTH + line.width + GAP;
    }
}

/// The first player's share lies below the curve and the second's above, as their homes do.
fn split_area(plot: &mut Plot, curve: &[Point]) {
    plot.canvas
        .area(curve, TOP, Paint::Seat(Seat::Second, Tone::TrailTile));
    let paint = Paint::Seat(Seat::First, Tone::TrailTile);
    plot.canvas.area(curve, BOTTOM - 1.0, paint);
    grid_lines(plot);
    for (seat, y) in [(Seat::First, BOTTOM - 26.0), (Seat::Second, TOP + 26.0)] {
        pawn_icon(&mut plot.canvas, seat, point(LEFT + 26.0, y), 13.0);
    }
    plot.canvas.polyline(curve, 4.0, Paint::Text);
}

/// Markers along each line tell them apart without colour.
fn lines(plot: &mut Plot, curves: &[Vec<Point>]) {
    const MARKERS_PER_LINE: usize = 4;
    grid_lines(plot);
    for (seat, curve) in Seat::ALL.into_iter().zip(curves) {
        plot.canvas
            .polyline(curve, 4.0, Paint::Seat(seat, Tone::Main));
    }
    let slots = MARKERS_PER_LINE * curves.len();
    for (slot, (seat, curve)) in (1..=slots).zip(Seat::ALL.into_iter().zip(curves).cycle()) {
        if let Some(&at) = curve.get(curve.len() * slot / (slots + 1)) {
            let marker = Sprite::new(Shape::Pawn(seat), 9.0);
            plot.canvas.sprite(marker.outset(2.0), at, Paint::Panel);
            plot.canvas
                .sprite(marker, at, Paint::Seat(seat, Tone::Main));
        }
    }
}

fn grid_lines(plot: &mut Plot) {
    for percent in [0u8, 25, 50, 75, 100] {
        plot.grid_line(f32::from(percent) / 100.0, &format!("{percent}%"));
    }
}

/// Numbered badges, each on a leader line from its player's curve, or from the only one.
fn turning_points(plot: &mut Plot, curves: &[Vec<Point>], marks: &[(usize, Seat)]) {
    let mut badges: Vec<(usize, Point)> = Vec::new();
    for (number, &(index, seat)) in (1..=MAX_BADGES).zip(marks) {
        let curve = curves.get(seat.index()).or(curves.first());
        let Some(&at) = curve.and_then(|curve| curve.get(index)) else {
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
        plot.canvas.polyline(&[at, place], 3.0, Paint::Gold);
        plot.dot(at, 5.0, Paint::Gold);
        badges.push((number, place));
    }
    for (number, place) in badges {
        plot.dot(place, BADGE_RADIUS, Paint::Gold);
        let line = TextLine::new(&number.to_string(), 24.0);
        plot.canvas.text(&line, place, Align::Centre, Paint::Black);
    }
}
