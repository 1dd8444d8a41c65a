//! The guide that a network makes: it judges positions, and says which moves deserve depth.
//!
//! A move's doubt counts here from that of the likeliest, even if that one would seal a pawn in.
//! Matches chose the constants.

use super::by_move::ByMove;
use super::guide::Guide;
use super::merits::Merits;
use super::node::Node;
use super::{Candidate, MAX_DEPTH, race};
use crate::ai::network::{Doubt, Network, Question, Ranking, View};
use crate::ai::score::Score;
use crate::engine::{Chart, Choices, Move, Position};

/// For each ply left.
const FUTILITY_MARGIN: i16 = 50;
const DEEPEST_FUTILITY: i32 = 8;
/// A move with more doubt than this, and a little for each ply left, is not tried. In hundredths.
const TOLERANCE: i32 = 250;
const TOLERANCE_PER_PLY: i32 = 60;
const ROOT_TOLERANCE_PER_PLY: i32 = 100;
/// So much merit takes a hundredth off a move's doubt.
const MERIT_PER_HUNDREDTH: i32 = 16;
/// In thousandths of a ply.
const REDUCTION_PER_HUNDREDTH: i32 = 7;
const REDUCTION_FOR_LATENESS: i32 = 200;

pub(super) struct Learnt<'a> {
    network: &'a Network,
    /// By ply, along the line being searched.
    views: Vec<View>,
    /// Of the moves at the root.
    standings: ByMove<Standing>,
}

/// Where a move comes among a node's.
#[derive(Clone, Copy, Default)]
struct Standing {
    /// From 0.
    place: u32,
    doubt: Doubt,
}

impl Standing {
    /// A move is searched less if it is doubted or comes late.
    fn reduction(self, depth: i32) -> i32 {
        let lateness = (depth.ilog2() * (self.place + 1).ilog2()) as i32;
        (REDUCTION_PER_HUNDREDTH * self.doubt.hundredths() + REDUCTION_FOR_LATENESS * lateness)
            / 1000
    }
}

pub(super) struct Picker {
    depth: i32,
    hint: Option<Move>,
    is_hint_due: bool,
    /// Most hints refute, and then there is no need of it.
    ranking: Option<Ranking>,
    least_doubt: Option<Doubt>,
    last_doubt: Doubt,
}

impl<'a> Learnt<'a> {
    /// It sorts the `candidates`, the likeliest first.
    pub fn new(network: &'a Network, root: &Position, candidates: &mut [Candidate]) -> Self {
        let chart = Chart::new(*root);
        let (view, choices) = (&View::new(network, &chart), &chart.choices());
        let (mut standings, mut least) = (ByMove::default(), None);
        let question = Question {
            network,
            view,
            choices,
        };
        for (place, (doubt, played)) in (0..).zip(question.ranked()) {
            let doubt = doubt - *least.get_or_insert(doubt);
            standings[played] = Standing { place, doubt };
        }
        candidates.sort_by_cached_key(|candidate| standings[candidate.played].place);
        let views = vec![*view; usize::from(MAX_DEPTH) + 1];
        Self {
            network,
            views,
            standings,
        }
    }
}

impl Guide for Learnt<'_> {
    type Map = Chart;
    type Picker = Picker;

    /// A race that is decided needs no network, which has never been shown one. Its view stays
    /// stale, as no move is tried from it.
    #[inline]
    fn estimate(&mut self, node: Node<'_, Chart>) -> Score {
        let survey = node.survey();
        if race::may_run_away(survey)
            && let Some(score) = race::runaway(survey, &node.map.choices())
        {
            return score.earlier(node.ply);
        }
        let ply = usize::from(node.ply);
        let (before, from) = self.views.split_at_mut(ply);
        from[0].judge(self.network, &before[ply - 1], node.map)
    }

    fn futility_margin(depth: i32) -> Option<i16> {
        (depth <= DEEPEST_FUTILITY).then(|| FUTILITY_MARGIN * depth as i16)
    }

    fn picker(
        &self,
        _: Node<'_, Chart>,
        _: &Choices<'_>,
        hint: Option<Move>,
        depth: i32,
    ) -> Picker {
        Picker {
            depth,
            hint,
            is_hint_due: hint.is_some(),
            ranking: None,
            least_doubt: None,
            last_doubt: Doubt::default(),
        }
    }

    #[inline]
    fn pick(
        &self,
        picker: &mut Picker,
        node: Node<'_, Chart>,
        choices: &Choices<'_>,
        merits: &Merits,
        is_losing: bool,
    ) -> Option<Move> {
        if std::mem::take(&mut picker.is_hint_due) {
            return picker.hint;
        }
        let (network, view) = (self.network, &self.views[usize::from(node.ply)]);
        let question = Question {
            network,
            view,
            choices,
        };
        let ranking = picker.ranking.get_or_insert_with(|| Ranking::new(question));
        let favour = |played| {
            Doubt::from_hundredths(merits.of(choices.turn(), played) / MERIT_PER_HUNDREDTH)
        };
        loop {
            let limit = match picker.least_doubt {
                Some(least) if !is_losing => least + tolerance(picker.depth, TOLERANCE_PER_PLY),
                _ => Doubt::UTTER,
            };
            let (doubt, played) = ranking.next(question, limit, favour)?;
            picker.last_doubt = doubt
                - *picker
                    .least_doubt
                    .get_or_insert(doubt.max(Doubt::default()));
            if Some(played) != picker.hint {
                return Some(played);
            }
        }
    }

    #[inline]
    fn reduction(picker: &Picker, _: Node<'_, Chart>, _: Node<'_, Chart>, place: u32) -> i32 {
        let (depth, doubt) = (picker.depth, picker.last_doubt);
        Standing { place, doubt }
            .reduction(depth)
            .clamp(0, depth - 1)
    }

    /// The first iteration looks at every move, in case the ranking has missed a plain gain.
    fn is_worth_trying(&self, candidate: &Candidate, depth: i32) -> bool {
        let doubt = self.standings[candidate.played].doubt;
        depth == 1 || doubt <= tolerance(depth, ROOT_TOLERANCE_PER_PLY)
    }

    fn root_reduction(&self, candidate: &Candidate, depth: i32) -> i32 {
        (self.standings[candidate.played].reduction(depth) - 1).clamp(0, depth - 1)
    }
}

fn tolerance(depth: i32, per_ply: i32) -> Doubt {
    Doubt::from_hundredths(TOLERANCE + per_ply * depth)
}
