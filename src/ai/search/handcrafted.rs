//! Handcrafted heuristics, for every variant and level that has no network.

use super::by_move::ByMove;
use super::guide::Heuristics;
use super::merits::HistoryTable;
use super::node::Node;
use super::ordering::{MovePicker, Stage};
use super::{MAX_DEPTH, RootMove};
use crate::ai::evaluation;
use crate::ai::score::Score;
use crate::engine::{DistanceState, Move, MoveGen};

/// For each ply left.
const FUTILITY_MARGIN: i16 = 130;
const MAX_FUTILITY_DEPTH: i32 = 4;

pub(super) struct HandcraftedHeuristics {
    /// For each ply, the move that last caused a cutoff.
    killers: [Option<Move>; MAX_DEPTH as usize + 1],
    /// For each seat, the last move that caused a cutoff in reply to each of the other player's.
    counter_moves: [ByMove<Option<Move>>; 4],
}

impl HandcraftedHeuristics {
    pub fn new() -> Self {
        Self {
            killers: [None; _],
            counter_moves: Default::default(),
        }
    }
}

impl Heuristics for HandcraftedHeuristics {
    type State = DistanceState;
    type MovePicker = MovePicker;

    #[inline]
    fn evaluate(&mut self, node: Node<'_, DistanceState>) -> Score {
        evaluation::two_player(node.state, node.seats()[1])
    }

    fn futility_margin(depth: i32) -> Option<i16> {
        (depth <= MAX_FUTILITY_DEPTH).then(|| FUTILITY_MARGIN * depth as i16)
    }

    fn null_move(state: &DistanceState) -> Option<DistanceState> {
        Some(state.null_move())
    }

    fn picker(
        &self,
        node: Node<'_, DistanceState>,
        move_gen: &MoveGen<'_>,
        tt_move: Option<Move>,
        depth: i32,
    ) -> MovePicker {
        let killer = self.killers[usize::from(node.ply)];
        let counter_move = self.counter_moves[move_gen.turn().index()][node.last];
        MovePicker::new(move_gen, [tt_move, killer, counter_move], depth)
    }

    /// Walls that change no distance are tried only with some depth left, or to avert a loss.
    #[inline]
    fn pick(
        &self,
        picker: &mut MovePicker,
        node: Node<'_, DistanceState>,
        move_gen: &MoveGen<'_>,
        history_table: &HistoryTable,
        is_losing: bool,
    ) -> Option<Move> {
        let last_stage = match picker.depth {
            _ if is_losing => Stage::Remote,
            ..=2 => Stage::Direct,
            3..=4 => Stage::Nearby,
            _ => Stage::Remote,
        };
        picker.next(move_gen, node.seats(), history_table, last_stage)
    }

    /// A move is searched less if it comes late or gains nothing at once.
    #[inline]
    fn reduction(
        picker: &MovePicker,
        node: Node<'_, DistanceState>,
        child: Node<'_, DistanceState>,
        tried: u32,
    ) -> i32 {
        let depth = picker.depth;
        if depth < 2 || picker.stage() == Stage::Stored {
            return 0;
        }
        let [mover, rival] = node.seats();
        let lead =
            |at: &DistanceState| i32::from(at.distance(rival)) - i32::from(at.distance(mover));
        let lateness = (depth.ilog2() * (tried + 1).ilog2() / 3) as i32;
        let plies = match lead(child.state) - lead(node.state) {
            2.. => lateness - 1,
            1 => lateness,
            _ => lateness + 1 + i32::from(picker.stage() == Stage::Remote),
        };
        plies.clamp(0, depth - 1)
    }

    fn on_cutoff(&mut self, node: Node<'_, DistanceState>, cutoff_move: Move) {
        self.killers[usize::from(node.ply)] = Some(cutoff_move);
        self.counter_moves[node.state.position().turn().index()][node.last] = Some(cutoff_move);
    }

    fn root_reduction(&self, root_move: &RootMove, depth: i32) -> i32 {
        i32::from(!root_move.is_purposeful && depth >= 4)
    }
}
