//! Fits a model to samples by gradient descent, with AdamW.

use std::f32::consts::PI;

use super::data::Sample;
use super::model::{F32Vector, Model};
use crate::ai::network::layout::ROWS;
use crate::ai::network::{Simd, WIDTH};

pub(super) const EPOCHS: usize = 2;
const BATCH: usize = 2048;
const PEAK_LEARNING_RATE: f32 = 0.005;
/// The rate rises for so many steps, and falls to nothing by the last.
const WARMUP_STEPS: usize = 100;
const WEIGHT_DECAY: f32 = 0.1;
/// It keeps a weight well within an `i16`.
const MAX_WEIGHT: f32 = 8.0;

/// Goes through `samples` [`EPOCHS`] times, and calls `advance` with the size of each batch.
pub(super) fn fit(
    model: &mut Model,
    samples: &mut [Sample],
    rng: &mut fastrand::Rng,
    advance: impl Fn(usize),
) {
    let steps = EPOCHS * samples.len().div_ceil(BATCH);
    let mut adam = Adam::new();
    let mut gradients = [(); 2].map(|()| vec![F32Vector::ZERO; ROWS]);
    let mut step = 0;
    for _ in 0..EPOCHS {
        rng.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            // Always two halves, so that the result is the same on any number of cores.
            let (one, other) = batch.split_at(batch.len() / 2);
            let [one_gradients, other_gradients] = &mut gradients;
            std::thread::scope(|scope| {
                scope.spawn(|| backpropagate(model, one, one_gradients));
                backpropagate(model, other, other_gradients);
            });
            step += 1;
            let warmup = (step as f32 / WARMUP_STEPS.min(steps.div_ceil(2)) as f32).min(1.0);
            let cosine_decay = 0.5 + 0.5 * (PI * step as f32 / steps as f32).cos();
            let rate = PEAK_LEARNING_RATE * warmup * cosine_decay;
            adam.step(model, &gradients, rate);
            advance(batch.len());
        }
    }
}

/// Sums the samples' gradients. Every other sample is mirrored.
fn backpropagate(model: &Model, samples: &[Sample], gradients: &mut [F32Vector]) {
    gradients.fill(F32Vector::ZERO);
    Simd::detect().run(
        #[inline(always)]
        |_| {
            for (index, sample) in samples.iter().enumerate() {
                model.backpropagate(sample, index % 2 == 1, gradients);
            }
        },
    );
}

/// Running means of each weight's gradient, and of its square.
struct Adam {
    means: Vec<F32Vector>,
    squares: Vec<F32Vector>,
}

impl Adam {
    fn new() -> Self {
        Self {
            means: vec![F32Vector::ZERO; ROWS],
            squares: vec![F32Vector::ZERO; ROWS],
        }
    }

    fn step(&mut self, model: &mut Model, [one, other]: &[Vec<F32Vector>; 2], rate: f32) {
        /// How fast each running mean follows the latest gradient.
        const ONE_MINUS_BETA1: f32 = 0.1;
        const ONE_MINUS_BETA2: f32 = 0.005;
        const EPSILON: f32 = 1e-4;
        /// Keeps the means of unused rows from fading into denormal numbers, which are slow.
        const DENORMAL_GUARD: f32 = 1e-12;
        Simd::detect().run(
            #[inline(always)]
            |_| {
                for row in 0..ROWS {
                    let means = &mut self.means[row].0;
                    let squares = &mut self.squares[row].0;
                    let weights = &mut model.rows[row].0;
                    let one = &one[row].0;
                    let other = &other[row].0;
                    for lane in 0..WIDTH {
                        let gradient = one[lane] + other[lane] + DENORMAL_GUARD;
                        means[lane] += ONE_MINUS_BETA1 * (gradient - means[lane]);
                        squares[lane] += ONE_MINUS_BETA2 * (gradient * gradient - squares[lane]);
                        let update = means[lane] / (squares[lane].sqrt() + EPSILON)
                            + WEIGHT_DECAY * weights[lane];
                        weights[lane] =
                            (weights[lane] - rate * update).clamp(-MAX_WEIGHT, MAX_WEIGHT);
                    }
                }
            },
        );
    }
}
