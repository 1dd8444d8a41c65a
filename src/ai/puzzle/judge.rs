//! Judges a solver's moves by searching, so that every winning continuation is accepted.

use crate::ai::Thinker;
use crate::ai::search::{Aim, Analysis, Limits, Race};
use crate::engine::{History, Move, Position};

/// Far more than any position of a shipped puzzle needs for its proof.
const PROOF_NODES: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The solver has won, or has only to walk home.
    Solved,
    /// The move wins, and this is the defence to it.
    Continue(Move),
    /// The move is illegal or lets the win go.
    Wrong,
}

impl Thinker {
    /// Judges a move in a puzzle's position, or in one that its winning moves and their defences
    /// lead to.
    pub fn judge_puzzle_move(&mut self, position: &Position, played: Move) -> Verdict {
        self.judge_within(position, played, PROOF_NODES)
            .unwrap_or(Verdict::Wrong)
    }

    /// The winning move, if there is one.
    pub fn solve_puzzle(&mut self, position: &Position) -> Option<Move> {
        let analysis = self.prove(position, PROOF_NODES, Aim::Play)?;
        analysis.score.is_win().then_some(analysis.best)
    }

    /// The verdict, if `nodes` are enough to prove it.
    pub(in crate::ai) fn judge_within(
        &mut self,
        position: &Position,
        played: Move,
        nodes: u64,
    ) -> Option<Verdict> {
        let Ok(after) = position.play(played) else {
            return Some(Verdict::Wrong);
        };
        if after.winner().is_some() {
            return Some(Verdict::Solved);
        }
        let defence = self.prove(&after, nodes, Aim::Verdict)?;
        Some(if defence.score.is_win() {
            Verdict::Wrong
        } else if is_lost_on_foot(&after) {
            Verdict::Solved
        } else {
            Verdict::Continue(self.stiffest_defence(&after).unwrap_or(defence.best))
        })
    }

    /// The same whatever the proof was allowed, so that the generator checks the lines that the
    /// solver will meet.
    fn stiffest_defence(&mut self, position: &Position) -> Option<Move> {
        const NODES: u64 = 100_000;
        let history = History::starting_at(*position);
        Some(
            self.analyse(&history, &Limits::nodes(NODES), Aim::Play)?
                .best,
        )
    }

    /// A search that ends in a win or a loss, if one does within `nodes`.
    pub(in crate::ai) fn prove(
        &mut self,
        position: &Position,
        nodes: u64,
        aim: Aim,
    ) -> Option<Analysis> {
        let history = History::starting_at(*position);
        let analysis = self.analyse(&history, &Limits::nodes(nodes), aim)?;
        analysis.score.is_decided().then_some(analysis)
    }
}

/// Whether the player to move has no wall, and loses even if the other places none.
fn is_lost_on_foot(position: &Position) -> bool {
    position.walls_left(position.turn()) == 0
        && Race::solve(*position)
            .score(position)
            .is_some_and(|score| score.is_loss())
}
