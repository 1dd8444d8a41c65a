//! The transposition table: what the search has learnt of positions that it may meet again.

use crate::ai::score::Score;
use crate::engine::{Key, Move};

/// 6 MiB of slots.
const SLOTS: usize = 1 << 19;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub best: Option<Move>,
    /// As seen from the position itself, not from the root.
    pub score: Score,
    pub bound: Bound,
    pub depth: u8,
}

#[derive(Clone, Copy)]
struct Slot {
    check: u32,
    era: u16,
    entry: Entry,
}

const VACANT: Slot = Slot {
    check: 0,
    era: 0,
    entry: Entry {
        best: None,
        score: Score::DRAW,
        bound: Bound::Exact,
        depth: 0,
    },
};

#[derive(Default)]
pub(super) struct Table {
    slots: Vec<Slot>,
    /// Slots from another era count as vacant, which makes forgetting free.
    era: u16,
}

impl Table {
    /// Allocates the table if this is its first use, and empties it unless `remember`.
    pub fn prepare(&mut self, remember: bool) {
        if self.slots.is_empty() || self.era == u16::MAX {
            self.slots.clear();
            self.slots.resize(SLOTS, VACANT);
            self.era = 1;
        } else if !remember {
            self.era += 1;
        }
    }

    pub fn get(&self, key: Key) -> Option<Entry> {
        let (index, check) = split(key);
        let slot = self.slots.get(index)?;
        (slot.check == check && slot.era == self.era).then_some(slot.entry)
    }

    pub fn put(&mut self, key: Key, entry: Entry) {
        let (index, check) = split(key);
        let era = self.era;
        if let Some(slot) = self.slots.get_mut(index) {
            *slot = Slot { check, era, entry };
        }
    }
}

fn split(key: Key) -> (usize, u32) {
    (key.0 as usize % SLOTS, (key.0 >> 32) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_takes_six_mebibytes() {
        assert_eq!(SLOTS * size_of::<Slot>(), 6 << 20);
    }
}
