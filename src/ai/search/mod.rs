//! Runs whichever search suits the position, and deepens those for two pawns.

mod alpha_beta;
mod handcrafted;
mod heuristics;
mod limits;
mod mcts;
mod neural;
mod proof;
mod race;
mod root_move;
#[cfg(test)]
mod tests;
mod transposition;

pub(crate) use limits::{Limits, StopSignal};
pub(super) use proof::ProvedResult;
#[cfg(feature = "workshop")]
pub(super) use race::is_decided_race;
pub(super) use root_move::{EndgameBias, RootMove, retain_if_any};

use super::Network;
use super::score::{Score, Scores};
use crate::engine::{DistanceState, History, Move, Position, SearchState};
use alpha_beta::AlphaBeta;
use handcrafted::HandcraftedHeuristics;
use limits::{NodeCounter, Stopped};
use mcts::Mcts;
use neural::NeuralHeuristics;
use race::{RaceTablebase, TablebaseSearch};
use transposition::{Repetitions, TranspositionTable};

const MAX_DEPTH: u8 = 100;
/// Iterations after a result is known, to find a quicker win or a longer defence.
const EXTRA_DEPTHS_WHEN_DECIDED: u8 = 3;

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub best: Move,
    /// For the player to move.
    pub score: Score,
    pub(super) scores: Scores,
    /// The principal variation, from `best` on.
    pub pv: Vec<Move>,
    pub depth: u8,
    pub nodes: u64,
}

/// One search to run.
pub(super) struct SearchParams<'a> {
    pub history: &'a History,
    pub root_moves: Vec<RootMove>,
    pub limits: &'a Limits,
    /// One that supports the position. More than two pawns need one.
    pub network: Option<&'a Network>,
    /// Applied only with the network.
    pub endgame_bias: EndgameBias,
}

/// A way to score the moves at the root.
trait RootSearch<'a> {
    /// The mover's score after a move. If it does not exceed `to_beat`, it may be a bound.
    fn score(
        &mut self,
        root_move: &RootMove,
        depth: u8,
        to_beat: Option<Score>,
    ) -> Result<Score, Stopped>;

    fn pv(&self, first: &RootMove, depth: u8) -> Vec<Move>;

    fn counter(&mut self) -> &mut NodeCounter<'a>;
}

/// The memory that searches share.
#[derive(Default)]
pub(super) struct Searcher {
    table: TranspositionTable,
    /// The network's scores are on another scale than the handcrafted ones.
    table_has_network_scores: bool,
    tablebase: Option<RaceTablebase>,
}

impl Searcher {
    /// Calls `report` after each iteration. There is no result only if there is no root move.
    pub fn run(
        &mut self,
        mut params: SearchParams<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let position = params.history.position();
        let counter = NodeCounter::start(params.limits);
        let repetitions = Repetitions::new(params.history);
        let max_depth = params.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        let has_no_walls = |(seat, _)| position.walls_left(seat) == 0;
        let network = params.network;
        if network.is_none() {
            params.endgame_bias = EndgameBias::Off;
        }
        if params.root_moves.is_empty() {
            None
        } else if position.pawns().count() > 2 {
            Mcts::new(network?, &params).run(max_depth, report)
        } else if position.pawns().all(has_no_walls) {
            self.tablebase.take_if(|old| old.score(position).is_none());
            let solve = || RaceTablebase::solve(*position);
            let tablebase = self.tablebase.get_or_insert_with(solve);
            iterative_deepening(TablebaseSearch { tablebase, counter }, params, 1, report)
        } else {
            // With the race won, any wall or detour would only drag the game out.
            let state = DistanceState::new(*position);
            if race::decided_race(&state, &state.move_gen()).is_some_and(Score::is_win) {
                let distance = |at: &DistanceState| at.distance(position.turn());
                retain_if_any(&mut params.root_moves, |root_move| {
                    distance(&root_move.after) < distance(&state)
                });
            }
            let is_same_scale = self.table_has_network_scores == network.is_some();
            self.table_has_network_scores = network.is_some();
            let table = &mut self.table;
            // What earlier searches left would make a counted search unrepeatable.
            table.prepare(is_same_scale && !params.limits.is_counted());
            if let Some(network) = network {
                let heuristics = NeuralHeuristics::new(network, position, &mut params.root_moves);
                let search = AlphaBeta::new(heuristics, table, counter, repetitions);
                iterative_deepening(search, params, max_depth, report)
            } else {
                let heuristics = HandcraftedHeuristics::new();
                let search = AlphaBeta::new(heuristics, table, counter, repetitions);
                iterative_deepening(search, params, max_depth, report)
            }
        }
    }
}

fn iterative_deepening<'a>(
    mut search: impl RootSearch<'a>,
    params: SearchParams<'_>,
    max_depth: u8,
    report: &mut dyn FnMut(&Analysis),
) -> Option<Analysis> {
    let position = params.history.position();
    let mut root_moves = params.root_moves;
    let mut latest: Option<Analysis> = None;
    let mut decided_depths = 0;
    for depth in 1..=max_depth {
        let root_score = latest.as_ref().map_or(Score::DRAW, |latest| latest.score);
        let bias = |root_move: &RootMove| {
            root_move.noise - params.endgame_bias.penalty(root_move, root_score)
        };
        let (found, finished) = search_root(&mut search, &mut root_moves, bias, depth);
        let Some(score) = found.filter(|score| finished || !score.is_loss()) else {
            break;
        };
        // The longest defence may be to pace up and down, which only wastes the winner's time.
        if score.is_loss() {
            retain_if_any(&mut root_moves, |root_move| root_move.is_purposeful);
        }
        let analysis = latest.insert(Analysis {
            best: root_moves[0].played,
            score,
            scores: two_player_scores(position, score),
            pv: search.pv(&root_moves[0], depth),
            depth,
            nodes: search.counter().nodes(),
        });
        report(analysis);
        decided_depths = if score.is_decided() {
            decided_depths + 1
        } else {
            0
        };
        let settled = decided_depths > EXTRA_DEPTHS_WHEN_DECIDED || score == Score::win_in(1);
        if settled || !finished {
            break;
        }
        search.counter().enforce_limits();
    }
    latest.map(|analysis| Analysis {
        nodes: search.counter().nodes(),
        ..analysis
    })
}

/// Searches each root move and brings the best to the front. Returns its score, and whether all
/// were searched. An unfinished iteration counts too, as it starts with the last one's best move.
fn search_root<'a>(
    search: &mut impl RootSearch<'a>,
    root_moves: &mut [RootMove],
    bias: impl Fn(&RootMove) -> i16,
    depth: u8,
) -> (Option<Score>, bool) {
    let mut best: Option<Score> = None;
    for index in 0..root_moves.len() {
        let lead = bias(&root_moves[0]) - bias(&root_moves[index]);
        let to_beat = best.map(|score| score.offset(lead));
        let Ok(score) = search.score(&root_moves[index], depth, to_beat) else {
            return (best, false);
        };
        if to_beat.is_none_or(|to_beat| score > to_beat) {
            best = Some(score);
            root_moves[..=index].rotate_right(1);
        }
    }
    (best, true)
}

/// Everyone's scores in a position with two pawns, given that of the player to move.
fn two_player_scores(position: &Position, score: Score) -> Scores {
    let mut scores = [Score::loss_in(0); 4];
    scores[position.turn().index()] = score;
    scores[position.seat_after(position.turn()).index()] = -score;
    scores
}
