//! The network at work on one position. All of it is whole-number arithmetic.

use super::inputs::{Changes, Inputs, Switch};
use super::judges::{judges, points_for_lead};
use super::layout::Row;
use super::{Doubt, Lanes, Network, ONE, POINTS_PER_LOG_ODDS, SEATS, Vectors, WIDTH, rival};
use crate::ai::score::Score;
use crate::engine::{Chart, Seat};

/// A signal is the product of two sums, less this many bits.
const SIGNAL_SHIFT: u32 = 6;
/// The dot product of the signals and a row that stands for 1.
const DOT_ONE: i32 = ((ONE as i32).pow(2) >> SIGNAL_SHIFT) * ONE as i32;

/// What the network sees in a position.
#[derive(Clone, Copy)]
pub(in crate::ai) struct View {
    /// The sum of the rows of the inputs that are on, as each player sees the board.
    sums: [Lanes; 2],
    /// What the two sums pass on, the mover's first.
    signals: Lanes,
    inputs: Inputs,
}

impl View {
    pub fn new(network: &Network, chart: &Chart) -> Self {
        let inputs = Inputs::of(chart);
        let changes: Changes = inputs.rows().map(|row| (row, Switch::On)).collect();
        let sums = SEATS.map(|seat| changed(network, Lanes([0; WIDTH]), &changes, seat));
        Self {
            signals: signals(&sums, chart.survey().position().turn()),
            sums,
            inputs,
        }
    }

    /// Becomes the view of `chart`, and returns its worth to the mover. Any view will do for
    /// `near`, but the fewer inputs differ, the quicker this is.
    pub fn judge(&mut self, network: &Network, near: &Self, chart: &Chart) -> Score {
        network.vectors.run(
            #[inline(always)]
            |vectors| {
                self.inputs = Inputs::of(chart);
                let mut changes = Changes::new();
                self.inputs.changes_since(&near.inputs, &mut changes);
                for seat in SEATS {
                    self.sums[seat.index()] =
                        changed(network, near.sums[seat.index()], &changes, seat);
                }
                self.signals = signals(&self.sums, chart.survey().position().turn());
                self.worth(vectors, network, chart)
            },
        )
    }

    /// The doubt of the option that `row` stands for, before it is set against the others.
    #[inline(always)]
    pub(super) fn doubt(&self, vectors: Vectors, row: &Lanes) -> Doubt {
        Doubt::from_hundredths(vectors.dot(&self.signals, row) / (-DOT_ONE / 100))
    }

    #[inline(always)]
    fn worth(&self, vectors: Vectors, network: &Network, chart: &Chart) -> Score {
        let mut verdict = 0;
        for (row, stance) in judges(chart.survey().position()) {
            let opinion = vectors.dot(&self.signals, network.row(row)).max(0);
            verdict += stance as i64 * i64::from(opinion);
        }
        let points = verdict * i64::from(POINTS_PER_LOG_ODDS) / i64::from(DOT_ONE);
        Score::estimate(points as i32 + points_for_lead(chart.survey()))
    }
}

/// One player's sum, after `changes` to the inputs. It wraps, so their order cannot matter.
#[inline(always)]
fn changed(network: &Network, mut sum: Lanes, changes: &[(Row, Switch)], seat: Seat) -> Lanes {
    for &(row, switch) in changes {
        let weights = network.row(network.seen_by(seat, row));
        for lane in 0..WIDTH {
            sum.0[lane] = sum.0[lane].wrapping_add(weights.0[lane].wrapping_mul(switch as i16));
        }
    }
    sum
}

/// Each sum's halves, held between 0 and 1 and multiplied together.
#[inline(always)]
fn signals(sums: &[Lanes; 2], mover: Seat) -> Lanes {
    const HALF: usize = WIDTH / 2;
    let mut signals = Lanes([0; WIDTH]);
    for (side, seat) in [mover, rival(mover)].into_iter().enumerate() {
        let held = |lane: usize| sums[seat.index() % 2].0[lane].clamp(0, ONE - 1) as u16;
        for lane in 0..HALF {
            signals.0[side * HALF + lane] =
                ((held(lane) * held(HALF + lane)) >> SIGNAL_SHIFT) as i16;
        }
    }
    signals
}
