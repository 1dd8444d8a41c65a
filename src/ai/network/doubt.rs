//! How unlikely the network finds a choice.

use std::ops::{Add, Sub};

/// The negative logarithm of the policy's probability for a move, so costs add as probabilities
/// multiply. One that a search has given a bonus may be below zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ai) struct PolicyCost(i32);

impl PolicyCost {
    /// More than any move's.
    pub const MAX: Self = Self(i32::MAX);

    pub const fn from_hundredths(hundredths: i32) -> Self {
        Self(hundredths)
    }

    pub const fn hundredths(self) -> i32 {
        self.0
    }

    /// A softmax: shifts all the costs alike, so that their probabilities add up to about 1.
    #[inline(always)]
    pub(super) fn normalise<T>(options: &mut [(Self, T)]) {
        // The bits of a float rise nearly as its logarithm does. Unlike `exp` and `ln`, this gives
        // the same result on every platform.
        const BITS_PER_HUNDREDTH: i32 = 121_022;
        const ONE: i32 = 1f32.to_bits() as i32;
        const NEGLIGIBLE: i32 = 2000;
        let costs = || options.iter().map(|option| option.0.0);
        let least = costs().min().unwrap_or(0);
        let odds = |cost: i32| {
            let bits = ONE - (cost - least).min(NEGLIGIBLE) * BITS_PER_HUNDREDTH;
            f32::from_bits(bits as u32)
        };
        let total: f32 = costs().map(odds).sum();
        let shift = Self((total.to_bits() as i32 - ONE) / BITS_PER_HUNDREDTH - least);
        for (cost, _) in options {
            *cost = *cost + shift;
        }
    }
}

impl Add for PolicyCost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for PolicyCost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
