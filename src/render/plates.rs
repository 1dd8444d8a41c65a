//! Name plates: a player's icon, name, status or clock, steps to go or rating, and walls left.

use std::sync::Arc;

use super::board::{crown, pawn_icon};
use super::canvas::{Align, Canvas};
use super::geometry::{Grid, Point, point};
use super::sprite::{Shape, Sprite};
use super::text::TextLine;
use super::theme::{Paint, Tone};
use super::{Scene, Spotlight};
use crate::engine::Seat;

const HEIGHT: f32 = 66.0;
/// Around each plate.
const MARGIN: f32 = 12.0;
/// Between the things on a plate.
const PADDING: f32 = 14.0;
const STATUS_WIDTH: f32 = 116.0;
const CLOCK_SIZE: f32 = 30.0;
const CLOCK_PILL: Point = point(108.0, 42.0);
const STEPS_WIDTH: f32 = 112.0;
/// On a plate of two rows.
const NARROW_STEPS_WIDTH: f32 = 94.0;
const ICON_RADIUS: f32 = 18.0;
/// From a plate's left edge to its text.
const TEXT_INSET: f32 = 68.0;

/// Draws every seat's plate on a canvas of this `size`.
pub(super) fn draw(canvas: &mut Canvas, size: Point, grid: &Grid, scene: &Scene) {
    for &seat in grid.variant.seats() {
        let (centre, width) = layout(size, grid, seat);
        let mut plate = PlatePainter {
            canvas,
            scene,
            seat,
            centre,
            width,
        };
        plate.panel();
        plate.icon();
        if grid.variant.seats().len() > 2 {
            plate.two_rows();
        } else {
            plate.one_row();
        }
    }
}

/// A plate's centre and width. Four plates go round the corners, each touching its player's home.
pub(super) fn layout(size: Point, grid: &Grid, seat: Seat) -> (Point, f32) {
    let home = grid.heading(seat) * -1.0;
    let (corner, width) = if grid.variant.seats().len() > 2 {
        (home + home.perp(), (size.x - 3.0 * MARGIN) / 2.0)
    } else {
        (home, size.x - 2.0 * MARGIN)
    };
    let reach = (size - point(width, HEIGHT)) * 0.5 - point(MARGIN, MARGIN);
    let centre = size * 0.5 + point(corner.x * reach.x, corner.y * reach.y);
    (centre, width)
}

struct PlatePainter<'a> {
    canvas: &'a mut Canvas,
    scene: &'a Scene,
    seat: Seat,
    centre: Point,
    width: f32,
}

impl PlatePainter<'_> {
    fn panel(&mut self) {
        let panel = Sprite::rounded_rect(point(self.width, HEIGHT), 14.0);
        if let Some(accent) = self.accent() {
            self.canvas.sprite(panel, self.centre, accent);
            self.canvas
                .sprite(panel.outset(-4.0), self.centre, Paint::Panel);
        } else if self.is_out() {
            self.canvas
                .sprite(panel.outline(2.0), self.centre, Paint::Faint);
        } else {
            self.canvas.sprite(panel, self.centre, Paint::Panel);
        }
    }

    fn icon(&mut self) {
        let at = point(self.left() + TEXT_INSET / 2.0 + 2.0, self.centre.y);
        if self.is_out() {
            let hollow = Sprite::new(Shape::Pawn(self.seat), ICON_RADIUS).outline(3.0);
            self.canvas
                .sprite(hollow, at, Paint::Seat(self.seat, Tone::Dark));
        } else if self.is_winner() {
            let centre = at + point(0.0, 8.0);
            pawn_icon(self.canvas, self.seat, centre, ICON_RADIUS - 2.0);
            crown(self.canvas, at - point(0.0, 13.0), ICON_RADIUS - 4.0);
        } else {
            pawn_icon(self.canvas, self.seat, at, ICON_RADIUS);
        }
    }

    fn one_row(&mut self) {
        let y = self.centre.y;
        let wall_count = point(self.right() - PADDING - 20.0, y);
        self.wall_count(wall_count, 32.0);
        let pips_left = wall_count.x - 28.0 - self.pips_width();
        self.wall_pips(point(pips_left, y), 30.0);
        let mut end = pips_left - PADDING;
        if let Some(line) = self.detail(27.0, STEPS_WIDTH) {
            self.canvas
                .text(&line, point(end - 4.0, y), Align::Right, Paint::Text);
            end -= STEPS_WIDTH + PADDING;
        }
        self.status(point(end, y), 23.0);
        // The status's place is kept free, so that a long name does not change with the turn.
        self.name(y, 30.0, end - STATUS_WIDTH - 2.0 * PADDING);
    }

    fn two_rows(&mut self) {
        let upper = self.centre.y - 14.0;
        let lower = self.centre.y + 15.0;
        let mut left = self.left() + TEXT_INSET;
        if let Some(line) = self.detail(23.0, NARROW_STEPS_WIDTH) {
            self.canvas
                .text(&line, point(left, lower), Align::Left, Paint::Text);
            left += NARROW_STEPS_WIDTH + 6.0;
        }
        self.wall_pips(point(left + 2.0, lower), 18.0);
        self.wall_count(point(left + self.pips_width() + 10.0, lower), 23.0);
        let end = point(self.right() - PADDING, self.centre.y);
        let name_right = self.status(end, 20.0);
        self.name(upper, 26.0, name_right);
    }

    fn detail(&self, size: f32, max_width: f32) -> Option<Arc<TextLine>> {
        let plate = self.scene.plates.get(self.seat.index())?;
        let detail = plate.steps.as_ref().or(plate.rating.as_ref())?;
        Some(TextLine::fitted(&detail.text(), size, max_width))
    }

    fn name(&mut self, y: f32, size: f32, right: f32) {
        let Some(plate) = self.scene.plates.get(self.seat.index()) else {
            return;
        };
        let left = self.left() + TEXT_INSET;
        let line = TextLine::fitted(&plate.name.text(), size, right - left);
        self.canvas
            .text(&line, point(left, y), Align::Left, self.text_paint());
    }

    /// Draws the clock or the status in a pill that ends at `end`. Returns where the free space
    /// left of it ends.
    fn status(&mut self, end: Point, size: f32) -> f32 {
        let Some(plate) = self.scene.plates.get(self.seat.index()) else {
            return end.x;
        };
        let (line, pill) = match (&plate.clock, &plate.status) {
            // Of one size, so that no more than its digits are painted anew.
            (Some(clock), _) => (
                TextLine::fitted(&clock.text(), CLOCK_SIZE, CLOCK_PILL.x - PADDING),
                CLOCK_PILL,
            ),
            (None, Some(status)) => {
                let line = TextLine::fitted(&status.text(), size, STATUS_WIDTH);
                let pill = point(line.width + size * 1.1, size * 1.55);
                (line, pill)
            }
            (None, None) => return end.x,
        };
        let centre = end - point(pill.x / 2.0, 0.0);
        let (fill, paint) = self
            .accent()
            .map_or((Paint::Faint, Paint::Text), |lit| (lit, Paint::Black));
        self.canvas
            .sprite(Sprite::rounded_rect(pill, pill.y / 2.0), centre, fill);
        self.canvas.text(&line, centre, Align::Centre, paint);
        end.x - pill.x - PADDING / 2.0
    }

    fn wall_count(&mut self, centre: Point, size: f32) {
        let line = TextLine::new(&self.scene.position.walls_left(self.seat).to_string(), size);
        self.canvas
            .text(&line, centre, Align::Centre, self.text_paint());
    }

    /// A little wall for each that the player began with, faint once it is used.
    fn wall_pips(&mut self, start: Point, height: f32) {
        let (width, pitch) = self.pip_width_and_pitch();
        let pip = Sprite::rounded_rect(point(width, height), 2.0).mask();
        let left = self.scene.position.walls_left(self.seat);
        let unused = if self.is_out() {
            Paint::Dim
        } else {
            Paint::Wall
        };
        for index in 0..self.scene.position.variant().walls_each() {
            let at = start + point(width / 2.0 + pitch * f32::from(index), 0.0);
            let paint = if index < left { unused } else { Paint::Faint };
            self.canvas.fill_mask(Arc::clone(&pip), at, paint);
        }
    }

    fn pip_width_and_pitch(&self) -> (f32, f32) {
        let crowded = self.scene.position.variant().walls_each() > 10;
        if crowded { (4.0, 8.0) } else { (6.0, 12.0) }
    }

    fn pips_width(&self) -> f32 {
        self.pip_width_and_pitch().1 * f32::from(self.scene.position.variant().walls_each())
    }

    /// The colour that the plate is lit in, if it is lit.
    fn accent(&self) -> Option<Paint> {
        if self.is_winner() {
            return Some(Paint::Gold);
        }
        let to_move =
            self.scene.spotlight == Spotlight::Mover && self.scene.position.turn() == self.seat;
        to_move.then_some(Paint::Seat(self.seat, Tone::Main))
    }

    fn text_paint(&self) -> Paint {
        if self.is_out() {
            Paint::Dim
        } else {
            Paint::Text
        }
    }

    fn is_winner(&self) -> bool {
        self.scene.spotlight == Spotlight::Winner(self.seat)
    }

    fn is_out(&self) -> bool {
        self.scene.position.pawn(self.seat).is_none()
    }

    fn left(&self) -> f32 {
        self.centre.x - self.width / 2.0
    }

    fn right(&self) -> f32 {
        self.centre.x + self.width / 2.0
    }
}
