//! Positions that the search may meet again: the transposition table, and repetitions.

use crate::ai::score::Score;
use crate::engine::{Action, History, Key, Move};

/// 6 MiB of slots.
const SLOTS: usize = 1 << 19;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    Lower,
    Upper,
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
    age: u16,
    entry: Entry,
}

const EMPTY_SLOT: Slot = Slot {
    check: 0,
    age: 0,
    entry: Entry {
        best: None,
        score: Score::DRAW,
        bound: Bound::Exact,
        depth: 0,
    },
};

#[derive(Default)]
pub(super) struct TranspositionTable {
    slots: Vec<Slot>,
    /// Slots of another age count as empty, which makes clearing free.
    age: u16,
}

impl TranspositionTable {
    /// Allocates the table if this is its first use, and empties it unless `keep`.
    pub fn prepare(&mut self, keep: bool) {
        if self.slots.is_empty() || self.age == u16::MAX {
            self.slots.clear();
            self.slots.resize(SLOTS, EMPTY_SLOT);
            self.age = 1;
        } else if !keep {
            self.age += 1;
        }
    }

    pub fn probe(&self, key: Key) -> Option<Entry> {
        let (index, check) = split(key);
        let slot = self.slots.get(index)?;
        (slot.check == check && slot.age == self.age).then_some(slot.entry)
    }

    pub fn store(&mut self, key: Key, entry: Entry) {
        let (index, check) = split(key);
        let age = self.age;
        if let Some(slot) = self.slots.get_mut(index) {
            *slot = Slot { check, age, entry };
        }
    }
}

fn split(key: Key) -> (usize, u32) {
    (key.0 as usize % SLOTS, (key.0 >> 32) as u32)
}

/// Knows which positions of a search are drawn by repetition.
pub(super) struct Repetitions {
    /// The positions that the game has seen twice, sorted. Counting those seen once as draws
    /// would have a losing player shuffle back and forth.
    seen_twice: Vec<Key>,
    /// The line being searched. A player who can force one repeat in it can force another.
    line: Vec<Key>,
}

impl Repetitions {
    pub fn new(history: &History) -> Self {
        let since_last_wall = history
            .actions()
            .rev()
            .take_while(|(_, action)| matches!(action, Action::Move(Move::Pawn(_) | Move::Pass)));
        let mut keys: Vec<Key> = since_last_wall.map(|(before, _)| before.key()).collect();
        keys.push(history.position().key());
        keys.sort_unstable();
        let repeated = keys.chunk_by(Key::eq).filter(|same| same.len() > 1);
        Self {
            seen_twice: repeated.map(|same| same[0]).collect(),
            line: Vec::new(),
        }
    }

    pub fn is_draw(&self, key: Key) -> bool {
        self.line.contains(&key) || self.seen_twice.binary_search(&key).is_ok()
    }

    pub fn enter(&mut self, key: Key) {
        self.line.push(key);
    }

    pub fn leave(&mut self) {
        self.line.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_takes_six_mebibytes() {
        assert_eq!(SLOTS * size_of::<Slot>(), 6 << 20);
    }
}
