//! Iterative deepening, over whichever tree suits the position.

mod by_move;
mod candidate;
mod duel;
mod guide;
mod learnt;
mod limits;
mod manners;
mod melee;
mod merits;
mod node;
mod ordering;
mod proof;
mod race;
mod repetition;
mod table;
#[cfg(test)]
mod tests;
mod thumb;

pub(super) use candidate::{Candidate, narrow};
pub(crate) use limits::{Limits, StopSignal};
pub(super) use manners::Manners;
pub(super) use proof::Outcome;
#[cfg(feature = "workshop")]
pub(super) use race::is_runaway;

use super::network::Network;
use super::score::{Score, Scores};
use crate::engine::{History, Move, Position, Seat, Survey};
use duel::Duel;
use learnt::Learnt;
use limits::{Meter, Stopped};
use melee::Melee;
use race::{Lookup, Race};
use repetition::Repetitions;
use table::Table;
use thumb::RulesOfThumb;

const MAX_DEPTH: u8 = 100;
/// Iterations after a result is known, to find a quicker win or a longer defence.
const POLISHING_DEPTHS: u8 = 3;

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub best: Move,
    /// For the player to move.
    pub score: Score,
    pub(super) scores: Scores,
    /// The play that it expects, from `best` on.
    pub line: Vec<Move>,
    pub depth: u8,
    pub nodes: u64,
}

/// One search to run.
pub(super) struct Task<'a> {
    pub history: &'a History,
    pub candidates: Vec<Candidate>,
    pub limits: &'a Limits,
    /// Guides the search, if it knows the game.
    pub network: Option<&'a Network>,
    /// Heeded only where the network guides.
    pub manners: Manners,
}

/// A way to score the moves at the root.
trait Tree<'a> {
    /// Everyone's score after a move. If the mover's does not exceed `to_beat`, it may be a bound.
    fn score(
        &mut self,
        candidate: &Candidate,
        depth: u8,
        to_beat: Option<Score>,
    ) -> Result<Scores, Stopped>;

    fn line(&self, first: &Candidate, depth: u8) -> Vec<Move>;

    fn meter(&mut self) -> &mut Meter<'a>;
}

/// The memory that searches share.
#[derive(Default)]
pub(super) struct Searcher {
    table: Table,
    /// Whether a network gave the scores in the table. They are on another scale.
    is_table_learnt: bool,
    race: Option<Race>,
}

impl Searcher {
    /// Calls `report` after each iteration. There is no result only if there is no candidate.
    pub fn run(
        &mut self,
        mut task: Task<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let position = task.history.position();
        let meter = Meter::start(task.limits);
        let repetitions = Repetitions::new(task.history);
        let deepest = task.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        let network = task.network.filter(|_| Network::knows(position));
        if network.is_none() {
            task.manners = Manners::Indifferent;
        }
        if task.candidates.is_empty() {
            None
        } else if position.pawns().count() > 2 {
            narrow(&mut task.candidates, |candidate| {
                candidate.is_purposeful || !candidate.is_wall()
            });
            deepen(Melee { meter, repetitions }, task, deepest, report)
        } else if position
            .pawns()
            .all(|(seat, _)| position.walls_left(seat) == 0)
        {
            let race = self
                .race
                .take()
                .filter(|race| race.score(position).is_some());
            let race = self
                .race
                .insert(race.unwrap_or_else(|| Race::solve(*position)));
            deepen(Lookup { race, meter }, task, 1, report)
        } else {
            // With the race in hand, any wall or detour would only drag the game out.
            let survey = Survey::new(*position);
            if race::runaway(&survey, &survey.choices()).is_some_and(Score::is_win) {
                let way = |at: &Survey| at.distance(position.turn());
                narrow(&mut task.candidates, |candidate| {
                    way(&candidate.after) < way(&survey)
                });
            }
            let was_learnt = std::mem::replace(&mut self.is_table_learnt, network.is_some());
            // What earlier searches left would make a counted search unrepeatable.
            self.table
                .prepare(!task.limits.counts_work() && was_learnt == network.is_some());
            let table = &mut self.table;
            if let Some(network) = network {
                let guide = Learnt::new(network, position, &mut task.candidates);
                deepen(
                    Duel::new(guide, table, meter, repetitions),
                    task,
                    deepest,
                    report,
                )
            } else {
                let duel = Duel::new(RulesOfThumb::new(), table, meter, repetitions);
                deepen(duel, task, deepest, report)
            }
        }
    }
}

fn deepen<'a>(
    mut tree: impl Tree<'a>,
    task: Task<'_>,
    deepest: u8,
    report: &mut dyn FnMut(&Analysis),
) -> Option<Analysis> {
    let mover = task.history.position().turn();
    let mut candidates = task.candidates;
    let mut latest: Option<Analysis> = None;
    let mut decided_depths = 0;
    for depth in 1..=deepest {
        let outlook = latest.as_ref().map_or(Score::DRAW, |latest| latest.score);
        let bias =
            |candidate: &Candidate| candidate.bias - task.manners.handicap(candidate, outlook);
        let (found, finished) = iterate(&mut tree, &mut candidates, bias, mover, depth);
        let Some(scores) = found.filter(|scores| finished || !scores[mover.index()].is_loss())
        else {
            break;
        };
        let score = scores[mover.index()];
        // The longest defence may be to pace up and down, which only wastes the winner's time.
        if score.is_loss() {
            narrow(&mut candidates, |candidate| candidate.is_purposeful);
        }
        let analysis = latest.insert(Analysis {
            best: candidates[0].played,
            score,
            scores,
            line: tree.line(&candidates[0], depth),
            depth,
            nodes: tree.meter().nodes(),
        });
        report(analysis);
        decided_depths = if score.is_decided() {
            decided_depths + 1
        } else {
            0
        };
        let settled = decided_depths > POLISHING_DEPTHS || score == Score::win_in(1);
        if settled || !finished {
            break;
        }
        tree.meter().enforce();
    }
    latest.map(|analysis| Analysis {
        nodes: tree.meter().nodes(),
        ..analysis
    })
}

/// Searches each candidate and brings the best to the front. Returns its scores, and whether all
/// were searched. An unfinished iteration counts too, as it starts with the last one's best move.
fn iterate<'a>(
    tree: &mut impl Tree<'a>,
    candidates: &mut [Candidate],
    bias: impl Fn(&Candidate) -> i16,
    mover: Seat,
    depth: u8,
) -> (Option<Scores>, bool) {
    let mut best: Option<Scores> = None;
    for index in 0..candidates.len() {
        let lead = bias(&candidates[0]) - bias(&candidates[index]);
        let to_beat = best.map(|scores| scores[mover.index()].biased(lead));
        let Ok(scores) = tree.score(&candidates[index], depth, to_beat) else {
            return (best, false);
        };
        if to_beat.is_none_or(|score| scores[mover.index()] > score) {
            best = Some(scores);
            candidates[..=index].rotate_right(1);
        }
    }
    (best, true)
}

/// Everyone's scores in a position with two pawns, given that of the player to move.
fn duel_scores(position: &Position, score: Score) -> Scores {
    let mut scores = [Score::loss_in(0); 4];
    scores[position.turn().index()] = score;
    scores[position.seat_after(position.turn()).index()] = -score;
    scores
}
