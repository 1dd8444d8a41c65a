//! The first layer and the value head, in integer arithmetic.

use super::features::{FeatureChanges, Features, Toggle};
use super::layout::{HIDDEN_UNITS, RowIndex};
use super::{I16Vector, Network, POINTS_PER_LOG_ODDS, SEATS, Simd, WEIGHT_SCALE, WIDTH, rival};
use crate::ai::score::Score;
use crate::engine::{DistanceState, PathState, Position, SearchState, Seat};

/// An activation is the product of two sums, less this many bits.
const ACTIVATION_SHIFT: u32 = 6;
/// The dot product of the activations and a row that stands for 1.
const DOT_ONE: i32 = ((WEIGHT_SCALE as i32).pow(2) >> ACTIVATION_SHIFT) * WEIGHT_SCALE as i32;
/// It keeps a winning player walking where every move looks as good as won.
const POINTS_PER_STEP: i32 = 30;

/// The first layer for one position, which a search updates incrementally.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Accumulator {
    /// The sum of the rows of the features that are on, from each player's perspective.
    sums: [I16Vector; 2],
    /// The first layer's output, the mover's half first.
    activations: I16Vector,
    features: Features,
}

impl Accumulator {
    pub fn new(network: &Network, state: &PathState) -> Self {
        let features = Features::of(state);
        let changes: FeatureChanges = features.rows().map(|row| (row, Toggle::On)).collect();
        let sums = SEATS.map(|seat| apply_changes(network, I16Vector([0; WIDTH]), &changes, seat));
        Self {
            activations: activations(&sums, state.base().position().turn()),
            sums,
            features,
        }
    }

    /// Updates this to `state`, and returns the mover's score. Any accumulator will do for
    /// `parent`, but the fewer features differ, the quicker this is.
    pub fn evaluate(&mut self, network: &Network, parent: &Self, state: &PathState) -> Score {
        network.simd.run(
            #[inline(always)]
            |simd| {
                self.features = Features::of(state);
                let mut changes = FeatureChanges::new();
                self.features.changes_since(&parent.features, &mut changes);
                for seat in SEATS {
                    self.sums[seat.index()] =
                        apply_changes(network, parent.sums[seat.index()], &changes, seat);
                }
                self.activations = activations(&self.sums, state.base().position().turn());
                self.value(simd, network, state)
            },
        )
    }

    /// The cost of the class or move that `row` stands for, before the softmax.
    #[inline(always)]
    pub(super) fn cost_in_hundredths(&self, simd: Simd, row: &I16Vector) -> i32 {
        simd.dot(&self.activations, row) / (-DOT_ONE / 100)
    }

    #[inline(always)]
    fn value(&self, simd: Simd, network: &Network, state: &PathState) -> Score {
        let mut total = 0;
        for (row, sign) in hidden_units(state.base().position()) {
            let output = simd.dot(&self.activations, network.row(row)).max(0);
            total += sign as i64 * i64::from(output);
        }
        let points = total * i64::from(POINTS_PER_LOG_ODDS) / i64::from(DOT_ONE);
        Score::estimate(points as i32 + points_for_lead(state.base()))
    }
}

/// One player's sum, after `changes`. It wraps, so their order cannot matter.
#[inline(always)]
fn apply_changes(
    network: &Network,
    mut sum: I16Vector,
    changes: &[(RowIndex, Toggle)],
    seat: Seat,
) -> I16Vector {
    for &(row, toggle) in changes {
        let weights = network.row(network.orient(seat, row));
        for lane in 0..WIDTH {
            sum.0[lane] = sum.0[lane].wrapping_add(weights.0[lane].wrapping_mul(toggle as i16));
        }
    }
    sum
}

/// Each sum's halves, clipped to between 0 and 1 and multiplied together.
#[inline(always)]
fn activations(sums: &[I16Vector; 2], mover: Seat) -> I16Vector {
    const HALF: usize = WIDTH / 2;
    let mut activations = I16Vector([0; WIDTH]);
    for (side, seat) in [mover, rival(mover)].into_iter().enumerate() {
        let clipped =
            |lane: usize| sums[seat.index() % 2].0[lane].clamp(0, WEIGHT_SCALE - 1) as u16;
        for lane in 0..HALF {
            activations.0[side * HALF + lane] =
                ((clipped(lane) * clipped(HALF + lane)) >> ACTIVATION_SHIFT) as i16;
        }
    }
    activations
}

/// Whether a hidden unit counts for the mover or against.
#[derive(Clone, Copy)]
#[repr(i8)]
pub(in crate::ai) enum Sign {
    Plus = 1,
    Minus = -1,
}

/// Play changes once a player has no wall left, so each case has its own bucket of units.
#[inline(always)]
pub(in crate::ai) fn hidden_units(
    position: &Position,
) -> impl Iterator<Item = (RowIndex, Sign)> + use<> {
    let has_walls = |seat| u16::from(position.walls_left(seat) > 0);
    let bucket = 2 * has_walls(position.turn()) + has_walls(rival(position.turn()));
    (0..HIDDEN_UNITS).map(move |unit| {
        let sign = if unit < HIDDEN_UNITS / 2 {
            Sign::Plus
        } else {
            Sign::Minus
        };
        (RowIndex::hidden_unit(bucket, unit), sign)
    })
}

/// The part of the mover's score that is fixed, not trained.
#[inline(always)]
pub(in crate::ai) fn points_for_lead(state: &DistanceState) -> i32 {
    let mover = state.position().turn();
    POINTS_PER_STEP * (i32::from(state.distance(rival(mover))) - i32::from(state.distance(mover)))
}
