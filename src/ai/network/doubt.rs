//! How unlikely the network finds a choice.

/// The negative logarithm of a chance, in hundredths. Doubts add as chances multiply.
pub(in crate::ai) type Doubt = i32;

/// Turns each option's log-odds, in hundredths, into its doubt.
#[inline(always)]
pub(super) fn normalise<T>(options: &mut [(Doubt, T)]) {
    // The bits of a float rise nearly as its logarithm does. Unlike `exp` and `ln`, this gives
    // the same result on every platform.
    const BITS_PER_HUNDREDTH: i32 = 121_022;
    const ONE: i32 = 1f32.to_bits() as i32;
    const NEGLIGIBLE: i32 = -2000;
    let top = options.iter().map(|option| option.0).max().unwrap_or(0);
    let odds = |log: i32| f32::from_bits((ONE + (log - top).max(NEGLIGIBLE) * BITS_PER_HUNDREDTH) as u32);
    let total: f32 = options.iter().map(|option| odds(option.0)).sum();
    let log_total = top + (total.to_bits() as i32 - ONE) / BITS_PER_HUNDREDTH;
    for option in options {
        option.0 = log_total - option.0;
    }
}
