//! The guide that a network makes: it judges positions, and says which moves deserve depth.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::experience::Experience;
use super::guide::{Guide, Node, Remembered};
use super::{Candidate, MAX_DEPTH, race};
use crate::ai::knobs::k;
use crate::ai::network::{Doubt, Motive, Network, Suggestions, View};
use crate::ai::score::Score;
use crate::engine::{Chart, Choices, Move, Position, WallSet};

const MOST_MOVES: usize = 136;

pub(super) struct Learnt<'a> {
    network: &'a Network,
    /// By ply, along the line being searched.
    views: Vec<View>,
    root_doubts: [(u8, i32); 384],
}

pub(super) struct Picker {
    depth: i32,
    remembered: Remembered,
    stage: u8,
    motives: ArrayVec<(Doubt, Motive), { Motive::COUNT }>,
    waiting: Suggestions,
    first: Option<i32>,
    doubt: i32,
    picked: i32,
}

impl<'a> Learnt<'a> {
    pub fn new(network: &'a Network, root: &Position, candidates: &mut [Candidate]) -> Self {
        let chart = Chart::new(*root);
        let (view, choices) = (View::new(network, &chart), chart.choices());
        let mut root_doubts = Vec::new();
        for (d, motive) in view.motives(network, &choices) {
            let mut moves = Suggestions::new();
            view.suggest(network, &choices, motive, &mut moves);
            root_doubts.extend(moves.iter().map(|x| (x.1, x.0 + d)));
        }
        root_doubts.sort_by_key(|x| x.1);
        let first = root_doubts.first().map_or(0, |x| x.1) * k(6, 100) / 100;
        root_doubts.iter_mut().for_each(|x| x.1 -= first);
        let mut t = [(0u8, 0); 384];
        for (i, x) in root_doubts.iter().enumerate() { t[super::experience::index(x.0)] = (i as u8, x.1); }
        let root_doubts = t;
        let this = Self { network, views: vec![view; usize::from(MAX_DEPTH) + 2], root_doubts };
        candidates.sort_by_cached_key(|c| this.root_doubt(c).0);
        let _ = Reverse(0);
        this
    }

    fn root_doubt(&self, c: &Candidate) -> (usize, i32) {
let x = self.root_doubts[super::experience::index(c.played)]; (x.0.into(), x.1)
    }
}

fn plies(depth: i32, doubt: i32, tried: u32) -> i32 {
    let lateness = (depth.ilog2() * (tried + 1).ilog2()) as i32;
    (k(0, 0) + doubt * k(1, 50) / 100 + lateness * k(2, 20)) / 100
}

impl Guide for Learnt<'_> {
    type Map = Chart;
    type Picker = Picker;

    #[inline]
    fn estimate(&mut self, node: Node<'_, Chart>) -> Score {
        let survey = node.survey();
        let [mover, rival] = node.seats();
        let chaser = if survey.distance(mover) <= survey.distance(rival) { rival } else { mover };
        if survey.position().walls_left(chaser) == 0
            && let Some(score) = race::runaway(survey, &node.map.choices())
        {
            return score.earlier(node.ply);
        }
        let ply = usize::from(node.ply);
        let (before, from) = self.views.split_at_mut(ply);
        from[0].judge(self.network, &before[ply - 1], node.map)
    }

    fn futility_margin(depth: i32) -> Option<i16> {
        (depth <= k(3, 6)).then(|| (k(4, 0) + k(5, 60) * depth) as i16)
    }

    fn picker(choices: &Choices<'_>, remembered: Remembered, depth: i32) -> Picker {
        let _ = choices; Picker { depth, remembered, stage: 0, motives: ArrayVec::new(), waiting: ArrayVec::new(), first: None, doubt: 0, picked: 0 }
    }

    #[inline]
    fn pick(
        &self,
        p: &mut Picker,
        node: Node<'_, Chart>,
        choices: &Choices<'_>,
        experience: &Experience,
        is_losing: bool,
    ) -> Option<Move> {
        let [hint, killer, answer] = p.remembered;
        let view = &self.views[usize::from(node.ply)];
        if p.stage == 0 {
            p.stage = 1;
            if hint.is_some() {
                return hint;
            }
        }
        if p.stage == 1 {
            p.stage = 2;
            p.motives = view.motives(self.network, choices);
            p.motives.sort_unstable_by_key(|x| (-x.0, x.1.index()));
        }
        let mover = choices.turn();
        let (kb, ab, hw) = (k(7, 150), k(8, 100), k(9, 24));
        let limit = |first: Option<i32>| match first { Some(f) if !is_losing => f + k(10, 150) + k(11, 100) * p.depth, _ => i32::MAX / 2 };
        if !is_losing && p.picked >= k(13, 3) + k(14, 2) * p.depth * p.depth { return None; }
        loop {
            let least = p.waiting.iter().enumerate().map(|(i, x)| x.0 << 8 | i as i32).min();
            let (doubt, index) = least.map_or((i32::MAX / 2, 0), |x| (x >> 8, (x & 255) as usize));
            if let Some(&(shared, motive)) = p.motives.last() && shared - k(12, 0) < doubt.min(limit(p.first)) {
                p.motives.pop();
                let from = p.waiting.len();
                view.suggest(self.network, choices, motive, &mut p.waiting);
                for (doubt, m) in &mut p.waiting[from..] {
                    *doubt += shared - (experience.merit(mover, *m) * hw >> 10);
                    if Some(*m) == killer { *doubt -= kb; }
                    if Some(*m) == answer { *doubt -= ab; }
                }
                continue;
            }
            if least.is_none() || doubt > limit(p.first) { return None; }
            p.doubt = doubt - *p.first.get_or_insert(doubt.max(0) * k(6, 100) / 100);
            let m = p.waiting.swap_remove(index).1;
            if Some(m) != hint { p.picked += 1; return Some(m); }
        }
    }

    #[inline]
    fn reduction(p: &Picker, _: Node<'_, Chart>, _: Node<'_, Chart>, tried: u32) -> i32 {
        plies(p.depth, p.doubt, tried).clamp(0, p.depth - 1)
    }

    fn is_worth_trying(&self, candidate: &Candidate, depth: i32) -> bool {
        depth <= k(19, 1) || self.root_doubt(candidate).1 <= k(17, 200) + k(18, 60) * depth
    }

    fn root_reduction(&self, candidate: &Candidate, depth: i32) -> i32 {
        let (rank, doubt) = self.root_doubt(candidate);
        (plies(depth, doubt, rank as u32) * k(15, 100) / 100 - k(16, 1)).clamp(0, depth - 1)
    }
}
