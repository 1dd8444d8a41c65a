//! What a position is worth without looking ahead.

use super::score::{Score, Scores};
use crate::engine::{Seat, Survey, Variant};

const STEP: i32 = 100;

/// What a stock of walls is worth. Each is worth more as fewer are left, and all are worth less
/// where a pawn can slip round them diagonally.
fn stock(variant: Variant, walls: u8) -> i32 {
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

/// A position with two pawns, for the player to move.
pub(super) fn duel(survey: &Survey, rival: Seat) -> Score {
    /// For leading a rival who has no wall left.
    const UNSTOPPABLE: i32 = 1200;
    let position = survey.position();
    let mover = position.turn();
    let lead =
        STEP * (i32::from(survey.distance(rival)) - i32::from(survey.distance(mover))) + STEP / 2;
    let mut points = lead + threat(survey, mover, rival) - threat(survey, rival, mover);
    if lead > 0 && position.walls_left(rival) == 0 {
        points += UNSTOPPABLE;
    } else if lead < 0 && position.walls_left(mover) == 0 {
        points -= UNSTOPPABLE;
    }
    Score::estimate(points)
}

/// What `builder`'s walls may yet do to `runner`. A path that already winds is easier to lengthen.
fn threat(survey: &Survey, builder: Seat, runner: Seat) -> i32 {
    const DETOUR_PER_WALL: i32 = 7;
    const WALLS_THAT_EXPLOIT: u8 = 4;
    let position = survey.position();
    let walls = position.walls_left(builder);
    let detour = survey.distance(runner) - position.distance_without_walls(runner);
    let mut weakness = DETOUR_PER_WALL * i32::from(detour);
    if position.variant().has_diagonal_steps() {
        weakness += narrowness(survey, runner);
    }
    stock(position.variant(), walls) + weakness * i32::from(walls.min(WALLS_THAT_EXPLOIT))
}

/// How much narrower a pawn's shortest paths are than on an open board. With diagonal steps it
/// takes several walls to add one step, and without credit for the first nobody would place any.
fn narrowness(survey: &Survey, runner: Seat) -> i32 {
    const PER_SQUARE: i32 = 15;
    const WIDEST: u8 = 8;
    let open_width = WIDEST.min(survey.position().distance_without_walls(runner) + 2);
    let squares_ahead = survey.route(runner).squares.len() as i32 - 1;
    let width = PER_SQUARE * squares_ahead / i32::from(survey.distance(runner).max(1));
    (PER_SQUARE * i32::from(open_width) - width).max(0)
}

/// A position with more pawns: each player's standing against the others', the leader's above all.
pub(super) fn melee(survey: &Survey) -> Scores {
    const WALL: i32 = 90;
    let position = survey.position();
    let players = position.pawns().count() as i32;
    let mut standings = [None; 4];
    let mut seat = position.turn();
    for wait in 0..players {
        let way = STEP * i32::from(survey.distance(seat)) + STEP * wait / players;
        standings[seat.index()] = Some(WALL * i32::from(position.walls_left(seat)) - way);
        seat = position.seat_after(seat);
    }
    std::array::from_fn(|index| {
        let Some(own) = standings[index] else {
            return Score::loss_in(0);
        };
        let others = standings
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != index);
        let others = others.filter_map(|(_, &standing)| standing);
        let leader = others.clone().max().unwrap_or(own);
        let mean = others.sum::<i32>() / (players - 1).max(1);
        Score::estimate(own - (leader + mean) / 2)
    })
}
