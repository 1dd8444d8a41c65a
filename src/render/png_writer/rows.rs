//! Filters a picture's rows, and finds what repeats in each.

use simd_adler32::Adler32;

use super::deflate::{Block, MAX_DISTANCE};

const UP_FILTER: u8 = 2;
/// As many bytes as are hashed. A shorter match saves next to nothing.
const MIN_MATCH: usize = size_of::<u32>();
const WORD: usize = size_of::<u128>();
const HASH_BITS: u32 = 10;

/// Where each hash was last seen. A place from an earlier row does no harm, as the bytes are compared.
type Places = [u32; 1 << HASH_BITS];

/// The zlib stream of a PNG with one byte a pixel.
pub fn compress(pixels: &[u8], width: usize) -> Vec<u8> {
    let (mut block, mut checksum) = (Block::new(), Adler32::new());
    let mut places: Places = [0; _];
    let (blank, mut line) = (vec![0; width], vec![UP_FILTER; 1 + width]);
    let mut above = &blank[..];
    for row in pixels.chunks_exact(width.max(1)) {
        for ((filtered, pixel), above) in line[1..].iter_mut().zip(row).zip(above) {
            *filtered = pixel.wrapping_sub(*above);
        }
        checksum.write(&line);
        add_line(&mut block, &line, &mut places);
        above = row;
    }
    block.into_zlib(checksum.finish())
}

fn add_line(block: &mut Block, line: &[u8], places: &mut Places) {
    let mut at = 0;
    while let Some(&next) = line[at..].first_chunk::<MIN_MATCH>() {
        let key = u32::from_le_bytes(next);
        let from = if key == 0 && at > 0 && line[at - 1] == 0 {
            at - 1
        } else {
            let hash = key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - HASH_BITS);
            std::mem::replace(&mut places[hash as usize], at as u32) as usize
        };
        let is_in_reach = from < at && at - from <= MAX_DISTANCE;
        if is_in_reach && line[from..].first_chunk() == Some(&next) {
            let length = common_length(&line[from..], &line[at..]);
            block.repeat(length, at - from);
            at += length;
        } else {
            block.literal(next[0]);
            at += 1;
        }
    }
    line[at..].iter().for_each(|&byte| block.literal(byte));
}

/// `earlier` is the longer.
fn common_length(earlier: &[u8], later: &[u8]) -> usize {
    let mut length = 0;
    for (one, other) in (earlier.as_chunks::<WORD>().0.iter()).zip(later.as_chunks::<WORD>().0) {
        let difference = u128::from_le_bytes(*one) ^ u128::from_le_bytes(*other);
        if difference != 0 {
            return length + difference.trailing_zeros() as usize / 8;
        }
        length += WORD;
    }
    let rest = earlier[length..].iter().zip(&later[length..]);
    length + rest.take_while(|(one, other)| one == other).count()
}
