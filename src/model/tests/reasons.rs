//! Holds every claim of a reason against the engine, for moves of every kind in every variant.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use crate::engine::{Move, Position, Seat, Variant};
use crate::model::Reason;

/// Mostly the step ahead, so that pawns meet and arrive.
fn any_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    let legal = position.legal_moves();
    let steps = legal
        .iter()
        .copied()
        .filter(|played| matches!(played, Move::Pawn(_)));
    let to_go = |&step: &Move| position.play(step).unwrap().steps_to_go(position.turn());
    match rng.u8(..6) {
        0..3 => steps.min_by_key(to_go),
        3 => rng.choice(steps.collect::<Vec<_>>()),
        _ => rng.choice(legal),
    }
}

fn holds(
    reason: Reason,
    before: &Position,
    played: Move,
    better: Move,
    following: &[Move],
) -> bool {
    let mover = before.turn();
    let after = before.play(played).unwrap();
    let steps = |at: &Position, seat| i16::from(at.steps_to_go(seat).unwrap());
    let rivals = || {
        Seat::ALL
            .into_iter()
            .filter(|&seat| seat != mover && before.pawn(seat).is_some())
    };
    let most_added = rivals()
        .map(|seat| steps(&after, seat) - steps(before, seat))
        .max();
    let is_wall = matches!(played, Move::Wall(_));
    let answered = following.first().map(|&reply| after.play(reply).unwrap());
    match reason {
        Reason::MissedWin => before.play(better).unwrap().winner() == Some(mover),
        Reason::RivalWins(rival) => rival != mover && answered.unwrap().winner() == Some(rival),
        Reason::HurtsMaker { own, rivals } => {
            let added = steps(&after, mover) - steps(before, mover);
            is_wall
                && added == i16::from(own)
                && most_added == Some(rivals.into())
                && own >= rivals.max(1)
        }
        Reason::GivesJump { rival, to } => {
            let jumped = after.play(Move::Pawn(to)).unwrap();
            !is_wall
                && rival == after.turn()
                && steps(&after, rival) - steps(&jumped, rival) == 2
                && before.with_turn(rival).play(Move::Pawn(to)).is_err()
        }
        Reason::SentBack { wall, steps: added } | Reason::WallComes { wall, steps: added } => {
            let mut earlier = following
                .iter()
                .take_while(|&&next| next != Move::Wall(wall));
            let at = earlier.try_fold(after, |at, &next| at.play(next)).unwrap();
            let walled = at.play(Move::Wall(wall)).unwrap();
            let to_goal = |square| {
                let goal = before.variant().goal(mover).into_iter();
                goal.map(|end| end.distance(square)).min()
            };
            let furthest = walled
                .shortest_path(mover)
                .into_iter()
                .map(to_goal)
                .max()
                .unwrap();
            let goes_back = furthest > to_goal(at.pawn(mover).unwrap());
            at.turn() != mover
                && added > 0
                && steps(&walled, mover) - steps(&at, mover) == i16::from(added)
                && (goes_back || matches!(reason, Reason::WallComes { .. }))
        }
        Reason::WrongWay => !is_wall && steps(&after, mover) >= steps(before, mover),
        Reason::RaceLost {
            own,
            rivals: theirs,
        } => {
            !is_wall
                && before.walls_left(mover) > 0
                && steps(&after, mover) == i16::from(own)
                && rivals().any(|seat| steps(&after, seat) == i16::from(theirs))
                && theirs <= own
        }
        Reason::MissedWall {
            rival,
            steps: added,
        } => {
            let walled = before.play(better).unwrap();
            matches!(better, Move::Wall(_))
                && steps(&walled, rival) - steps(before, rival) == i16::from(added)
                && most_added < Some(added.into())
        }
        Reason::WeakWall { steps } => is_wall && steps <= 1 && most_added == Some(steps.into()),
        Reason::SpendsWall {
            own,
            rivals: theirs,
        } => {
            is_wall
                && matches!(better, Move::Pawn(_))
                && after.walls_left(mover) == own
                && rivals().any(|seat| after.walls_left(seat) == theirs)
        }
    }
}

#[test]
fn no_reason_is_false() {
    let mut rng = Rng::with_seed(1);
    let mut kinds = HashSet::new();
    for &variant in Variant::ALL.iter().cycle().take(150) {
        let mut position = Position::new(variant);
        while let Some(better) = any_move(&position, &mut rng)
            && let Some(played) = any_move(&position, &mut rng)
        {
            let after = position.play(played).unwrap();
            let following = (0..5).scan(after, |at, _| {
                let next = any_move(at, &mut rng)?;
                *at = at.play(next).ok()?;
                Some(next)
            });
            let following: Vec<_> = following.collect();
            if played != better
                && let Some(reason) = Reason::of(&position, played, better, &following)
            {
                let is_true = holds(reason, &position, played, better, &following);
                assert!(is_true, "{reason:?} of {played} in {variant} {position}");
                kinds.insert(discriminant(&reason));
            }
            position = after;
        }
    }
    assert_eq!(kinds.len(), 11);
}
