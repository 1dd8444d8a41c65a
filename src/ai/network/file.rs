//! A network as bytes: every row's weights in order, each a little-endian `i16`.

use super::layout::{ROWS, Symmetry};
use super::{I16Vector, Network, Simd, WIDTH};

const ROW_BYTES: usize = size_of::<I16Vector>();

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a network has {expected} bytes, but this has {0}", expected = ROWS * ROW_BYTES)]
pub(in crate::ai) struct WrongSize(usize);

impl Network {
    pub fn read(bytes: &[u8]) -> Result<Self, WrongSize> {
        let (rows, rest) = bytes.as_chunks::<ROW_BYTES>();
        let lanes = |row: &[u8; ROW_BYTES]| {
            let weight = |lane: usize| i16::from_le_bytes([row[2 * lane], row[2 * lane + 1]]);
            I16Vector(std::array::from_fn::<_, WIDTH, _>(weight))
        };
        let rows: Vec<I16Vector> = rows.iter().map(lanes).collect();
        match rows.try_into() {
            Ok(rows) if rest.is_empty() => Ok(Self {
                rows,
                flip: Symmetry::flip(),
                simd: Simd::detect(),
            }),
            _ => Err(WrongSize(bytes.len())),
        }
    }
}
