//! The vector kernel: AVX2 or NEON where the processor has it, and else plain code with the same results.
//!
//! docs/network.md has what it gains.

#![allow(unsafe_code)]

use super::I16Vector;

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ai) struct Simd(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Simd {
    pub const PORTABLE: Self = Self(Kind::Portable);

    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
        {
            return Self(Kind::Avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Self(Kind::Neon);
        }
        Self::PORTABLE
    }

    /// Runs a copy of `work` that is compiled for this instruction set, and tells it which that is.
    /// Only what is inlined gains, so mark `work` and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        match self.0 {
            Kind::Portable => portable::run(work),
            // SAFETY: only `detect` makes this kind anew, and it has seen the features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2::run(work) },
            // SAFETY: likewise.
            #[cfg(target_arch = "aarch64")]
            Kind::Neon => unsafe { neon::run(work) },
        }
    }

    /// The sum of the lanes' products, which wraps.
    #[inline(always)]
    pub(super) fn dot(self, one: &I16Vector, other: &I16Vector) -> i32 {
        match self.0 {
            Kind::Portable => portable::dot(one, other),
            // SAFETY: as in `run`.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2::dot(one, other) },
            // SAFETY: as in `run`.
            #[cfg(target_arch = "aarch64")]
            Kind::Neon => unsafe { neon::dot(one, other) },
        }
    }
}

mod portable {
    use super::{I16Vector, Simd};

    #[inline(never)]
    pub fn run<T>(work: impl FnOnce(Simd) -> T) -> T {
        work(Simd::PORTABLE)
    }

    #[inline(always)]
    pub fn dot(one: &I16Vector, other: &I16Vector) -> i32 {
        let products = one
            .0
            .iter()
            .zip(&other.0)
            .map(|(&one, &other)| i32::from(one) * i32::from(other));
        products.fold(0, i32::wrapping_add)
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{I16Vector, Kind, Simd};

    type Registers = [__m256i; size_of::<I16Vector>() / size_of::<__m256i>()];

    #[target_feature(enable = "avx2,bmi1,bmi2")]
    pub fn run<T>(work: impl FnOnce(Simd) -> T) -> T {
        work(Simd(Kind::Avx2))
    }

    /// Left to itself, the compiler does this with vectors half as wide.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn dot(one: &I16Vector, other: &I16Vector) -> i32 {
        // SAFETY: the types have the same size, `I16Vector` is aligned enough, and any bits are valid.
        let registers =
            |lanes| unsafe { &*std::ptr::from_ref::<I16Vector>(lanes).cast::<Registers>() };
        let mut eight = _mm256_setzero_si256();
        for (&one, &other) in registers(one).iter().zip(registers(other)) {
            eight = _mm256_add_epi32(eight, _mm256_madd_epi16(one, other));
        }
        let four = _mm_add_epi32(
            _mm256_castsi256_si128(eight),
            _mm256_extracti128_si256::<1>(eight),
        );
        let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b1110>(four));
        _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b01>(two)))
    }
}

#[cfg(target_arch = "aarch64")]
mod neon {
    use std::arch::aarch64::*;

    use super::{I16Vector, Kind, Simd};

    type Registers = [[int16x8_t; 2]; size_of::<I16Vector>() / size_of::<[int16x8_t; 2]>()];

    #[target_feature(enable = "neon")]
    pub fn run<T>(work: impl FnOnce(Simd) -> T) -> T {
        work(Simd(Kind::Neon))
    }

    /// There are four sums, so that no multiplication waits for the one before it.
    #[inline]
    #[target_feature(enable = "neon")]
    pub fn dot(one: &I16Vector, other: &I16Vector) -> i32 {
        // SAFETY: the types have the same size, `I16Vector` is aligned enough, and any bits are valid.
        let registers =
            |lanes| unsafe { &*std::ptr::from_ref::<I16Vector>(lanes).cast::<Registers>() };
        let mut low = [vdupq_n_s32(0); 2];
        let mut high = [vdupq_n_s32(0); 2];
        for (one, other) in registers(one).iter().zip(registers(other)) {
            for at in 0..2 {
                low[at] = vmlal_s16(low[at], vget_low_s16(one[at]), vget_low_s16(other[at]));
                high[at] = vmlal_high_s16(high[at], one[at], other[at]);
            }
        }
        vaddvq_s32(vaddq_s32(
            vaddq_s32(low[0], low[1]),
            vaddq_s32(high[0], high[1]),
        ))
    }
}
