//! The first layer and the value head, in integer arithmetic.

use super::features::{FeatureChanges, Features, Toggle};
use super::layout::HIDDEN_UNITS;
use super::move_class::lead;
use super::{
    I16Vector, POINTS_PER_LOG_ODDS, RowIndex, Simd, WEIGHT_SCALE, WIDTH, next_seat, seats,
};
use crate::ai::score::{Score, normalised};
use crate::ai::{Chances, Network};
use crate::engine::{DistanceState, PathState, Position, SearchState, Seat};

/// An activation is the product of two sums, less this many bits.
const ACTIVATION_SHIFT: u32 = 6;
/// The dot product of the activations and a row that stands for 1.
const DOT_ONE: i32 = ((WEIGHT_SCALE as i32).pow(2) >> ACTIVATION_SHIFT) * WEIGHT_SCALE as i32;
/// It keeps a winning player walking where every move looks as good as won.
const POINTS_PER_STEP: i32 = 30;

/// The first layer for one position of a game for `N` players, which a search updates incrementally.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Accumulator<const N: usize> {
    /// The sum of the rows of the features that are on, from each player's perspective.
    sums: [I16Vector; N],
    /// The first layer's output for the mover.
    activations: I16Vector,
    features: Features<N>,
}

impl Accumulator<2> {
    /// Updates this to `state`, and returns the mover's score.
    pub fn evaluate(&mut self, network: &Network, parent: &Self, state: &PathState) -> Score {
        network.simd.run(
            #[inline(always)]
            |simd| {
                self.apply(network, parent, state);
                let base = state.base();
                let mover = state.base().position().turn();
                Score::estimate(value::<2>(simd, network, &self.activations, base, mover))
            },
        )
    }
}

impl Accumulator<4> {
    /// Updates this to `state`, and returns each seat's chance.
    pub fn evaluate(&mut self, network: &Network, parent: &Self, state: &PathState) -> Chances {
        let mut log_odds = [f32::NEG_INFINITY; 4];
        network.simd.run(
            #[inline(always)]
            |simd| {
                self.apply(network, parent, state);
                for (seat, _) in state.base().position().pawns() {
                    let activations = activations(&self.sums, seat);
                    let points = value::<4>(simd, network, &activations, state.base(), seat);
                    log_odds[seat.index()] = points as f32 / POINTS_PER_LOG_ODDS as f32;
                }
            },
        );
        softmax(log_odds)
    }

    /// Updates this to `state`, for the policy alone.
    pub fn update(&mut self, network: &Network, parent: &Self, state: &PathState) {
        network.simd.run(
            #[inline(always)]
            |_| self.apply(network, parent, state),
        );
    }
}

impl<const N: usize> Accumulator<N> {
    pub fn new(network: &Network, state: &PathState) -> Self {
        let features = Features::of(state);
        let rows = features.rows().into_iter();
        let changes: FeatureChanges = rows.map(|row| (row, Toggle::On)).collect();
        let sums =
            seats().map(|seat| apply_changes(network, I16Vector([0; WIDTH]), &changes, seat));
        Self {
            activations: activations(&sums, state.base().position().turn()),
            sums,
            features,
        }
    }

    /// Any accumulator will do for `parent`, but the fewer features differ, the quicker this is.
    #[inline(always)]
    fn apply(&mut self, network: &Network, parent: &Self, state: &PathState) {
        self.features = Features::of(state);
        let mut changes = FeatureChanges::new();
        self.features.changes_since(&parent.features, &mut changes);
        for seat in seats::<N>() {
            self.sums[seat.index()] =
                apply_changes(network, parent.sums[seat.index()], &changes, seat);
        }
        self.activations = activations(&self.sums, state.base().position().turn());
    }

    /// The cost of the class or move that `row` stands for, before the softmax.
    #[inline(always)]
    pub(super) fn cost_in_hundredths(&self, simd: Simd, row: &I16Vector) -> i32 {
        simd.dot(&self.activations, row) / (-DOT_ONE / 100)
    }
}

/// A seat's points, from its activations.
#[inline(always)]
fn value<const N: usize>(
    simd: Simd,
    network: &Network,
    activations: &I16Vector,
    state: &DistanceState,
    seat: Seat,
) -> i32 {
    let mut total = 0;
    for (row, sign) in hidden_units::<N>(state.position(), seat) {
        let output = simd.dot(activations, network.row(row)).max(0);
        total += sign as i64 * i64::from(output);
    }
    let points = total * i64::from(POINTS_PER_LOG_ODDS) / i64::from(DOT_ONE);
    points as i32 + points_for_lead::<N>(state, seat)
}

pub(in crate::ai) fn softmax(log_odds: [f32; 4]) -> Chances {
    let greatest = log_odds.into_iter().fold(f32::MIN, f32::max);
    normalised(log_odds.map(|own| (own - greatest).exp()))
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
        let weights = network.row_for(seat, row);
        for lane in 0..WIDTH {
            sum.0[lane] = sum.0[lane].wrapping_add(weights.0[lane].wrapping_mul(toggle as i16));
        }
    }
    sum
}

/// For `seat` and then the next: its sum's halves, clipped to between 0 and 1 and multiplied together.
#[inline(always)]
fn activations<const N: usize>(sums: &[I16Vector; N], seat: Seat) -> I16Vector {
    const HALF: usize = WIDTH / 2;
    let mut activations = I16Vector([0; WIDTH]);
    for (side, seat) in [seat, next_seat::<N>(seat)].into_iter().enumerate() {
        let clipped =
            |lane: usize| sums[seat.index() % N].0[lane].clamp(0, WEIGHT_SCALE - 1) as u16;
        for lane in 0..HALF {
            activations.0[side * HALF + lane] =
                ((clipped(lane) * clipped(HALF + lane)) >> ACTIVATION_SHIFT) as i16;
        }
    }
    activations
}

/// Whether a hidden unit counts for its seat or against.
#[derive(Clone, Copy)]
#[repr(i8)]
pub(in crate::ai) enum Sign {
    Plus = 1,
    Minus = -1,
}

/// The units that value a seat. Between two, play changes once a player has no wall left, so each
/// case has its own bucket of units. Among four, each place in the order of play has.
#[inline(always)]
pub(in crate::ai) fn hidden_units<const N: usize>(
    position: &Position,
    seat: Seat,
) -> impl Iterator<Item = (RowIndex, Sign)> + use<N> {
    let has_walls = |seat| u16::from(position.walls_left(seat) > 0);
    let bucket = match N {
        2 => 2 * has_walls(seat) + has_walls(next_seat::<N>(seat)),
        _ => ((seat.index() + N - position.turn().index()) % N) as u16,
    };
    (0..HIDDEN_UNITS).map(move |unit| {
        let sign = if unit < HIDDEN_UNITS / 2 {
            Sign::Plus
        } else {
            Sign::Minus
        };
        (RowIndex::hidden_unit(bucket, unit), sign)
    })
}

/// The part of a seat's score that is fixed, not trained.
#[inline(always)]
pub(in crate::ai) fn points_for_lead<const N: usize>(state: &DistanceState, seat: Seat) -> i32 {
    POINTS_PER_STEP * i32::from(lead::<N>(state, seat))
}
