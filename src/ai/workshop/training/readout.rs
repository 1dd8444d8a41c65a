//! The model's last layer: the score and the ranking, and the slopes of their errors.

use arrayvec::ArrayVec;

use super::reals::Reals;
use crate::ai::chances::chance;
use crate::ai::network::judges::{judges, points_for_lead};
use crate::ai::network::layout::{JUDGES, Row};
use crate::ai::network::{Motive, POINTS_PER_LOG_ODDS};
use crate::engine::{Chart, Choices, Move};

/// How much a wrong move counts, beside a wrong chance.
const MOVE_WEIGHT: f32 = 0.1;
/// Keeps odds finite.
const LARGEST_LOG_ODDS: f32 = 40.0;
/// No motive has more moves than there are walls.
const MOST_OPTIONS: usize = 128;

/// The rows that read one lesson's signals.
pub(super) struct Readout<'a> {
    pub rows: &'a [Reals],
    pub signals: Reals,
    /// The slope of the error for each signal.
    pub blame: Reals,
    pub slopes: &'a mut [Reals],
}

impl Readout<'_> {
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
    pub fn judge(&mut self, chart: &Chart, true_chance: f32) -> f32 {
        let mut log_odds = points_for_lead(chart.survey()) as f32 / POINTS_PER_LOG_ODDS as f32;
        let mut heard = ArrayVec::<_, { JUDGES as usize }>::new();
        for (row, stance) in judges(chart.survey().position()) {
            let (row, sign) = (row.index(), f32::from(stance as i8));
            let opinion = self.read(row);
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
    pub fn suggest(
        &mut self,
        choices: &Choices<'_>,
        best: Move,
        seen: impl Fn(Row) -> usize,
    ) -> f32 {
        let (mut motives, mut moves) = (Options::new(), Options::new());
        for motive in Motive::all() {
            let alike = motive.moves(choices);
            if !alike.is_empty() {
                let is_best = alike.iter().any(|choice| choice == best);
                motives.push((Row::motive(motive).index(), is_best));
                if is_best {
                    let row = |choice| seen(Row::of_move(choice, motive.cuts_rival()));
                    moves.extend(alike.iter().map(|choice| (row(choice), choice == best)));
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
        let mut odds = ArrayVec::<f32, MOST_OPTIONS>::new();
        for &(row, _) in options {
            odds.push(
                self.read(row)
                    .clamp(-LARGEST_LOG_ODDS, LARGEST_LOG_ODDS)
                    .exp(),
            );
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
type Options = ArrayVec<(usize, bool), MOST_OPTIONS>;
