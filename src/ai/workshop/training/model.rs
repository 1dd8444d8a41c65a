//! The network in floating point, with backpropagation. It computes what `Accumulator` and
//! `Policy` do.

use arrayvec::ArrayVec;

use super::data::Sample;
use crate::ai::chances::sigmoid;
use crate::ai::network::layout::{HIDDEN_UNITS, ROWS, RowIndex, Symmetry};
use crate::ai::network::{
    Features, MoveClass, Network, POINTS_PER_LOG_ODDS, WEIGHT_SCALE, WIDTH, hidden_units,
    points_for_lead, rival,
};
use crate::engine::{Move, MoveGen, PathState, SearchState, Seat};

const HALF: usize = WIDTH / 2;
/// The weight of the policy loss, beside the value loss.
const POLICY_LOSS_WEIGHT: f32 = 0.1;
/// Keeps odds finite.
const MAX_LOGIT: f32 = 40.0;
/// No class has more moves than there are walls.
const MAX_SOFTMAX_SIZE: usize = 128;
/// A dot product keeps so many sums apart until its end.
const PARTIAL_SUMS: usize = 16;

/// The losses on one sample. Only tests read them: training needs just the gradients.
#[cfg_attr(not(test), expect(dead_code))]
pub(super) struct Losses {
    /// Signed: by how much the model overrates the mover's chance.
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

/// The value and policy heads, for one sample.
struct Heads<'a> {
    rows: &'a [F32Vector],
    activations: F32Vector,
    /// The gradient of the loss for each activation.
    activation_gradient: F32Vector,
    gradients: &'a mut [F32Vector],
}

impl Heads<'_> {
    #[inline(always)]
    fn forward(&self, row: usize) -> f32 {
        self.activations.dot(&self.rows[row])
    }

    /// Propagates the gradient for the output of `row`.
    #[inline(always)]
    fn backward(&mut self, row: usize, gradient: f32) {
        self.activation_gradient.add(gradient, &self.rows[row]);
        self.gradients[row].add(gradient, &self.activations);
    }

    /// Returns by how much the mover's chance is overrated.
    #[inline(always)]
    fn value_head(&mut self, state: &PathState, target: f32) -> f32 {
        let mut log_odds = points_for_lead(state.base()) as f32 / POINTS_PER_LOG_ODDS as f32;
        let mut active = ArrayVec::<_, { HIDDEN_UNITS as usize }>::new();
        for (row, sign) in hidden_units(state.base().position()) {
            let (row, sign) = (row.index(), f32::from(sign as i8));
            let output = self.forward(row);
            if output > 0.0 {
                log_odds += sign * output;
                active.push((row, sign));
            }
        }
        let error = sigmoid(log_odds) - target;
        for (row, sign) in active {
            self.backward(row, sign * error);
        }
        error
    }

    /// Returns the cross-entropy loss for the best move.
    #[inline(always)]
    fn policy_head(
        &mut self,
        move_gen: &MoveGen<'_>,
        best: Move,
        orient: impl Fn(RowIndex) -> usize,
    ) -> f32 {
        let (mut classes, mut moves) = (Logits::new(), Logits::new());
        for class in MoveClass::all() {
            let alike = class.moves(move_gen);
            if !alike.is_empty() {
                let is_best = alike.iter().any(|choice| choice == best);
                classes.push((RowIndex::class(class).index(), is_best));
                if is_best {
                    let row = |choice| orient(RowIndex::of_move(choice, class.cuts_rival()));
                    moves.extend(alike.iter().map(|choice| (row(choice), choice == best)));
                }
            }
        }
        self.softmax_loss(&classes) + self.softmax_loss(&moves)
    }

    /// Returns the cross-entropy loss for the right logit.
    #[inline(always)]
    fn softmax_loss(&mut self, logits: &Logits) -> f32 {
        /// A smaller error is not worth the time to correct.
        const NEGLIGIBLE: f32 = 0.001;
        let mut odds = ArrayVec::<f32, MAX_SOFTMAX_SIZE>::new();
        for &(row, _) in logits {
            odds.push(self.forward(row).clamp(-MAX_LOGIT, MAX_LOGIT).exp());
        }
        let (total, mut loss) = (odds.iter().sum::<f32>(), 0.0);
        for (&(row, is_right), odds) in logits.iter().zip(odds) {
            let error = odds / total - f32::from(is_right);
            if is_right {
                loss = -(odds / total).ln();
            }
            if error.abs() > NEGLIGIBLE {
                self.backward(row, POLICY_LOSS_WEIGHT * error);
            }
        }
        loss
    }
}

/// The row of each logit, and whether it is the right one.
type Logits = ArrayVec<(usize, bool), MAX_SOFTMAX_SIZE>;

/// A row of weights in floating point.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct F32Vector(pub [f32; WIDTH]);

impl F32Vector {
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
        let mut partial = [0.0; PARTIAL_SUMS];
        for start in (0..WIDTH).step_by(PARTIAL_SUMS) {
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
