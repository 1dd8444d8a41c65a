//! A part of a picture, compressed so that it refers to nothing outside itself.
//!
//! Under PNG's Up filter most of a board is zeros, and what repeats in the rest lies along one line:
//! squares, checks and letters.

use super::deflate::{Checksum, Code, MAX_MATCH, Packer};
use crate::render::canvas::Canvas;
use crate::render::geometry::Rect;

const UP_FILTER: u8 = 2;
/// As many bytes as are hashed. A shorter match saves next to nothing.
const MIN_MATCH: usize = size_of::<u32>();
const WORD: usize = size_of::<u128>();

/// Where each hash was last seen. A place from an earlier line does no harm, as the bytes are compared.
type Places = [u16; 1 << u8::BITS];

pub struct Tile {
    codes: Box<[Code]>,
    /// Where each line's codes begin, and where the last one's end.
    line_starts: Box<[u16]>,
    pub checksum: Checksum,
}

impl Tile {
    pub fn new(canvas: &Canvas, part: Rect) -> Self {
        let width = part.width();
        let whole = canvas.bounds;
        let mut pixels = canvas.paint(part.union(part.moved(0, -1))).into_raw();
        if part.top == whole.top {
            pixels[..width].fill(0);
        }
        // Each of the picture's lines begins with its filter's number.
        let skipped = usize::from(part.left != whole.left);
        let mut offset = (part.top - whole.top) as usize * (1 + whole.width());
        offset += (part.left - whole.left) as usize + skipped;

        let mut packer = Packer::default();
        let mut checksum = Checksum::default();
        let mut line = vec![UP_FILTER; 1 + width];
        let mut line_starts = vec![0];
        let mut places: Places = [0; _];
        for (above, row) in pixels.chunks(width).zip(pixels.chunks(width).skip(1)) {
            for ((filtered, pixel), above) in line[1..].iter_mut().zip(row).zip(above) {
                *filtered = pixel.wrapping_sub(*above);
            }
            pack_line(&mut packer, &line[skipped..], &mut places);
            line_starts.push(packer.flush() as u16);
            checksum += Checksum::of(&line[skipped..], offset);
            offset += 1 + whole.width();
        }
        Self {
            codes: packer.into_codes(),
            line_starts: line_starts.into(),
            checksum,
        }
    }

    pub fn line(&self, line: usize) -> &[Code] {
        &self.codes[self.line_starts[line].into()..self.line_starts[line + 1].into()]
    }

    pub fn size_in_memory(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.codes) + size_of_val(&*self.line_starts)
    }
}

fn pack_line(packer: &mut Packer, line: &[u8], places: &mut Places) {
    let mut at = 0;
    while let Some(&next) = line[at..].first_chunk::<MIN_MATCH>() {
        let key = u32::from_le_bytes(next);
        let from = if key == 0 && at > 0 && line[at - 1] == 0 {
            at - 1
        } else {
            let [.., hash] = key.wrapping_mul(0x9e37_79b1).to_le_bytes();
            std::mem::replace(&mut places[usize::from(hash)], at as u16).into()
        };
        if from < at && line[from..].first_chunk() == Some(&next) {
            let length = common_length(&line[from..], &line[at..]).min(MAX_MATCH);
            packer.repeat(length, at - from);
            at += length;
        } else {
            packer.literal(next[0]);
            at += 1;
        }
    }
    line[at..].iter().for_each(|&byte| packer.literal(byte));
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
