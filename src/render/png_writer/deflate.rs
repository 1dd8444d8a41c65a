//! One deflate block (RFC 1951) in a zlib stream (RFC 1950), with canonical Huffman codes.

use std::ops::AddAssign;
use std::sync::LazyLock;

pub const MAX_MATCH: usize = 258;
pub const MAX_DISTANCE: usize = 384;
const MIN_MATCH: usize = 3;

const END_OF_BLOCK: usize = 256;
const FIRST_LENGTH: usize = 257;
const LONGEST_LENGTH: usize = 285;
/// As many symbols as it takes to reach `MAX_DISTANCE`.
const DISTANCES: usize = 17;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];

struct Codes {
    /// And then the end of the block, and the lengths of matches.
    literals: Vec<Code>,
    distances: Vec<Code>,
}

/// The commoner a symbol is in boards, the fewer bits it has. Each tree must be whole, so that
/// one code can be shortened only by lengthening others.
static CODES: LazyLock<Codes> = LazyLock::new(|| {
    let literal_bits = |symbol| match symbol {
        0 => 2,
        2 | LONGEST_LENGTH => 4,
        END_OF_BLOCK => 9,
        _ if symbol < END_OF_BLOCK => 10,
        FIRST_LENGTH | 276..=282 => 7,
        _ => 6,
    };
    let distance_bits = |symbol| if symbol == 0 { 1 } else { 5 };
    Codes {
        literals: codes((0..=LONGEST_LENGTH).map(literal_bits)),
        distances: codes((0..DISTANCES).map(distance_bits)),
    }
});

/// Joins symbols' codes into as few long ones as it can.
pub struct Packer {
    table: &'static Codes,
    packed: Vec<Code>,
    pending: Code,
}

impl Default for Packer {
    fn default() -> Self {
        Self {
            table: &CODES,
            packed: Vec::with_capacity(256),
            pending: Code::default(),
        }
    }
}

impl Packer {
    pub fn literal(&mut self, byte: u8) {
        self.push(self.table.literals[usize::from(byte)]);
    }

    /// Copies `length` bytes from `distance` back.
    pub fn repeat(&mut self, length: usize, distance: usize) {
        let length = match length {
            MAX_MATCH => self.table.literals[LONGEST_LENGTH],
            _ => ranged(&self.table.literals[FIRST_LENGTH..], length - MIN_MATCH, 2),
        };
        self.push(length.then(ranged(&self.table.distances, distance - 1, 1)));
    }

    /// Ends the code that it is filling, and counts them all.
    pub fn flush(&mut self) -> usize {
        self.packed.push(std::mem::take(&mut self.pending));
        self.packed.len()
    }

    pub fn into_codes(self) -> Box<[Code]> {
        self.packed[..].into()
    }

    fn push(&mut self, code: Code) {
        if self.pending.length() + code.length() > Code::CAPACITY {
            self.flush();
        }
        self.pending = self.pending.then(code);
    }
}

/// A symbol tells a number's highest bit and the `kept` bits after it. The rest follow as they are.
fn ranged(codes: &[Code], number: usize, kept: u32) -> Code {
    let extra = (number | 1).ilog2().saturating_sub(kept);
    let symbol = ((extra as usize) << kept) + (number >> extra);
    codes[symbol].then(Code::new(number as u64 & ((1 << extra) - 1), extra))
}

/// What some of the bytes add to the stream's Adler-32.
#[derive(Clone, Copy, Default)]
pub struct Checksum {
    sum: u64,
    /// Of each byte times its offset.
    weighted_sum: u64,
}

impl Checksum {
    /// Of bytes that begin at `offset`.
    pub fn of(bytes: &[u8], offset: usize) -> Self {
        let mut checksum = Self::default();
        let mut add = |bytes: &[u8], start: usize| {
            for (&byte, at) in bytes.iter().zip((offset + start) as u64..) {
                checksum.sum += u64::from(byte);
                checksum.weighted_sum += u64::from(byte) * at;
            }
        };
        // Most words are zero, and add nothing.
        let (words, rest) = bytes.as_chunks::<8>();
        for (at, word) in words
            .iter()
            .enumerate()
            .filter(|(_, word)| **word != [0; 8])
        {
            add(word, 8 * at);
        }
        add(rest, 8 * words.len());
        checksum
    }

    fn adler32(self, length: u64) -> u32 {
        const MODULUS: u64 = 65_521;
        let low = 1 + self.sum;
        let high = length * low - self.weighted_sum;
        (((high % MODULUS) << 16) | (low % MODULUS)) as u32
    }
}

impl AddAssign for Checksum {
    fn add_assign(&mut self, other: Self) {
        self.sum += other.sum;
        self.weighted_sum += other.weighted_sum;
    }
}

pub struct Stream {
    bytes: Vec<u8>,
    /// Less than a byte.
    pending: Code,
    pub checksum: Checksum,
}

impl Stream {
    pub fn new() -> Self {
        let mut stream = Self {
            bytes: Vec::with_capacity(32 << 10),
            pending: Code::default(),
            checksum: Checksum::default(),
        };
        stream.bytes.extend(ZLIB_HEADER);
        stream.write(&[
            // The last block, with codes of its own.
            Code::new(0b101, 3),
            // It lists all 286 literals and lengths, the distances and 19 lengths of code.
            Code::new(286 - 257, 5),
            Code::new(DISTANCES as u64 - 1, 5),
            Code::new(19 - 4, 4),
            // The first three of those stand for runs, which are not used. The rest take four bits.
            Code::new(0, 3 * 3),
        ]);
        stream.write(&[Code::new(4, 3); 16]);
        for code in CODES.literals.iter().chain(&CODES.distances) {
            stream.write(&[Code::reversed(code.length(), 4)]);
        }
        stream
    }

    pub fn write(&mut self, codes: &[Code]) {
        let mut bits = self.pending.bits();
        let mut length = self.pending.length();
        for code in codes {
            bits |= code.bits() << length;
            length += code.length();
            // Writing a whole word and taking some back spares the processor a guess.
            let end = self.bytes.len() + length as usize / 8;
            self.bytes.extend_from_slice(&bits.to_le_bytes());
            self.bytes.truncate(end);
            bits >>= length / 8 * 8;
            length %= 8;
        }
        self.pending = Code::new(bits, length);
    }

    /// The stream stands for `length` bytes.
    pub fn finish(mut self, length: usize) -> Vec<u8> {
        self.write(&[CODES.literals[END_OF_BLOCK], Code::new(0, 7)]);
        self.bytes
            .extend(self.checksum.adler32(length as u64).to_be_bytes());
        self.bytes
    }
}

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
        let bits = self.bits() | next.bits() << self.length();
        Self::new(bits, self.length() + next.length())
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
