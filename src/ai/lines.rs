//! The best lines in a position. Each search counts nodes, so its result never depends on the load.

use super::Computer;
use super::chances::{self, Chances, Curve};
use super::search::{EndgameBias, Limits, RootMove};
use crate::engine::{Action, History, Move};

/// For the move that hints, reviews and the analysis board all call best.
const ADVICE_NODES: u64 = 100_000;
/// For each line after the best.
const ALTERNATIVE_NODES: u64 = 15_000;
/// For a move that is added to a line which its search left short.
const FOLLOW_UP_NODES: u64 = 1_000;
/// An unoptimised build takes a hundred times as long over a node.
pub(super) const MAX_NODES: u64 = if cfg!(debug_assertions) {
    3_000
} else {
    ADVICE_NODES
};
const LINES_SHOWN: usize = 3;
const PLIES_SHOWN: usize = 4;

/// A move and what would follow it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub best: Move,
    pub continuation: Vec<Move>,
    pub chances: Chances,
}

impl Computer {
    /// A won position has none.
    pub fn best_line(&mut self, history: &History) -> Option<Line> {
        self.line(history, &[], ADVICE_NODES)
    }

    /// The best few, of which [`Self::best_line`] is the first.
    pub fn best_lines(&mut self, history: &History) -> Vec<Line> {
        let mover = history.position().turn().index();
        let mut lines: Vec<_> = self.best_line(history).into_iter().collect();
        while (1..LINES_SHOWN).contains(&lines.len())
            && let taken = lines.iter().map(|line| line.best).collect::<Vec<_>>()
            && let Some(mut next) = self.line(history, &taken, ALTERNATIVE_NODES)
        {
            // A shorter search may be too hopeful.
            let above = lines[lines.len() - 1].chances;
            if next.chances[mover] > above[mover] {
                next.chances = above;
            }
            lines.push(next);
        }
        lines.iter_mut().for_each(|line| self.fill(history, line));
        lines
    }

    /// Each seat's chance after a legal move.
    pub fn chances_after(&mut self, history: &History, played: Move) -> Option<Chances> {
        let mut after = history.clone();
        after.push(Action::Move(played)).ok()?;
        let line = self.best_line(&after);
        Some(line.map_or_else(|| chances::at_end(after.position()), |line| line.chances))
    }

    /// The best that does not begin with an `excluded` move.
    pub(super) fn line(
        &mut self,
        history: &History,
        excluded: &[Move],
        nodes: u64,
    ) -> Option<Line> {
        let position = history.position();
        let root_moves = RootMove::all_but(position, excluded);
        // Once a game has played on past a draw, no repetition in it is one.
        let fresh = history
            .has_played_past_a_draw()
            .then(|| History::starting_at(*position));
        let history = fresh.as_ref().unwrap_or(history);
        let limits = Limits::nodes(nodes.min(MAX_NODES));
        let analysis = self.analyse_moves(history, root_moves, EndgameBias::On, &limits)?;
        Some(Line {
            best: analysis.best,
            continuation: analysis.pv.into_iter().skip(1).collect(),
            chances: Curve::of(position).chances(position, analysis.scores),
        })
    }

    /// Makes a line as long as is shown, unless the game ends first.
    fn fill(&mut self, history: &History, line: &mut Line) {
        line.continuation.truncate(PLIES_SHOWN - 1);
        let mut position = history.position().play_unchecked(line.best);
        position = (line.continuation.iter()).fold(position, |at, &next| at.play_unchecked(next));
        while line.continuation.len() < PLIES_SHOWN - 1
            && let Some(next) = self.line(&History::starting_at(position), &[], FOLLOW_UP_NODES)
        {
            position = position.play_unchecked(next.best);
            line.continuation.push(next.best);
        }
    }
}
