use super::{Position, Seat, Square};

/// A position's 64-bit hash, the same on every run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(pub u64);

impl Position {
    /// Six multiplications from scratch, which is too cheap to be worth updating move by move.
    pub(crate) fn key(&self) -> Key {
        // The constants are the first digits of pi.
        let fold = |hash: u64, word: u64| {
            let product = u128::from(hash ^ word) * 0x243f_6a88_85a3_08d3;
            product as u64 ^ (product >> 64) as u64
        };
        let fold_wide = |hash, bits: u128| fold(fold(hash, bits as u64), (bits >> 64) as u64);
        let pawns = Seat::ALL.map(|seat| self.pawn(seat).map_or(u8::MAX, Square::index));
        let players = u64::from(u32::from_le_bytes(pawns)) << 32
            | u64::from(u32::from_le_bytes(self.walls_left));
        let start = 0x1319_8a2e_0370_7344 ^ (self.variant as u64) << 60 ^ (self.turn as u64) << 56;
        let walls = fold_wide(
            fold_wide(0xa409_3822_299f_31d0, self.walls.horizontal.bits()),
            self.walls.vertical.bits(),
        );
        Key(fold(fold(walls, start), players))
    }
}
