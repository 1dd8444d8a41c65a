//! The model's last layer: the score and the ranking, and the slopes of their errors.

use arrayvec::ArrayVec;

use super::reals::F32Vector;
use crate::ai::chances::sigmoid;
use crate::ai::network::judges::{hidden_units, points_for_lead};
use crate::ai::network::layout::{HIDDEN_UNITS, RowIndex};
use crate::ai::network::{MoveClass, POINTS_PER_LOG_ODDS};
use crate::engine::{Move, MoveGen, PathState};

/// The weight of the policy loss, beside the value loss.
const POLICY_LOSS_WEIGHT: f32 = 0.1;
/// Keeps odds finite.
const MAX_LOGIT: f32 = 40.0;
/// No class has more moves than there are walls.
const MAX_LOGITS: usize = 128;

/// The value and policy heads, for one sample.
pub(super) struct Heads<'a> {
    pub rows: &'a [F32Vector],
    pub activations: F32Vector,
    /// The gradient of the loss for each activation.
    pub activation_gradient: F32Vector,
    pub gradients: &'a mut [F32Vector],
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
    pub fn value_head(&mut self, state: &PathState, target: f32) -> f32 {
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
    pub fn policy_head(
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
        let mut odds = ArrayVec::<f32, MAX_LOGITS>::new();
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
type Logits = ArrayVec<(usize, bool), MAX_LOGITS>;
