//! The network in floating point, and the slope of its error. It computes what `View` does.

use arrayvec::ArrayVec;

use super::lessons::Lesson;
use super::readout::Readout;
use super::reals::Reals;
use crate::ai::network::layout::{ROWS, Row, Symmetry};
use crate::ai::network::{Inputs, Network, ONE, WIDTH, rival};
use crate::engine::{Chart, Seat};

const HALF: usize = WIDTH / 2;

/// How wrong a model is about a lesson. Only tests read it: training needs just the slopes.
#[cfg_attr(not(test), expect(dead_code))]
pub(super) struct Errors {
    /// By how much it overrates the mover's chance.
    pub chance: f32,
    /// The negative logarithm of how likely it thinks the best move.
    pub surprise: f32,
}

pub(super) struct Model {
    pub rows: Vec<Reals>,
    turning: Symmetry,
    mirroring: Symmetry,
}

impl Model {
    /// The weights lean above zero, as a sum below it learns nothing.
    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let mut row = || Reals(std::array::from_fn(|_| 0.1 * rng.f32() - 0.04));
        Self::of_rows((0..ROWS).map(|_| row()).collect())
    }

    pub fn of(network: &Network) -> Self {
        let real = |weight| f32::from(weight) / f32::from(ONE);
        Self::of_rows(
            network
                .rows()
                .iter()
                .map(|row| Reals(row.0.map(real)))
                .collect(),
        )
    }

    fn of_rows(rows: Vec<Reals>) -> Self {
        Self {
            rows,
            turning: Symmetry::turning(),
            mirroring: Symmetry::mirroring(),
        }
    }

    /// As [`Network::read`] takes them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.iter().flat_map(|row| row.0);
        let whole = weights.map(|weight| (weight * f32::from(ONE)).round() as i16);
        whole.flat_map(i16::to_le_bytes).collect()
    }

    /// Adds the slope of a lesson's errors, for each weight, to `slopes`.
    #[inline(always)]
    pub fn study(&self, lesson: &Lesson, is_mirrored: bool, slopes: &mut [Reals]) -> Errors {
        let chart = Chart::new(lesson.position);
        let mover = lesson.position.turn();
        let seen_by = |seat, row| self.seen_by(seat, is_mirrored, row);
        let inputs: ArrayVec<Row, { Inputs::MOST }> = Inputs::of(&chart).rows().collect();
        let sides = [mover, rival(mover)];

        let mut sums = [Reals::ZERO; 2];
        let mut signals = Reals::ZERO;
        for side in 0..2 {
            let mut sum = Reals::ZERO;
            for &row in &inputs {
                sum.add(1.0, &self.rows[seen_by(sides[side], row)]);
            }
            for lane in 0..HALF {
                signals.0[side * HALF + lane] = held(sum.0[lane]) * held(sum.0[HALF + lane]);
            }
            sums[side] = sum;
        }

        let mut readout = Readout {
            rows: &self.rows,
            signals,
            blame: Reals::ZERO,
            slopes,
        };
        let mut errors = Errors {
            chance: readout.judge(&chart, lesson.chance),
            surprise: 0.0,
        };
        if let Some(best) = lesson.best {
            errors.surprise = readout.suggest(&chart.choices(), best, |row| seen_by(mover, row));
        }

        let blame = readout.blame;
        for side in 0..2 {
            let mut slope = Reals::ZERO;
            for lane in 0..HALF {
                let (low, high) = (sums[side].0[lane], sums[side].0[HALF + lane]);
                let blame = blame.0[side * HALF + lane];
                slope.0[lane] = through_hold(low, blame * held(high));
                slope.0[HALF + lane] = through_hold(high, blame * held(low));
            }
            for &row in &inputs {
                slopes[seen_by(sides[side], row)].add(1.0, &slope);
            }
        }
        errors
    }

    #[inline(always)]
    fn seen_by(&self, seat: Seat, is_mirrored: bool, mut row: Row) -> usize {
        if is_mirrored {
            row = self.mirroring.of(row);
        }
        if seat == Seat::Second {
            row = self.turning.of(row);
        }
        row.index()
    }
}

#[inline(always)]
fn held(sum: f32) -> f32 {
    sum.clamp(0.0, 1.0)
}

/// A sum that is being held has no slope.
#[inline(always)]
fn through_hold(sum: f32, slope: f32) -> f32 {
    if held(sum) == sum { slope } else { 0.0 }
}
