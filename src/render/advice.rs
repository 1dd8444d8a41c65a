//! What is laid over a position: previews, good and bad moves, and paths.

use super::Ghost;
use super::board::Board;
use super::geometry::{Point, point};
use super::sprite::{Figure, Sprite};
use super::theme::{Ink, Tone};
use crate::engine::{Move, Position, Seat, Square, Wall};

/// Each verdict has a sign as well as a colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Good,
    Bad,
}

impl Verdict {
    fn ink(self) -> Ink {
        match self {
            Self::Good => Ink::Good,
            Self::Bad => Ink::Bad,
        }
    }

    fn sign(self) -> Figure {
        match self {
            Self::Good => Figure::Tick,
            Self::Bad => Figure::Cross,
        }
    }
}

impl Board<'_> {
    pub fn ghost(&mut self, Ghost { wall, legal }: Ghost) {
        let verdict = if legal { Verdict::Good } else { Verdict::Bad };
        if self.grid.contains(wall.square) {
            self.highlight(wall.square, verdict.ink());
            self.judged_wall(wall, verdict);
        }
    }

    /// A move that the seat to move might make.
    pub fn judged_move(&mut self, position: &Position, candidate: Move, verdict: Verdict) {
        match (candidate, position.pawn(position.turn())) {
            (Move::Wall(wall), _) if self.grid.contains(wall.square) => {
                self.judged_wall(wall, verdict);
            }
            (Move::Pawn(to), Some(from)) if self.grid.contains(to) && to != from => {
                self.judged_step(from, to, verdict);
            }
            _ => {}
        }
    }

    /// Each path keeps to a lane of its own, so that none hides another.
    pub fn paths(&mut self, position: &Position, paths: &[(Seat, Vec<Square>)]) {
        let paths = &paths[..paths.len().min(Seat::ALL.len())];
        let width = 2.0 * (self.grid.tile * 0.05).round();
        // Lanes side by side on a diagonal would merge along diagonal steps.
        let diagonal = self.grid.variant.has_diagonal_steps();
        let spacing = point(if diagonal { 3.6 } else { 1.7 }, 1.7) * width;
        for (lane, (seat, squares)) in paths.iter().enumerate() {
            let shift = spacing * (lane as f32 - (paths.len() - 1) as f32 / 2.0);
            let mut corners: Vec<Point> = (position.pawn(*seat).iter().chain(squares))
                .filter(|&&square| self.grid.contains(square))
                .map(|&square| (self.grid.square(square) + shift).rounded())
                .collect();
            corners.dedup();
            self.arrow(&corners, width, Ink::Seat(*seat, Tone::Main));
        }
    }

    /// An outlined arrow along `corners`, with its head on the last.
    pub fn arrow(&mut self, corners: &[Point], width: f32, ink: Ink) {
        let &[.., before, end] = corners else { return };
        let ahead = (end - before).unit() * (width * 0.8 + 4.0);
        let base = end - ahead * 0.5;
        let head = [end + ahead, base + ahead.turned(), base - ahead.turned()];
        for (growth, ink) in [(2.0, Ink::Frame), (0.0, ink)] {
            self.canvas.line(corners, width + 2.0 * growth, ink);
            self.canvas.polygon(&head, 1.5 + growth, ink);
        }
    }

    fn judged_step(&mut self, from: Square, to: Square, verdict: Verdict) {
        let (start, end) = (self.grid.square(from), self.grid.square(to));
        let (ahead, tile) = ((end - start).unit(), self.grid.tile);
        let ring = self.tile_sprite().outline(3.0);
        self.canvas.sprite(ring, end, verdict.ink());
        let tail = start + ahead * self.pawn_radius();
        self.arrow(&[tail, end], tile * 0.2, verdict.ink());
        let corner = self.grid.naming_corner() * (tile * 0.44);
        self.badge(end + corner, verdict);
    }

    fn judged_wall(&mut self, wall: Wall, verdict: Verdict) {
        let (body, centre) = (self.wall_sprite(wall), self.grid.wall_centre(wall));
        let glow = body
            .grown(self.grid.gap * 0.6)
            .haze(self.grid.gap * 1.4, 60);
        self.canvas.sprite(glow, centre, verdict.ink());
        self.canvas.sprite(body.grown(3.0), centre, Ink::White);
        self.canvas.sprite(body, centre, verdict.ink());
        if verdict == Verdict::Bad {
            self.canvas
                .sprite(body.striped(self.grid.gap / 2.0), centre, Ink::Black);
        }
        self.badge(centre, verdict);
    }

    pub fn badge(&mut self, centre: Point, verdict: Verdict) {
        let radius = self.grid.gap + 1.0;
        let (disc, sign) = (
            Sprite::disc(radius),
            Sprite::new(verdict.sign(), radius * 0.6),
        );
        self.canvas.sprite(disc.grown(3.0), centre, Ink::White);
        self.canvas.sprite(disc, centre, verdict.ink());
        self.canvas.sprite(sign, centre, Ink::Black);
    }
}
