//! Canonical Huffman codes.

/// Deflate's limit.
const MAX_LENGTH: u32 = 15;

/// Bits in the order that they are written, the lowest first. The top byte holds their number.
#[derive(Clone, Copy, Default)]
pub struct Code(u64);

impl Code {
    pub const CAPACITY: u32 = u64::BITS - u8::BITS;

    pub fn new(bits: u64, length: u32) -> Self {
        Self(bits | u64::from(length) << Self::CAPACITY)
    }

    /// A Huffman code is written from its highest bit.
    pub fn reversed(bits: u32, length: u32) -> Self {
        Self::new((bits.reverse_bits() >> (u32::BITS - length)).into(), length)
    }

    pub fn then(self, next: Self) -> Self {
        Self::new(
            self.bits() | next.bits() << self.length(),
            self.length() + next.length(),
        )
    }

    pub fn bits(self) -> u64 {
        self.0 & ((1 << Self::CAPACITY) - 1)
    }

    pub fn length(self) -> u32 {
        (self.0 >> Self::CAPACITY) as u32
    }
}

/// For symbols whose codes have these lengths.
pub fn codes(lengths: impl Iterator<Item = u32>) -> Vec<Code> {
    let mut in_order: Vec<_> = lengths.zip(0..).collect();
    in_order.sort_unstable();
    let mut codes = vec![Code::default(); in_order.len()];
    let mut taken = 0;
    for (length, symbol) in in_order {
        codes[symbol] = Code::reversed(taken >> (MAX_LENGTH - length), length);
        taken += 1 << (MAX_LENGTH - length);
    }
    debug_assert_eq!(taken, 1 << MAX_LENGTH, "the tree is whole");
    codes
}
