use super::{Move, Position};

impl Position {
    /// Counts the sequences of `depth` legal moves from here, without a hash table.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Position, Variant};
    /// let start = Position::new(Variant::Classic);
    /// assert_eq!(start.perft(1), 3 + 128); // Three steps and every wall.
    /// assert_eq!(start.perft(2), 16_677);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        if self.winner().is_some() {
            return 0;
        }
        let targets = self.pawn_targets();
        let walls = self.legal_walls();
        let below = |legal| self.play_unchecked(legal).perft(depth - 1);
        if targets.is_empty() && walls.is_empty() {
            below(Move::Pass)
        } else if depth == 1 {
            u64::from(targets.len() + walls.len())
        } else {
            let steps = targets.into_iter().map(Move::Pawn);
            steps.chain(walls.iter().map(Move::Wall)).map(below).sum()
        }
    }
}
