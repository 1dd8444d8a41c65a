//! Fits a model to lessons by gradient descent, with AdamW.

use std::f32::consts::PI;

use super::lessons::Lesson;
use super::model::Model;
use super::reals::Reals;
use crate::ai::network::layout::ROWS;
use crate::ai::network::{Vectors, WIDTH};

pub(super) const EPOCHS: usize = 2;
const BATCH: usize = 2048;
const FASTEST_RATE: f32 = 0.005;
/// The rate rises for so many steps, and falls to nothing by the last.
const WARMING_STEPS: usize = 100;
const DECAY: f32 = 0.1;
/// It keeps a weight well within an `i16`.
const LARGEST_WEIGHT: f32 = 8.0;

/// Goes through `lessons` [`EPOCHS`] times, and calls `advance` with the size of each batch.
pub(super) fn fit(
    model: &mut Model,
    lessons: &mut [Lesson],
    rng: &mut fastrand::Rng,
    advance: impl Fn(usize),
) {
    let steps = EPOCHS * lessons.len().div_ceil(BATCH);
    let mut adam = Adam::new();
    let mut slopes = [(); 2].map(|()| vec![Reals::ZERO; ROWS]);
    let mut step = 0;
    for _ in 0..EPOCHS {
        rng.shuffle(lessons);
        for batch in lessons.chunks(BATCH) {
            // Always two halves, so that the result is the same on any number of cores.
            let (one, other) = batch.split_at(batch.len() / 2);
            let [one_slopes, other_slopes] = &mut slopes;
            std::thread::scope(|scope| {
                scope.spawn(|| study(model, one, one_slopes));
                study(model, other, other_slopes);
            });
            step += 1;
            let warmth = (step as f32 / WARMING_STEPS.min(steps.div_ceil(2)) as f32).min(1.0);
            let cooling = 0.5 + 0.5 * (PI * step as f32 / steps as f32).cos();
            adam.descend(model, &slopes, FASTEST_RATE * warmth * cooling);
            advance(batch.len());
        }
    }
}

/// Sums the slopes of the lessons' errors. Every other one is seen in a mirror.
fn study(model: &Model, lessons: &[Lesson], slopes: &mut [Reals]) {
    slopes.fill(Reals::ZERO);
    Vectors::widest().run(
        #[inline(always)]
        |_| {
            for (index, lesson) in lessons.iter().enumerate() {
                model.study(lesson, index % 2 == 1, slopes);
            }
        },
    );
}

/// Running means of each weight's slope, and of its square.
struct Adam {
    means: Vec<Reals>,
    squares: Vec<Reals>,
}

impl Adam {
    fn new() -> Self {
        Self {
            means: vec![Reals::ZERO; ROWS],
            squares: vec![Reals::ZERO; ROWS],
        }
    }

    fn descend(&mut self, model: &mut Model, [one, other]: &[Vec<Reals>; 2], rate: f32) {
        /// How fast each running mean follows the latest slope.
        const MEAN_PACE: f32 = 0.1;
        const SQUARE_PACE: f32 = 0.005;
        const EPSILON: f32 = 1e-4;
        /// Keeps the means of unused rows from fading into denormal numbers, which are slow.
        const TRACE: f32 = 1e-12;
        Vectors::widest().run(
            #[inline(always)]
            |_| {
                for row in 0..ROWS {
                    let (means, squares) = (&mut self.means[row].0, &mut self.squares[row].0);
                    let (weights, one, other) =
                        (&mut model.rows[row].0, &one[row].0, &other[row].0);
                    for lane in 0..WIDTH {
                        let slope = one[lane] + other[lane] + TRACE;
                        means[lane] += MEAN_PACE * (slope - means[lane]);
                        squares[lane] += SQUARE_PACE * (slope * slope - squares[lane]);
                        let pull =
                            means[lane] / (squares[lane].sqrt() + EPSILON) + DECAY * weights[lane];
                        weights[lane] =
                            (weights[lane] - rate * pull).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
                    }
                }
            },
        );
    }
}
