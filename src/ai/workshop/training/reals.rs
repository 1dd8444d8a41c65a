//! A row of weights in floating point.

use crate::ai::network::WIDTH;

/// A dot product keeps so many sums apart until its end.
const PARTIAL_SUMS: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct F32Vector(pub [f32; WIDTH]);

impl F32Vector {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, factor: f32, other: &Self) {
        for lane in 0..WIDTH {
            self.0[lane] += factor * other.0[lane];
        }
    }

    /// Sums in a fixed order that suits vectors of any width, so that all agree to the last bit.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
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
