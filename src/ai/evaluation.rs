//! What a position is worth without looking ahead.

use super::score::{Score, Scores};
use crate::engine::{Seat, Survey};

const STEP: i32 = 100;

/// What a stock of walls is worth. Each wall is worth more as fewer are left.
fn stock(walls: u8) -> i32 {
    const FIRST: [i32; 7] = [0, 260, 460, 630, 780, 920, 1050];
    const EACH_FURTHER: i32 = 120;
    let listed = usize::from(walls).min(FIRST.len() - 1);
    FIRST[listed] + EACH_FURTHER * (i32::from(walls) - listed as i32)
}

/// A position with two pawns, for the player to move.
pub(super) fn duel(survey: &Survey, rival: Seat) -> Score {
    const UNSTOPPABLE: i32 = 1200;
    let position = survey.position();
    let mover = position.turn();
    let (own_walls, rival_walls) = (position.walls_left(mover), position.walls_left(rival));
    let own_distance = i32::from(survey.distance(mover));
    let rival_distance = i32::from(survey.distance(rival));
    let lead = STEP * (rival_distance - own_distance) + STEP / 2;
    let mut points = lead + stock(own_walls) - stock(rival_walls);
    if lead > 0 && rival_walls == 0 {
        points += UNSTOPPABLE;
    } else if lead < 0 && own_walls == 0 {
        points -= UNSTOPPABLE;
    }
    Score::estimate(points)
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
