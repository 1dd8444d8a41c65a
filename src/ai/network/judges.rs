//! What a score is made of, for the network and its trainer alike.

use super::layout::{JUDGES, Row};
use super::rival;
use crate::engine::{Position, Survey};

/// It keeps a winning player walking where every move looks as good as won.
const POINTS_PER_STEP: i32 = 30;

/// Whether what a judge finds is good for the mover.
#[derive(Clone, Copy)]
#[repr(i8)]
pub(in crate::ai) enum Stance {
    For = 1,
    Against = -1,
}

/// The game is another once a player has no wall left, so each case has its own judges.
#[inline(always)]
pub(in crate::ai) fn judges(position: &Position) -> impl Iterator<Item = (Row, Stance)> + use<> {
    let has_walls = |seat| u16::from(position.walls_left(seat) > 0);
    let bench = 2 * has_walls(position.turn()) + has_walls(rival(position.turn()));
    (0..JUDGES).map(move |judge| {
        let stance = if judge < JUDGES / 2 {
            Stance::For
        } else {
            Stance::Against
        };
        (Row::judge(bench, judge), stance)
    })
}

/// The part of the mover's score that is not learnt.
#[inline(always)]
pub(in crate::ai) fn points_for_lead(survey: &Survey) -> i32 {
    let mover = survey.position().turn();
    POINTS_PER_STEP * (i32::from(survey.distance(rival(mover))) - i32::from(survey.distance(mover)))
}
