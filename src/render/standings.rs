//! A tournament's standings, and its podium.

use super::board::crown;
use super::canvas::{Align, Canvas};
use super::geometry::{Point, point};
use super::sprite::{Shape, Sprite};
use super::text::TextLine;
use super::theme::{Paint, Tone};
use super::{Caption, RenderError};
use crate::engine::Seat;
use crate::model::Theme;
use crate::model::tournament::Mark;

const WIDTH: f32 = 780.0;
const MARGIN: f32 = 16.0;
const HEADING_HEIGHT: f32 = 124.0;
const ROW_HEIGHT: f32 = 62.0;
const NAME_LEFT: f32 = 92.0;
const MARKS_RIGHT: f32 = 566.0;
const MARK_PITCH: f32 = 34.0;
/// Of a longer tournament, the latest rounds are shown.
const MAX_MARKS: usize = 7;
const POINTS_CENTRE: f32 = 616.0;
const TIE_BREAK_CENTRE: f32 = 712.0;

const PODIUM_HEIGHT: f32 = 600.0;
const STEP_WIDTH: f32 = 240.0;
const NAME_PITCH: f32 = 42.0;
const MAX_NAMES_ON_A_STEP: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Standings {
    pub title: Caption,
    pub subtitle: Caption,
    pub points_label: Caption,
    pub tie_break_label: Caption,
    pub rows: Vec<StandingsRow>,
    pub theme: Theme,
}

#[derive(Clone, Debug)]
pub(crate) struct StandingsRow {
    pub place: usize,
    pub name: Caption,
    /// One for each round so far.
    pub marks: Vec<Mark>,
    pub points: String,
    pub tie_break: String,
    pub is_withdrawn: bool,
    pub is_reader: bool,
}

pub(crate) fn standings_png(standings: &Standings) -> Result<Vec<u8>, RenderError> {
    let height = HEADING_HEIGHT + ROW_HEIGHT * standings.rows.len() as f32 + MARGIN / 2.0;
    let mut canvas = Canvas::new(point(WIDTH, height), standings.theme);
    let left = MARGIN + 10.0;
    let title = TextLine::fitted(&standings.title.text(), 38.0, WIDTH - 2.0 * left);
    canvas.text(&title, point(left, 44.0), Align::Left, Paint::Text);
    let subtitle = TextLine::fitted(&standings.subtitle.text(), 28.0, MARKS_RIGHT - 2.0 * left);
    canvas.text(&subtitle, point(left, 94.0), Align::Left, Paint::Muted);
    for (label, x) in [
        (&standings.points_label, POINTS_CENTRE),
        (&standings.tie_break_label, TIE_BREAK_CENTRE),
    ] {
        let label = TextLine::fitted(&label.text(), 22.0, 104.0);
        canvas.text(&label, point(x, 96.0), Align::Centre, Paint::Muted);
    }
    for (index, row) in standings.rows.iter().enumerate() {
        let y = HEADING_HEIGHT + ROW_HEIGHT * (index as f32 + 0.5);
        draw_row(&mut canvas, row, y);
    }
    canvas.to_png()
}

fn draw_row(canvas: &mut Canvas, row: &StandingsRow, y: f32) {
    let panel = Sprite::rounded_rect(point(WIDTH - 2.0 * MARGIN, ROW_HEIGHT - 6.0), 12.0);
    canvas.sprite(panel, point(WIDTH / 2.0, y), Paint::Panel);
    if row.is_reader {
        let accent = Paint::Seat(Seat::First, Tone::Main);
        canvas.sprite(panel.outline(3.0), point(WIDTH / 2.0, y), accent);
    }
    let marks = &row.marks[row.marks.len().saturating_sub(MAX_MARKS)..];
    let marks_left = MARKS_RIGHT - MARK_PITCH * marks.len() as f32;
    let ink = if row.is_withdrawn {
        Paint::Dim
    } else {
        Paint::Text
    };
    let name = TextLine::fitted(&row.name.text(), 32.0, marks_left - NAME_LEFT - 10.0);
    canvas.text(&name, point(NAME_LEFT, y), Align::Left, ink);
    let middle = (MARGIN + NAME_LEFT) / 2.0;
    for (text, size, x, paint) in [
        (&row.place.to_string(), 28.0, middle, Paint::Muted),
        (&row.points, 34.0, POINTS_CENTRE, ink),
        (&row.tie_break, 26.0, TIE_BREAK_CENTRE, Paint::Muted),
    ] {
        canvas.text(
            &TextLine::new(text, size),
            point(x, y),
            Align::Centre,
            paint,
        );
    }
    for (index, &mark) in marks.iter().enumerate() {
        let at = point(marks_left + MARK_PITCH * (index as f32 + 0.5), y);
        draw_mark(canvas, mark, at);
    }
}

/// Each has a shape as well as a colour.
fn draw_mark(canvas: &mut Canvas, mark: Mark, at: Point) {
    let disc = Sprite::circle(15.0);
    let bar = Sprite::rounded_rect(point(16.0, 4.0), 1.0);
    let check = Sprite::new(Shape::Check, 9.0);
    let layers: &[_] = match mark {
        Mark::Win => &[(disc, 0.0, Paint::Good), (check, 0.0, Paint::Black)],
        Mark::Bye => &[
            (disc.outline(2.0), 0.0, Paint::Good),
            (check, 0.0, Paint::Good),
        ],
        Mark::Loss => &[(Sprite::new(Shape::Cross, 10.0), 0.0, Paint::Bad)],
        Mark::Draw => &[(bar, -4.0, Paint::Text), (bar, 4.0, Paint::Text)],
        Mark::Playing => &[(disc.outline(3.0), 0.0, Paint::Gold)],
        Mark::Absent => &[(Sprite::circle(3.0), 0.0, Paint::Dim)],
    };
    for &(sprite, down, paint) in layers {
        canvas.sprite(sprite, at + point(0.0, down), paint);
    }
}

/// The first three places. One that is shared leaves the next step empty.
pub(crate) fn podium_png(standings: &Standings) -> Result<Vec<u8>, RenderError> {
    let mut canvas = Canvas::new(point(WIDTH, PODIUM_HEIGHT), standings.theme);
    for (caption, size, y, paint) in [
        (&standings.title, 42.0, 52.0, Paint::Text),
        (&standings.subtitle, 28.0, 102.0, Paint::Muted),
    ] {
        let line = TextLine::fitted(&caption.text(), size, WIDTH - 3.0 * MARGIN);
        canvas.text(&line, point(WIDTH / 2.0, y), Align::Centre, paint);
    }
    for (place, column, height, medal) in [
        (1, 0.0, 250.0, Paint::Gold),
        (2, -1.0, 208.0, Paint::Dim),
        (3, 1.0, 170.0, Paint::Seat(Seat::Second, Tone::Main)),
    ] {
        let x = WIDTH / 2.0 + column * (STEP_WIDTH + 10.0);
        let top = point(x, PODIUM_HEIGHT - MARGIN - height);
        let step = Sprite::rounded_rect(point(STEP_WIDTH, height), 14.0);
        canvas.sprite(step, top + point(0.0, height / 2.0), Paint::Panel);
        let placed = standings.rows.iter().filter(|row| row.place == place);
        let rows: Vec<_> = placed.collect();
        let Some(first) = rows.first() else { continue };
        canvas.sprite(step.outline(4.0), top + point(0.0, height / 2.0), medal);
        canvas.sprite(Sprite::circle(32.0), top + point(0.0, 52.0), medal);
        let points = format!("{} {}", first.points, standings.points_label.text());
        let tie_break = format!("{} {}", standings.tie_break_label.text(), first.tie_break);
        for (text, size, down, paint) in [
            (place.to_string(), 42.0, 52.0, Paint::Black),
            (points, 30.0, 110.0, Paint::Text),
            (tie_break, 24.0, 144.0, Paint::Muted),
        ] {
            let line = TextLine::fitted(&text, size, STEP_WIDTH - 20.0);
            canvas.text(&line, top + point(0.0, down), Align::Centre, paint);
        }
        let above = draw_names(&mut canvas, &rows, top);
        if place == 1 {
            crown(&mut canvas, above - point(0.0, 14.0), 30.0);
        }
    }
    canvas.to_png()
}

/// Stacks names on a step, and gives the place above them.
fn draw_names(canvas: &mut Canvas, rows: &[&StandingsRow], step: Point) -> Point {
    let mut names: Vec<_> = rows.iter().map(|row| row.name.text()).collect();
    if names.len() > MAX_NAMES_ON_A_STEP {
        let left_out = names.split_off(MAX_NAMES_ON_A_STEP - 1);
        names.push(format!("+{}", left_out.len()));
    }
    let mut at = step - point(0.0, 32.0);
    for name in names.iter().rev() {
        canvas.text(
            &TextLine::fitted(name, 36.0, STEP_WIDTH),
            at,
            Align::Centre,
            Paint::Text,
        );
        at.y -= NAME_PITCH;
    }
    at
}
