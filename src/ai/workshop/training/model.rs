//! The network in floating point, and the slope of its error. It computes what `View` does.

use arrayvec::ArrayVec;

use super::lessons::Lesson;
use crate::ai::network::layout::{JUDGES, ROWS, Row, Symmetry, rival};
use crate::ai::network::{
    Inputs, Motive, Network, ONE, POINTS_PER_LOG_ODDS, POINTS_PER_STEP, WIDTH,
};
use crate::engine::{Chart, Choices, Move, Seat};

const HALF: usize = WIDTH / 2;
/// How much a wrong move counts, beside a wrong chance.
const MOVE_WEIGHT: f32 = 0.1;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Reals(pub [f32; WIDTH]);

impl Reals {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    fn add(&mut self, factor: f32, other: &Self) {
        for lane in 0..WIDTH {
            self.0[lane] += factor * other.0[lane];
        }
    }

    /// Sums in a fixed order that suits vectors of any width, so that all agree to the last bit.
    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        let mut partial = [0.0; 16];
        for start in (0..WIDTH).step_by(16) {
            for (lane, sum) in partial.iter_mut().enumerate() {
                *sum += self.0[start + lane] * other.0[start + lane];
            }
        }
        // Left in sight, the last few additions would narrow the vectors of all the rest.
        let partial = std::hint::black_box(partial);
        let eight: [f32; 8] = std::array::from_fn(|lane| partial[lane] + partial[8 + lane]);
        let four: [f32; 4] = std::array::from_fn(|lane| eight[lane] + eight[4 + lane]);
        (four[0] + four[2]) + (four[1] + four[3])
    }
}

pub(super) fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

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
        let seen_by = |seat, row| {
            let row = if is_mirrored {
                self.mirroring.of(row)
            } else {
                row
            };
            (if seat == Seat::Second {
                self.turning.of(row)
            } else {
                row
            })
            .index()
        };
        let inputs: ArrayVec<Row, 256> = Inputs::of(&chart).rows().collect();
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

        let mut pass = Pass {
            rows: &self.rows,
            signals,
            blame: Reals::ZERO,
            slopes,
        };
        let mut errors = Errors {
            chance: pass.judge(&chart, lesson.chance),
            surprise: 0.0,
        };
        if let Some(best) = lesson.best {
            errors.surprise = pass.suggest(&chart.choices(), best, |row| seen_by(mover, row));
        }

        let blame = pass.blame;
        for side in 0..2 {
            let mut slope = Reals::ZERO;
            for lane in 0..HALF {
                let (low, high) = (sums[side].0[lane], sums[side].0[HALF + lane]);
                let blame = blame.0[side * HALF + lane];
                slope.0[lane] = if held(low) == low {
                    blame * held(high)
                } else {
                    0.0
                };
                slope.0[HALF + lane] = if held(high) == high {
                    blame * held(low)
                } else {
                    0.0
                };
            }
            for &row in &inputs {
                slopes[seen_by(sides[side], row)].add(1.0, &slope);
            }
        }
        errors
    }
}

#[inline(always)]
fn held(sum: f32) -> f32 {
    sum.clamp(0.0, 1.0)
}

/// The rows that read one lesson's signals.
struct Pass<'a> {
    rows: &'a [Reals],
    signals: Reals,
    /// The slope of the error for each signal.
    blame: Reals,
    slopes: &'a mut [Reals],
}

impl Pass<'_> {
    #[inline(always)]
    fn read(&self, row: usize) -> f32 {
        self.signals.dot(&self.rows[row])
    }

    /// Notes the slope of the error for what was read from `row`.
    #[inline(always)]
    fn fault(&mut self, row: usize, slope: f32) {
        self.blame.add(slope, &self.rows[row]);
        self.slopes[row].add(slope, &self.signals);
    }

    /// Returns by how much the mover's chance is overrated.
    #[inline(always)]
    fn judge(&mut self, chart: &Chart, true_chance: f32) -> f32 {
        let (survey, position) = (chart.survey(), chart.survey().position());
        let (mover, rival) = (position.turn(), rival(position.turn()));
        let has_walls = |seat| position.walls_left(seat) > 0;
        let lead = f32::from(survey.distance(rival)) - f32::from(survey.distance(mover));
        let mut log_odds = lead * POINTS_PER_STEP as f32 / POINTS_PER_LOG_ODDS as f32;
        let mut heard = ArrayVec::<_, { JUDGES as usize }>::new();
        for (judge, row) in (0..JUDGES).zip(Row::judges(has_walls(mover), has_walls(rival))) {
            let (opinion, sign) = (self.read(row), if judge < JUDGES / 2 { 1.0 } else { -1.0 });
            if opinion > 0.0 {
                log_odds += sign * opinion;
                heard.push((row, sign));
            }
        }
        let excess = chance(log_odds) - true_chance;
        for (row, sign) in heard {
            self.fault(row, sign * excess);
        }
        excess
    }

    /// Returns its surprise at the best move.
    #[inline(always)]
    fn suggest(&mut self, choices: &Choices<'_>, best: Move, seen: impl Fn(Row) -> usize) -> f32 {
        let (mut motives, mut moves) = (Options::new(), Options::new());
        for motive in Motive::all() {
            let mut alike = motive.moves(choices);
            if !alike.is_empty() {
                let is_best = alike.any(|choice| choice == best);
                motives.push((Row::motive(motive).index(), is_best));
                if is_best {
                    let row = |choice| seen(Row::of_move(choice, motive.cuts_rival()));
                    moves.extend(
                        motive
                            .moves(choices)
                            .map(|choice| (row(choice), choice == best)),
                    );
                }
            }
        }
        self.choose(&motives) + self.choose(&moves)
    }

    /// Returns its surprise at the right option.
    #[inline(always)]
    fn choose(&mut self, options: &Options) -> f32 {
        /// A smaller error is not worth the time to correct.
        const NEGLIGIBLE: f32 = 0.001;
        let mut odds = ArrayVec::<f32, 128>::new();
        for &(row, _) in options {
            odds.push(self.read(row).clamp(-40.0, 40.0).exp());
        }
        let (total, mut surprise) = (odds.iter().sum::<f32>(), 0.0);
        for (&(row, is_right), odds) in options.iter().zip(odds) {
            let excess = odds / total - f32::from(is_right);
            if is_right {
                surprise = -(odds / total).ln();
            }
            if excess.abs() > NEGLIGIBLE {
                self.fault(row, MOVE_WEIGHT * excess);
            }
        }
        surprise
    }
}

/// The row of each option, and whether it is the right one.
type Options = ArrayVec<(usize, bool), 128>;
