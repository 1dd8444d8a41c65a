//! The tree below the root. The network values each leaf, and its policy says which moves to try
//! (PUCT).

use std::ops::Range;

use crate::ai::network::{Accumulator, Policy, PolicyCost};
use crate::ai::score::Ply;
use crate::ai::search::{NodeCounter, Repetitions, Stopped};
use crate::ai::{Chances, Network, SearchParams, chances};
use crate::engine::{Move, PathState, SearchState, Seat};

/// Pawns that block each other could make a line as long as the stack.
const MAX_PLY: Ply = 200;
/// The most moves tried from a position below the root.
const MAX_EDGES: usize = 10;
/// A move that costs more is tried only at the root, or as a last resort, and counts as costing this.
pub(super) const MAX_COST: PolicyCost = PolicyCost::from_hundredths(520);
/// Above 1, it evens out the policy.
const POLICY_TEMPERATURE: f32 = 1.2;
/// The weight of the policy against the chances found, and how much worse than its position a move
/// is assumed to be until it is tried. Both are in standard deviations of the result.
const EXPLORATION: f32 = 2.0;
const UNVISITED_PENALTY: f32 = 0.3;
/// Each ply takes the chances so much nearer to even, so a player hastens only their own win.
const DISCOUNT: f32 = 0.002;
/// Rivals overlook threats, so it is not safe to leave a leader to them. While another player
/// leads, one visit in so many has a rival simply step on.
const VISITS_PER_CARELESS_STEP: u32 = 3;

struct Node {
    state: PathState,
    /// Empty until the second visit.
    edges: Range<u32>,
    /// If the game is as good as over.
    result: Option<Chances>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub played: Move,
    prior: f32,
    pub visits: u32,
    /// The sum of the chances that each visit found.
    pub totals: Chances,
    /// Its index, once it has been visited.
    node: u32,
}

impl Edge {
    pub fn new(played: Move, cost: PolicyCost) -> Self {
        Self {
            played,
            prior: (-cost.hundredths() as f32 / (100.0 * POLICY_TEMPERATURE)).exp(),
            visits: 0,
            totals: [0.0; 4],
            node: 0,
        }
    }

    fn is_step(&self) -> bool {
        matches!(self.played, Move::Pawn(_))
    }

    pub fn chance(&self, seat: Seat) -> Option<f32> {
        (self.visits > 0).then(|| self.totals[seat.index()] / self.visits as f32)
    }

    /// How much the mover wants to visit this. `own` is their chance after it, and `chance` and
    /// `visits` are of the position before it.
    pub fn urgency(&self, own: Option<f32>, chance: f32, visits: u32) -> f32 {
        // Chances near 0 or 1 differ by little, so there the search explores less.
        let spread = (chance * (1.0 - chance)).sqrt() + 0.01;
        let exploration =
            EXPLORATION * self.prior * (visits as f32).sqrt() / (1 + self.visits) as f32;
        own.unwrap_or(chance - UNVISITED_PENALTY * spread) + spread * exploration
    }
}

pub(super) struct Tree<'a> {
    pub counter: NodeCounter<'a>,
    /// The root's come first.
    pub edges: Vec<Edge>,
    nodes: Vec<Node>,
    network: &'a Network,
    repetitions: Repetitions,
    root: PathState,
    root_accumulator: Accumulator<4>,
    accumulator: Accumulator<4>,
}

impl<'a> Tree<'a> {
    pub fn new(network: &'a Network, params: &SearchParams<'a>) -> Self {
        let root = PathState::new(*params.history.position());
        let accumulator = Accumulator::new(network, &root);
        Self {
            counter: NodeCounter::start(params.limits),
            edges: Vec::new(),
            nodes: Vec::new(),
            network,
            repetitions: Repetitions::new(params.history),
            root,
            root_accumulator: accumulator,
            accumulator,
        }
    }

    /// At the root.
    pub fn mover(&self) -> Seat {
        self.root.base().position().turn()
    }

    /// The policy's `count` likeliest among the root's `wanted` moves.
    pub fn likeliest(
        &self,
        count: usize,
        wanted: impl Fn(Move) -> bool,
    ) -> Vec<(PolicyCost, Move)> {
        let move_gen = self.root.move_gen();
        let ranked = Policy::new(self.network, &self.root_accumulator, &move_gen).ranked();
        ranked
            .filter(|ranked| wanted(ranked.1))
            .take(count)
            .collect()
    }

    /// The most visited moves, from one that has been visited on.
    pub fn line<'tree>(&'tree self, first: &'tree Edge) -> impl Iterator<Item = Move> {
        let line = std::iter::successors(Some(first), |edge| {
            let Range { start, end } = self.nodes[edge.node as usize].edges;
            let edges = self.edges[start as usize..end as usize].iter().rev();
            edges
                .max_by_key(|edge| edge.visits)
                .filter(|edge| edge.visits > 0)
        });
        line.map(|edge| edge.played)
    }

    pub fn visit_from_root(&mut self, index: usize) -> Result<(), Stopped> {
        self.visit(self.root, index, 0).map(drop)
    }

    /// Follows an edge from `from` down to a leaf, and returns the chances there.
    fn visit(&mut self, from: PathState, index: usize, ply: Ply) -> Result<Chances, Stopped> {
        self.counter.count_node()?;
        let edge = self.edges[index];
        let found = if edge.visits == 0 {
            self.edges[index].node = self.nodes.len() as u32;
            self.add_leaf(from.play(&from.move_gen(), edge.played).ok_or(Stopped)?)
        } else if let Some(result) = self.nodes[edge.node as usize].result {
            result
        } else if ply == MAX_PLY {
            edge.totals.map(|total| total / edge.visits as f32)
        } else {
            let next = self.select(&edge).ok_or(Stopped)?;
            self.visit(self.nodes[edge.node as usize].state, next, ply + 1)?
        };
        let found = found.map(|chance| chance + DISCOUNT * (0.25 - chance));
        let edge = &mut self.edges[index];
        edge.visits += 1;
        edge.totals = std::array::from_fn(|seat| edge.totals[seat] + found[seat]);
        Ok(found)
    }

    fn add_leaf(&mut self, state: PathState) -> Chances {
        let result = self.result(&state);
        self.nodes.push(Node {
            state,
            edges: 0..0,
            result,
        });
        result.unwrap_or_else(|| {
            self.accumulator
                .evaluate(self.network, &self.root_accumulator, &state)
        })
    }

    /// Of a game that is over, or that the mover can win at once.
    fn result(&self, state: &PathState) -> Option<Chances> {
        let position = state.base().position();
        if position.winner().is_some() || self.repetitions.is_draw(position.key()) {
            return Some(chances::at_end(position));
        }
        let mover = position.turn();
        let can_win = state.base().distance(mover) <= 2
            && position
                .pawn_targets()
                .intersects(position.variant().goal(mover));
        can_win.then(|| Seat::ALL.map(|seat| f32::from(seat == mover)))
    }

    /// The edge to follow after `last`.
    fn select(&mut self, last: &Edge) -> Option<usize> {
        let node = last.node as usize;
        if self.nodes[node].edges.is_empty() {
            self.expand(node);
        }
        let Node { state, edges, .. } = &self.nodes[node];
        let base = state.base();
        let edges = edges.start as usize..edges.end as usize;
        let mover = base.position().turn();
        let is_ahead = |seat| base.distance(seat) < base.distance(self.mover());
        if mover != self.mover()
            && last.visits.is_multiple_of(VISITS_PER_CARELESS_STEP)
            && Seat::ALL.into_iter().any(is_ahead)
            && let Some(step) = edges.clone().find(|&index| self.edges[index].is_step())
        {
            return Some(step);
        }
        let chance = last.chance(mover)?;
        greatest(edges, |index| {
            let edge = &self.edges[index];
            edge.urgency(edge.chance(mover), chance, last.visits)
        })
    }

    /// Gives a node its likeliest legal moves, and a step among them if it has any.
    fn expand(&mut self, node: usize) {
        let state = self.nodes[node].state;
        let first = self.edges.len();
        self.accumulator
            .update(self.network, &self.root_accumulator, &state);
        let move_gen = state.move_gen();
        let likely = Policy::new(self.network, &self.accumulator, &move_gen)
            .ranked()
            .take_while(|&(cost, _)| cost <= MAX_COST)
            .filter(|&(_, played)| move_gen.play(played).is_some());
        let edges = likely.map(|(cost, played)| Edge::new(played, cost));
        self.edges.extend(edges.take(MAX_EDGES));
        if !self.edges[first..].iter().any(Edge::is_step) {
            let distance = |&step: &Move| Some(move_gen.play(step)?.distance(move_gen.turn()));
            let step = move_gen
                .steps()
                .into_iter()
                .map(Move::Pawn)
                .min_by_key(distance);
            let last_resort = || state.base().position().legal_moves().first().copied();
            self.edges.extend(
                step.or_else(last_resort)
                    .map(|played| Edge::new(played, MAX_COST)),
            );
        }
        self.nodes[node].edges = first as u32..self.edges.len() as u32;
    }
}

/// The first index with the greatest `value`.
pub(super) fn greatest(
    indexes: impl Iterator<Item = usize>,
    value: impl Fn(usize) -> f32,
) -> Option<usize> {
    let valued = indexes.map(|index| (index, value(index)));
    let best = valued.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map(|(index, _)| index)
}
