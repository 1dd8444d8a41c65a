//! The guide for every variant and level that has no network: counting steps and walls.

use super::by_move::ByMove;
use super::guide::Guide;
use super::merits::Merits;
use super::node::Node;
use super::ordering::{Picker, Stage};
use super::{Candidate, MAX_DEPTH};
use crate::ai::evaluation;
use crate::ai::score::Score;
use crate::engine::{Choices, Move, Survey};

/// For each ply left.
const FUTILITY_MARGIN: i16 = 130;
const DEEPEST_FUTILITY: i32 = 4;

pub(super) struct RulesOfThumb {
    /// For each ply, the move that last refuted a sibling.
    killers: [Option<Move>; MAX_DEPTH as usize + 1],
    /// For each seat, the last move that refuted each of the other player's.
    answers: [ByMove<Option<Move>>; 4],
}

impl RulesOfThumb {
    pub fn new() -> Self {
        Self {
            killers: [None; _],
            answers: Default::default(),
        }
    }
}

impl Guide for RulesOfThumb {
    type Map = Survey;
    type Picker = Picker;

    #[inline]
    fn estimate(&mut self, node: Node<'_, Survey>) -> Score {
        evaluation::duel(node.map, node.seats()[1])
    }

    fn futility_margin(depth: i32) -> Option<i16> {
        (depth <= DEEPEST_FUTILITY).then(|| FUTILITY_MARGIN * depth as i16)
    }

    fn skip_turn(survey: &Survey) -> Option<Survey> {
        Some(survey.skipping_turn())
    }

    fn picker(
        &self,
        node: Node<'_, Survey>,
        choices: &Choices<'_>,
        hint: Option<Move>,
        depth: i32,
    ) -> Picker {
        let killer = self.killers[usize::from(node.ply)];
        let answer = self.answers[choices.turn().index()][node.last];
        Picker::new(choices, [hint, killer, answer], depth)
    }

    /// Walls that change no distance need some depth to show their worth, or a loss to avert.
    #[inline]
    fn pick(
        &self,
        picker: &mut Picker,
        node: Node<'_, Survey>,
        choices: &Choices<'_>,
        merits: &Merits,
        is_losing: bool,
    ) -> Option<Move> {
        let last_stage = match picker.depth {
            _ if is_losing => Stage::Remote,
            ..=2 => Stage::Direct,
            3..=4 => Stage::Nearby,
            _ => Stage::Remote,
        };
        picker.next(choices, node.seats(), merits, last_stage)
    }

    /// A move is searched less if it comes late or gains nothing at once.
    #[inline]
    fn reduction(
        picker: &Picker,
        node: Node<'_, Survey>,
        child: Node<'_, Survey>,
        tried: u32,
    ) -> i32 {
        let depth = picker.depth;
        if depth < 2 || picker.stage() == Stage::Remembered {
            return 0;
        }
        let [mover, rival] = node.seats();
        let lead = |at: &Survey| i32::from(at.distance(rival)) - i32::from(at.distance(mover));
        let lateness = (depth.ilog2() * (tried + 1).ilog2() / 3) as i32;
        let plies = match lead(child.map) - lead(node.map) {
            2.. => lateness - 1,
            1 => lateness,
            _ => lateness + 1 + i32::from(picker.stage() == Stage::Remote),
        };
        plies.clamp(0, depth - 1)
    }

    fn note_refutation(&mut self, node: Node<'_, Survey>, refutation: Move) {
        self.killers[usize::from(node.ply)] = Some(refutation);
        self.answers[node.map.position().turn().index()][node.last] = Some(refutation);
    }

    fn root_reduction(&self, candidate: &Candidate, depth: i32) -> i32 {
        i32::from(!candidate.is_purposeful && depth >= 4)
    }
}
