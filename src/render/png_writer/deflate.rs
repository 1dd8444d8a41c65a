//! Writes literals and matches as one deflate block (RFC 1951) in a zlib stream (RFC 1950).

use super::huffman::{self, Code};

pub const MAX_DISTANCE: usize = 32 << 10;
const MIN_LENGTH: usize = 3;
const MAX_LENGTH: usize = 258;

const END_OF_BLOCK: u16 = 256;
const FIRST_LENGTH: u16 = 257;
/// The distances' alphabet is numbered on from that of the literals and lengths.
const FIRST_DISTANCE: u16 = 286;
const SYMBOLS: usize = FIRST_DISTANCE as usize + 30;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];

/// A symbol, and the plain bits that follow its code.
#[derive(Clone, Copy)]
struct Token {
    symbol: u16,
    extra: Code,
}

pub struct Block {
    tokens: Vec<Token>,
    counts: [u32; SYMBOLS],
}

impl Block {
    pub fn new() -> Self {
        Self {
            // Enough for a busy board.
            tokens: Vec::with_capacity(24 << 10),
            counts: [0; SYMBOLS],
        }
    }

    #[inline]
    pub fn literal(&mut self, byte: u8) {
        self.push(Token::plain(byte.into()));
    }

    /// Copies `length` bytes, which is 3 or more, from `distance` back.
    #[inline]
    pub fn repeat(&mut self, mut length: usize, distance: usize) {
        let distance = Token::ranged(FIRST_DISTANCE, distance - 1, 1);
        while length > 0 {
            let part = match length {
                ..=MAX_LENGTH => length,
                _ => MAX_LENGTH.min(length - MIN_LENGTH),
            };
            self.push(match part {
                MAX_LENGTH => Token::plain(FIRST_DISTANCE - 1),
                _ => Token::ranged(FIRST_LENGTH, part - MIN_LENGTH, 2),
            });
            self.push(distance);
            length -= part;
        }
    }

    /// `adler32` is of the bytes that the block stands for.
    pub fn into_zlib(mut self, adler32: u32) -> Vec<u8> {
        self.push(Token::plain(END_OF_BLOCK));
        let (literals, distances) = self.counts.split_at(FIRST_DISTANCE.into());
        let codes = [huffman::codes(literals), huffman::codes(distances)].concat();

        let mut bits = Bits::after(&ZLIB_HEADER, 2 * self.tokens.len());
        write_header(&mut bits, &codes);
        for Token { symbol, extra } in self.tokens {
            bits.write(codes[usize::from(symbol)].then(extra));
        }
        let mut bytes = bits.finish();
        bytes.extend(adler32.to_be_bytes());
        bytes
    }

    #[inline]
    fn push(&mut self, token: Token) {
        self.counts[usize::from(token.symbol)] += 1;
        self.tokens.push(token);
    }
}

impl Token {
    fn plain(symbol: u16) -> Self {
        Self {
            symbol,
            extra: Code::default(),
        }
    }

    /// The symbol tells a number's highest bit and the `kept` bits after it. The rest are extra.
    #[inline]
    fn ranged(first: u16, number: usize, kept: u32) -> Self {
        let number = number as u32;
        let extra = (number | 1).ilog2().saturating_sub(kept);
        Self {
            symbol: first + ((extra << kept) + (number >> extra)) as u16,
            extra: Code::new(number & ((1 << extra) - 1), extra),
        }
    }
}

/// Each code's length is given in four bits. Packing them would save about 50 bytes.
fn write_header(bits: &mut Bits, codes: &[Code]) {
    let mut write = |value, length| bits.write(Code::new(value, length));
    // The last block, with codes of its own.
    write(0b101, 3);
    // All 286 literals and lengths, 30 distances and 19 lengths of code.
    write(286 - 257, 5);
    write(30 - 1, 5);
    write(19 - 4, 4);
    // The first three of those stand for runs, which are not used.
    (0..19).for_each(|place| write(if place < 3 { 0 } else { 4 }, 3));
    for code in codes {
        bits.write(Code::reversed(code.length(), 4));
    }
}

/// Bytes that are filled from their lowest bit.
struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl Bits {
    fn after(start: &[u8], capacity: usize) -> Self {
        let mut bytes = Vec::with_capacity(capacity);
        bytes.extend(start);
        Self {
            bytes,
            pending: 0,
            count: 0,
        }
    }

    #[inline]
    fn write(&mut self, code: Code) {
        self.pending |= u64::from(code.bits()) << self.count;
        self.count += code.length();
        if self.count >= u32::BITS {
            self.bytes
                .extend_from_slice(&(self.pending as u32).to_le_bytes());
            self.pending >>= u32::BITS;
            self.count -= u32::BITS;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        let left = self.count.div_ceil(8) as usize;
        self.bytes.extend(&self.pending.to_le_bytes()[..left]);
        self.bytes
    }
}
