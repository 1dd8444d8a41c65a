//! The handcrafted evaluation, for two pawns.

use super::score::Score;
use crate::engine::{DistanceState, Seat, Variant};

const STEP: i32 = 100;

/// What the walls in hand are worth. Each is worth more as fewer are left, and all are worth less
/// where a pawn can slip round them diagonally.
fn walls_in_hand_value(variant: Variant, walls: u8) -> i32 {
    let (listed, each_further) = if variant.has_diagonal_steps() {
        (&[0, 180, 330, 430, 530, 600, 670, 740, 790, 840, 890], 10)
    } else {
        (
            &[0, 260, 460, 620, 780, 910, 1040, 1170, 1290, 1410, 1530],
            40,
        )
    };
    let last = usize::from(walls).min(listed.len() - 1);
    listed[last] + each_further * (i32::from(walls) - last as i32)
}

/// For the player to move.
pub(super) fn evaluate(state: &DistanceState, rival: Seat) -> Score {
    /// For leading a rival who has no wall left.
    const UNBLOCKABLE_LEAD: i32 = 1200;
    let position = state.position();
    let mover = position.turn();
    let lead =
        STEP * (i32::from(state.distance(rival)) - i32::from(state.distance(mover))) + STEP / 2;
    let mut points = lead + wall_threat(state, mover, rival) - wall_threat(state, rival, mover);
    if lead > 0 && position.walls_left(rival) == 0 {
        points += UNBLOCKABLE_LEAD;
    } else if lead < 0 && position.walls_left(mover) == 0 {
        points -= UNBLOCKABLE_LEAD;
    }
    Score::estimate(points)
}

/// What `attacker`'s walls may yet do to `target`. A path that already winds is easier to lengthen.
fn wall_threat(state: &DistanceState, attacker: Seat, target: Seat) -> i32 {
    const DETOUR_PER_WALL: i32 = 7;
    const MAX_THREATENING_WALLS: u8 = 4;
    let position = state.position();
    let walls = position.walls_left(attacker);
    let detour = state.distance(target) - position.distance_without_walls(target);
    let mut weakness = DETOUR_PER_WALL * i32::from(detour);
    if position.variant().has_diagonal_steps() {
        weakness += narrowness(state, target);
    }
    walls_in_hand_value(position.variant(), walls)
        + weakness * i32::from(walls.min(MAX_THREATENING_WALLS))
}

/// How much narrower a pawn's shortest paths are than on an open board. With diagonal steps it
/// takes several walls to add one step, and without credit for the first nobody would place any.
fn narrowness(state: &DistanceState, target: Seat) -> i32 {
    const PER_SQUARE: i32 = 15;
    const MAX_WIDTH: u8 = 8;
    let open_width = MAX_WIDTH.min(state.position().distance_without_walls(target) + 2);
    let squares_ahead = state.shortest_paths(target).squares.len() as i32 - 1;
    let width = PER_SQUARE * squares_ahead / i32::from(state.distance(target).max(1));
    (PER_SQUARE * i32::from(open_width) - width).max(0)
}
