//! The network in floating point, with backpropagation. It computes what `Accumulator` and
//! `Policy` do.

use arrayvec::ArrayVec;

use super::data::Sample;
use crate::ai::network::layout::{HIDDEN_UNITS, ROWS, RowIndex};
use crate::ai::network::{
    Features, MoveClass, Network, POINTS_PER_LOG_ODDS, Symmetry, WEIGHT_SCALE, WIDTH, hidden_units,
    next_seat, points_for_lead, seats, softmax,
};
use crate::engine::{Move, MoveGen, PathState, SearchState, Seat, Variant};

const HALF: usize = WIDTH / 2;
/// The weight of the policy loss, beside the value loss.
const POLICY_LOSS_WEIGHT: f32 = 0.1;
/// Keeps odds finite.
const MAX_LOGIT: f32 = 40.0;
/// No class has more moves than there are walls.
const MAX_SOFTMAX_SIZE: usize = 200;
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
    variant: Variant,
    views: Vec<Symmetry>,
    mirror: Symmetry,
}

impl Model {
    /// The weights are biased above zero, as a sum below it has no gradient.
    pub fn random(variant: Variant, rng: &mut fastrand::Rng) -> Self {
        let mut row = || F32Vector(std::array::from_fn(|_| 0.1 * rng.f32() - 0.04));
        Self::of_rows(variant, (0..ROWS).map(|_| row()).collect())
    }

    pub fn of(network: &Network) -> Self {
        let real = |weight| f32::from(weight) / f32::from(WEIGHT_SCALE);
        let rows = network.rows().iter().map(|row| F32Vector(row.0.map(real)));
        Self::of_rows(network.variant(), rows.collect())
    }

    fn of_rows(variant: Variant, rows: Vec<F32Vector>) -> Self {
        Self {
            rows,
            variant,
            views: Symmetry::views(variant),
            mirror: Symmetry::mirror(variant),
        }
    }

    /// As [`Network::read`] takes them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let used = RowIndex::used_in(self.variant).into_iter();
        let weights = used.flat_map(|row| self.rows[row.index()].0);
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
        match self.variant.seats() {
            [_, _] => self.backpropagate_for::<2>(sample, is_mirrored, gradients),
            _ => self.backpropagate_for::<4>(sample, is_mirrored, gradients),
        }
    }

    #[inline(always)]
    fn backpropagate_for<const N: usize>(
        &self,
        sample: &Sample,
        is_mirrored: bool,
        gradients: &mut [F32Vector],
    ) -> Losses {
        let state = PathState::new(sample.position);
        let mover = sample.position.turn();
        let orient = |seat, row| self.orient(seat, is_mirrored, row);
        let features = Features::<N>::of(&state).rows();

        let mut sums = [F32Vector::ZERO; N];
        for seat in seats::<N>() {
            let mut sum = F32Vector::ZERO;
            for &row in &features {
                sum.add(1.0, &self.rows[orient(seat, row)]);
            }
            sums[seat.index()] = sum;
        }

        // Between two, only the mover is valued, against log-odds of 0 for the other.
        let mut log_odds = [f32::NEG_INFINITY; 4];
        let mut valued = ArrayVec::<_, N>::new();
        for (seat, _) in sample.position.pawns() {
            log_odds[seat.index()] = 0.0;
            if N > 2 || seat == mover {
                let mut heads = Heads::new(&self.rows, &sums, seat);
                log_odds[seat.index()] = heads.value::<N>(&state, seat);
                valued.push((seat, heads));
            }
        }
        let chances = softmax(log_odds);
        let error = |seat: Seat| chances[seat.index()] - sample.chances[seat.index()];
        let mut losses = Losses {
            value: error(mover),
            policy: 0.0,
        };
        let mut output_gradients = [[0.0; HALF]; N];
        for (seat, heads) in &mut valued {
            for (row, sign) in heads.active_units.take() {
                heads.backward(row, sign * error(*seat), gradients);
            }
            if let Some(best) = sample.best.filter(|_| *seat == mover) {
                let orient = |row| orient(mover, row);
                losses.policy = heads.policy_head::<N>(&state.move_gen(), best, orient, gradients);
            }
            for (side, seat) in [*seat, next_seat::<N>(*seat)].into_iter().enumerate() {
                for (lane, gradient) in output_gradients[seat.index()].iter_mut().enumerate() {
                    *gradient += heads.activation_gradient.0[side * HALF + lane];
                }
            }
        }

        for seat in seats::<N>() {
            let sum = &sums[seat.index()];
            let mut gradient = F32Vector::ZERO;
            for (lane, output) in output_gradients[seat.index()].into_iter().enumerate() {
                let low = sum.0[lane];
                let high = sum.0[HALF + lane];
                gradient.0[lane] = clipped_gradient(low, output * clipped(high));
                gradient.0[HALF + lane] = clipped_gradient(high, output * clipped(low));
            }
            for &row in &features {
                gradients[orient(seat, row)].add(1.0, &gradient);
            }
        }
        losses
    }

    #[inline(always)]
    fn orient(&self, seat: Seat, is_mirrored: bool, mut row: RowIndex) -> usize {
        if is_mirrored {
            row = self.mirror.of(row);
        }
        self.views[seat.index()].of(row).index()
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

/// The value and policy heads, for one seat.
struct Heads<'a> {
    rows: &'a [F32Vector],
    activations: F32Vector,
    /// The gradient of the loss for each activation.
    activation_gradient: F32Vector,
    /// The row and sign of each hidden unit whose output is above zero.
    active_units: ArrayVec<(usize, f32), { HIDDEN_UNITS as usize }>,
}

impl<'a> Heads<'a> {
    #[inline(always)]
    fn new<const N: usize>(rows: &'a [F32Vector], sums: &[F32Vector; N], seat: Seat) -> Self {
        let mut activations = F32Vector::ZERO;
        for (side, seat) in [seat, next_seat::<N>(seat)].into_iter().enumerate() {
            let sum = &sums[seat.index()].0;
            for lane in 0..HALF {
                activations.0[side * HALF + lane] = clipped(sum[lane]) * clipped(sum[HALF + lane]);
            }
        }
        Self {
            rows,
            activations,
            activation_gradient: F32Vector::ZERO,
            active_units: ArrayVec::new(),
        }
    }

    #[inline(always)]
    fn forward(&self, row: usize) -> f32 {
        self.activations.dot(&self.rows[row])
    }

    /// Propagates the gradient for the output of `row`.
    #[inline(always)]
    fn backward(&mut self, row: usize, gradient: f32, gradients: &mut [F32Vector]) {
        self.activation_gradient.add(gradient, &self.rows[row]);
        gradients[row].add(gradient, &self.activations);
    }

    /// The seat's log-odds.
    #[inline(always)]
    fn value<const N: usize>(&mut self, state: &PathState, seat: Seat) -> f32 {
        let mut log_odds =
            points_for_lead::<N>(state.base(), seat) as f32 / POINTS_PER_LOG_ODDS as f32;
        for (row, sign) in hidden_units::<N>(state.base().position(), seat) {
            let row = row.index();
            let sign = f32::from(sign as i8);
            let output = self.forward(row);
            if output > 0.0 {
                log_odds += sign * output;
                self.active_units.push((row, sign));
            }
        }
        log_odds
    }

    /// Returns the cross-entropy loss for the best move.
    #[inline(always)]
    fn policy_head<const N: usize>(
        &mut self,
        move_gen: &MoveGen<'_>,
        best: Move,
        orient: impl Fn(RowIndex) -> usize,
        gradients: &mut [F32Vector],
    ) -> f32 {
        let mut classes = Logits::new();
        let mut moves = Logits::new();
        for class in MoveClass::all(N) {
            let alike = class.moves::<N>(move_gen);
            if !alike.is_empty() {
                let is_best = alike.iter().any(|choice| choice == best);
                classes.push((RowIndex::class(class).index(), is_best));
                if is_best {
                    let row = |choice| orient(RowIndex::of_move(choice, class.cuts_rival()));
                    moves.extend(alike.iter().map(|choice| (row(choice), choice == best)));
                }
            }
        }
        self.softmax_loss(&classes, gradients) + self.softmax_loss(&moves, gradients)
    }

    /// Returns the cross-entropy loss for the right logit.
    #[inline(always)]
    fn softmax_loss(&mut self, logits: &Logits, gradients: &mut [F32Vector]) -> f32 {
        /// A smaller error is not worth the time to correct.
        const NEGLIGIBLE: f32 = 0.001;
        let mut odds = ArrayVec::<f32, MAX_SOFTMAX_SIZE>::new();
        for &(row, _) in logits {
            odds.push(self.forward(row).clamp(-MAX_LOGIT, MAX_LOGIT).exp());
        }
        let total = odds.iter().sum::<f32>();
        let mut loss = 0.0;
        for (&(row, is_right), odds) in logits.iter().zip(odds) {
            let error = odds / total - f32::from(is_right);
            if is_right {
                loss = -(odds / total).ln();
            }
            if error.abs() > NEGLIGIBLE {
                self.backward(row, POLICY_LOSS_WEIGHT * error, gradients);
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
