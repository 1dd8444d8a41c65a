//! The network in floating point, with backpropagation. It computes what `Accumulator` does.

use arrayvec::ArrayVec;

use super::lessons::Sample;
use super::readout::Heads;
use super::reals::F32Vector;
use crate::ai::network::layout::{ROWS, RowIndex, Symmetry};
use crate::ai::network::{Features, Network, WEIGHT_SCALE, WIDTH, rival};
use crate::engine::{PathState, Seat};

const HALF: usize = WIDTH / 2;

/// The losses on one sample. Only tests read them: training needs just the gradients.
#[cfg_attr(not(test), expect(dead_code))]
pub(super) struct Losses {
    /// By how much it overrates the mover's chance.
    pub value: f32,
    /// The negative logarithm of how likely it thinks the best move.
    pub policy: f32,
}

pub(super) struct Model {
    pub rows: Vec<F32Vector>,
    flip: Symmetry,
    mirror: Symmetry,
}

impl Model {
    /// The weights are biased above zero, as a sum below it has no gradient.
    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let mut row = || F32Vector(std::array::from_fn(|_| 0.1 * rng.f32() - 0.04));
        Self::of_rows((0..ROWS).map(|_| row()).collect())
    }

    pub fn of(network: &Network) -> Self {
        let real = |weight| f32::from(weight) / f32::from(WEIGHT_SCALE);
        Self::of_rows(
            network
                .rows()
                .iter()
                .map(|row| F32Vector(row.0.map(real)))
                .collect(),
        )
    }

    fn of_rows(rows: Vec<F32Vector>) -> Self {
        Self {
            rows,
            flip: Symmetry::flip(),
            mirror: Symmetry::mirror(),
        }
    }

    /// As [`Network::read`] takes them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.iter().flat_map(|row| row.0);
        let whole = weights.map(|weight| (weight * f32::from(WEIGHT_SCALE)).round() as i16);
        whole.flat_map(i16::to_le_bytes).collect()
    }

    /// Adds the gradient of a sample's loss, for each weight, to `gradients`.
    #[inline(always)]
    pub fn backpropagate(
        &self,
        sample: &Sample,
        is_mirrored: bool,
        gradients: &mut [F32Vector],
    ) -> Losses {
        let state = PathState::new(sample.position);
        let mover = sample.position.turn();
        let orient = |seat, row| self.orient(seat, is_mirrored, row);
        let features: ArrayVec<RowIndex, { Features::MAX_ACTIVE }> =
            Features::of(&state).rows().collect();
        let sides = [mover, rival(mover)];

        let mut sums = [F32Vector::ZERO; 2];
        let mut activations = F32Vector::ZERO;
        for side in 0..2 {
            let mut sum = F32Vector::ZERO;
            for &row in &features {
                sum.add(1.0, &self.rows[orient(sides[side], row)]);
            }
            for lane in 0..HALF {
                activations.0[side * HALF + lane] =
                    clipped(sum.0[lane]) * clipped(sum.0[HALF + lane]);
            }
            sums[side] = sum;
        }

        let mut heads = Heads {
            rows: &self.rows,
            activations,
            activation_gradient: F32Vector::ZERO,
            gradients,
        };
        let mut losses = Losses {
            value: heads.value_head(&state, sample.chance),
            policy: 0.0,
        };
        if let Some(best) = sample.best {
            losses.policy = heads.policy_head(&state.move_gen(), best, |row| orient(mover, row));
        }

        let activation_gradient = heads.activation_gradient;
        for side in 0..2 {
            let mut gradient = F32Vector::ZERO;
            for lane in 0..HALF {
                let (low, high) = (sums[side].0[lane], sums[side].0[HALF + lane]);
                let activation_gradient = activation_gradient.0[side * HALF + lane];
                gradient.0[lane] = clipped_gradient(low, activation_gradient * clipped(high));
                gradient.0[HALF + lane] =
                    clipped_gradient(high, activation_gradient * clipped(low));
            }
            for &row in &features {
                gradients[orient(sides[side], row)].add(1.0, &gradient);
            }
        }
        losses
    }

    #[inline(always)]
    fn orient(&self, seat: Seat, is_mirrored: bool, mut row: RowIndex) -> usize {
        if is_mirrored {
            row = self.mirror.of(row);
        }
        if seat == Seat::Second {
            row = self.flip.of(row);
        }
        row.index()
    }
}

#[inline(always)]
fn clipped(sum: f32) -> f32 {
    sum.clamp(0.0, 1.0)
}

/// A sum that is clipped has no gradient.
#[inline(always)]
fn clipped_gradient(sum: f32, gradient: f32) -> f32 {
    if clipped(sum) == sum { gradient } else { 0.0 }
}
