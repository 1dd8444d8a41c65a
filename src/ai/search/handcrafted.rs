//! Handcrafted heuristics, for a search with no network.

use arrayvec::ArrayVec;

use super::heuristics::{ByMove, Heuristics, HistoryTable, MAX_HISTORY, Node};
use super::{MAX_DEPTH, RootMove};
use crate::ai::score::{self, Score};
use crate::engine::{DistanceState, Move, MoveGen, Seat, WallSet};

/// For each ply left.
const FUTILITY_MARGIN: i16 = 130;
const MAX_FUTILITY_DEPTH: i32 = 4;
/// Room for the walls of the largest board and every pawn move.
const MAX_MOVES: usize = 216;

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
        score::evaluate(node.state, node.seats()[1])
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
        if depth < 2 || picker.stage == Stage::Stored {
            return 0;
        }
        let [mover, rival] = node.seats();
        let lead =
            |at: &DistanceState| i32::from(at.distance(rival)) - i32::from(at.distance(mover));
        let lateness = (depth.ilog2() * (tried + 1).ilog2() / 3) as i32;
        let plies = match lead(child.state) - lead(node.state) {
            2.. => lateness - 1,
            1 => lateness,
            _ => lateness + 1 + i32::from(picker.stage == Stage::Remote),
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

/// The groups that moves are tried in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// The transposition table's move, the killer move and the counter move.
    Stored,
    /// Pawn moves, and walls across the rival's shortest paths.
    Direct,
    /// Walls that touch another or cross the mover's own paths: they defend, or prepare.
    Nearby,
    /// Every other wall.
    Remote,
}

/// Hands out each move once, a stage at a time. Some may be illegal.
pub(super) struct MovePicker {
    /// The plies left to search.
    depth: i32,
    stage: Stage,
    stored: ArrayVec<Move, 3>,
    waiting: ArrayVec<(i16, Move), MAX_MOVES>,
    untried_walls: WallSet,
}

impl MovePicker {
    fn new(move_gen: &MoveGen<'_>, stored_moves: [Option<Move>; 3], depth: i32) -> Self {
        let mut picker = Self {
            depth,
            stage: Stage::Stored,
            stored: ArrayVec::new(),
            waiting: ArrayVec::new(),
            untried_walls: move_gen.walls(),
        };
        for stored in stored_moves.into_iter().flatten() {
            if !picker.stored.contains(&stored) {
                let priority = -(picker.stored.len() as i16);
                picker.waiting.push((priority, stored));
                picker.stored.push(stored);
                if let Move::Wall(wall) = stored {
                    picker.untried_walls = picker.untried_walls.without(wall.into());
                }
            }
        }
        picker
    }

    /// The most promising move left, from no later a stage than `last_stage`.
    fn next(
        &mut self,
        move_gen: &MoveGen<'_>,
        [mover, rival]: [Seat; 2],
        history_table: &HistoryTable,
        last_stage: Stage,
    ) -> Option<Move> {
        while self.waiting.is_empty() && self.stage < last_stage {
            let walls;
            (self.stage, walls) = match self.stage {
                Stage::Stored => {
                    self.queue_steps(move_gen, mover, history_table);
                    (Stage::Direct, move_gen.shortest_paths(rival).cutting_walls)
                }
                Stage::Direct => {
                    let own = move_gen.shortest_paths(mover).cutting_walls;
                    (Stage::Nearby, move_gen.adjoining_walls().union(own))
                }
                Stage::Nearby | Stage::Remote => (Stage::Remote, self.untried_walls),
            };
            let fresh = walls.intersection(self.untried_walls).iter();
            fresh.map(Move::Wall).for_each(|wall| {
                self.waiting
                    .push((history_table.get(mover, wall) as i16, wall));
            });
            self.untried_walls = self.untried_walls.without(walls);
        }
        if self.stage > last_stage {
            return None;
        }
        let priorities = self.waiting.iter().map(|&(priority, _)| priority);
        let (first, _) = priorities
            .enumerate()
            .max_by_key(|&(_, priority)| priority)?;
        Some(self.waiting.swap_remove(first).1)
    }

    fn queue_steps(&mut self, move_gen: &MoveGen<'_>, mover: Seat, history_table: &HistoryTable) {
        for target in move_gen.steps() {
            let step = Move::Pawn(target);
            if !self.stored.contains(&step) {
                let onward = move_gen.shortest_paths(mover).squares.contains(target);
                let bonus = if onward { 2 * MAX_HISTORY } else { 0 };
                self.waiting
                    .push(((history_table.get(mover, step) + bonus) as i16, step));
            }
        }
    }
}
