//! The computer's advice: its best lines in a position, and a hint. Each search counts nodes, so
//! its result never depends on the load.

use super::chances::{self, Curve};
use super::{Analysis, Chances, Computer, EndgameBias, Limits, RootMove};
use crate::engine::{Action, DistanceState, History, Move, Position, Seat};

/// The most for the move that hints, reviews and the analysis board all call best.
pub(super) const ADVICE_NODES: u64 = 100_000;
/// The most for each line after the best.
const ALTERNATIVE_NODES: u64 = 15_000;
/// For a move that is added to a line which its search left short.
const FOLLOW_UP_NODES: u64 = 1_000;
/// A search ends early once so many iterations in a row agree on the best move, if it has used
/// a fifth of its nodes.
const AGREEING_ITERATIONS: usize = 3;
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
        self.settled_line(history, &[], ADVICE_NODES)
    }

    /// The best few, of which [`Self::best_line`] is the first.
    pub fn best_lines(&mut self, history: &History) -> Vec<Line> {
        let mover = history.position().turn().index();
        let mut lines: Vec<_> = self.best_line(history).into_iter().collect();
        while (1..LINES_SHOWN).contains(&lines.len())
            && let taken = lines.iter().map(|line| line.best).collect::<Vec<_>>()
            && let Some(mut next) = self.settled_line(history, &taken, ALTERNATIVE_NODES)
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

    /// The best after exactly so many nodes.
    pub(super) fn line(&mut self, history: &History, nodes: u64) -> Option<Line> {
        self.search_line(history, &[], &Limits::nodes(nodes), &mut |_| {})
    }

    /// The best that does not begin with an `excluded` move. A close choice gets all the `nodes`.
    pub(super) fn settled_line(
        &mut self,
        history: &History,
        excluded: &[Move],
        nodes: u64,
    ) -> Option<Line> {
        let limits = Limits::nodes(nodes);
        let mut choices = Vec::new();
        self.search_line(history, excluded, &limits, &mut |analysis| {
            choices.push(analysis.best);
            let agreeing = choices
                .iter()
                .rev()
                .take_while(|&&best| best == analysis.best);
            if agreeing.count() >= AGREEING_ITERATIONS && analysis.nodes >= nodes / 5 {
                limits.stop.raise();
            }
        })
    }

    fn search_line(
        &mut self,
        history: &History,
        excluded: &[Move],
        limits: &Limits,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Line> {
        let position = history.position();
        let root_moves = RootMove::all_but(position, excluded);
        // Once a game has played on past a draw, no repetition in it is one.
        let fresh = history
            .has_played_past_a_draw()
            .then(|| History::starting_at(*position));
        let history = fresh.as_ref().unwrap_or(history);
        let analysis = self.analyse_moves(history, root_moves, EndgameBias::On, limits, report)?;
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
            && let Some(next) = self.line(&History::starting_at(position), FOLLOW_UP_NODES)
        {
            position = position.play_unchecked(next.best);
            line.continuation.push(next.best);
        }
    }

    /// A won position has none.
    pub fn hint(&mut self, history: &History) -> Option<Hint> {
        let position = history.position();
        let line = self.best_line(history)?;
        Some(Hint {
            best: line.best,
            effect: MoveEffect::of(position, line.best),
            is_lost: line.chances[position.turn().index()] < LOST,
        })
    }
}

/// With less of a chance than this, it takes a rival's blunder to win.
const LOST: f32 = 0.03;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub best: Move,
    pub effect: MoveEffect,
    pub is_lost: bool,
}

/// What a move does, in terms that fit one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveEffect {
    /// The pawn reaches its goal.
    Wins,
    /// The pawn steps along a shortest path.
    Advances { steps_left: u8 },
    /// The pawn jumps another and comes nearer its goal.
    Jumps { steps_left: u8 },
    /// The pawn comes no nearer: it waits, or changes its path.
    Sidesteps { steps_left: u8 },
    /// The wall lengthens the path of `rival`, and no other rival's by more.
    Blocks {
        rival: Seat,
        added_to_rival: u8,
        added_to_mover: u8,
    },
    /// The wall lengthens no rival's path yet: it guards the mover's, or prepares another wall.
    Prepares,
    /// There is no other move.
    Passes,
}

impl MoveEffect {
    /// What the legal move `played` does in `position`.
    pub fn of(position: &Position, played: Move) -> Self {
        let mover = position.turn();
        let before = DistanceState::new(*position);
        let after = DistanceState::new(position.play_unchecked(played));
        let added = |seat| after.distance(seat).saturating_sub(before.distance(seat));
        let steps_left = after.distance(mover);
        match played {
            Move::Pass => Self::Passes,
            Move::Pawn(_) if steps_left == 0 => Self::Wins,
            Move::Pawn(_) if steps_left >= before.distance(mover) => Self::Sidesteps { steps_left },
            Move::Pawn(target) if position.is_jump(target) => Self::Jumps { steps_left },
            Move::Pawn(_) => Self::Advances { steps_left },
            Move::Wall(_) => position
                .pawns()
                .map(|(seat, _)| seat)
                .filter(|&seat| seat != mover && added(seat) > 0)
                .max_by_key(|&seat| added(seat))
                .map_or(Self::Prepares, |rival| Self::Blocks {
                    rival,
                    added_to_rival: added(rival),
                    added_to_mover: added(mover),
                }),
        }
    }
}
