use crate::engine::{Action, History, Key, Move};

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
