//! Monte Carlo tree search for three or four pawns, with max^n backups: every position has a
//! winning chance for each seat, and whoever is to move there seeks their own.

mod tree;

use super::{EndgameBias, RootMove, Stopped};
use crate::ai::network::POINTS_PER_LOG_ODDS;
use crate::ai::score::Score;
use crate::ai::{Analysis, Network, SearchParams, chances};
use crate::engine::Seat;
use tree::{Edge, MAX_COST, Tree, greatest};

/// Each adds a node, so it bounds the memory.
const MAX_VISITS: u32 = 1 << 16;
/// At the root, so many are tried besides the steps and the purposeful walls.
const LIKELY_ROOT_MOVES: usize = 24;
/// Within so much of a sure result, the network cannot tell good moves from aimless ones.
const SETTLED: f32 = 0.02;

/// A move at the root, whose edge has the same index.
struct Candidate {
    /// What its noise multiplies the mover's odds by.
    odds_factor: f32,
    is_purposeful: bool,
    wins: bool,
}

pub(super) struct Mcts<'a> {
    tree: Tree<'a>,
    candidates: Vec<Candidate>,
    endgame_bias: EndgameBias,
}

impl<'a> Mcts<'a> {
    pub fn new(network: &'a Network, params: &SearchParams<'a>) -> Self {
        let mut tree = Tree::new(network, params);
        let mut candidates = Vec::new();
        let is_given = |played| params.root_moves.iter().any(|root| root.played == played);
        let likely = tree.likeliest(LIKELY_ROOT_MOVES, is_given);
        for root_move @ &RootMove {
            played,
            is_purposeful,
            noise,
            ..
        } in &params.root_moves
        {
            let cost = likely
                .iter()
                .find(|ranked| ranked.1 == played)
                .map(|ranked| ranked.0);
            if is_purposeful || !root_move.is_wall() || cost.is_some() {
                tree.edges
                    .push(Edge::new(played, cost.unwrap_or(MAX_COST).min(MAX_COST)));
                candidates.push(Candidate {
                    odds_factor: (f32::from(noise) / POINTS_PER_LOG_ODDS as f32).exp(),
                    is_purposeful,
                    wins: root_move.after.position().winner().is_some(),
                });
            }
        }
        Self {
            tree,
            candidates,
            endgame_bias: params.endgame_bias,
        }
    }

    /// The first iteration looks at each root move once, and each later one doubles the visits.
    pub fn run(mut self, max_depth: u8, report: &mut dyn FnMut(&Analysis)) -> Option<Analysis> {
        for index in 0..self.candidates.len() {
            self.tree.visit_from_root(index).ok()?;
        }
        self.tree.counter.enforce_limits();
        let mut visits = 0;
        let mut depth = 1;
        let mut is_stopped = false;
        loop {
            let analysis = self.analysis(depth)?;
            report(&analysis);
            if is_stopped || depth == max_depth || analysis.score.is_decided() {
                return Some(analysis);
            }
            depth += 1;
            while !is_stopped && visits < 2 << depth {
                visits += 1;
                is_stopped = visits >= MAX_VISITS || self.visit_root(visits).is_err();
            }
        }
    }

    /// The mover's chance after a root move, as its noise makes it look.
    fn apparent_chance(&self, index: usize) -> f32 {
        let chance = self.tree.edges[index]
            .chance(self.tree.mover())
            .unwrap_or(0.0);
        let raised = chance * self.candidates[index].odds_factor;
        raised / (raised + 1.0 - chance)
    }

    fn visit_root(&mut self, visits: u32) -> Result<(), Stopped> {
        let edges = &self.tree.edges[..self.candidates.len()];
        let total: f32 = edges
            .iter()
            .map(|edge| edge.totals[self.tree.mover().index()])
            .sum();
        let chance = total / (visits as usize + edges.len()) as f32;
        let urgency =
            |index: usize| edges[index].urgency(Some(self.apparent_chance(index)), chance, visits);
        let index = greatest(0..edges.len(), urgency).ok_or(Stopped)?;
        self.tree.visit_from_root(index)
    }

    /// The root move to play: one that wins at once, or else the most visited.
    fn best(&self) -> Option<usize> {
        let all = 0..self.candidates.len();
        if let Some(winning) = all.clone().find(|&index| self.candidates[index].wins) {
            return Some(winning);
        }
        let merit =
            |index: usize| self.tree.edges[index].visits as f32 + self.apparent_chance(index);
        let best = greatest(all.clone(), merit)?;
        let chance = self.tree.edges[best].chance(self.tree.mover())?;
        let is_settled = !(SETTLED..1.0 - SETTLED).contains(&chance);
        let natural = all.filter(|&index| {
            let own = self.tree.edges[index]
                .chance(self.tree.mover())
                .unwrap_or(0.0);
            self.candidates[index].is_purposeful && own > (chance / 2.0).max(chance - SETTLED)
        });
        let natural =
            greatest(natural, merit).filter(|_| is_settled && self.endgame_bias == EndgameBias::On);
        natural.or(Some(best))
    }

    fn analysis(&self, depth: u8) -> Option<Analysis> {
        let index = self.best()?;
        let mover = self.tree.mover();
        let best = &self.tree.edges[index];
        let scores = Seat::ALL.map(|seat| {
            if !self.candidates[index].wins {
                chances::to_score(best.chance(seat).unwrap_or(0.0))
            } else if seat == mover {
                Score::win_in(1)
            } else {
                Score::loss_in(1)
            }
        });
        Some(Analysis {
            best: best.played,
            score: scores[mover.index()],
            scores,
            pv: self.tree.line(best).take(depth.into()).collect(),
            depth,
            nodes: self.tree.counter.nodes(),
        })
    }
}
