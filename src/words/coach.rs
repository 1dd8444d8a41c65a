//! What the coach says: the lessons' stages, and why a move was a mistake.

use super::{markup, say};
use crate::engine::Seat;
use crate::model::{Language, Reason, Stage};

pub fn percent(chance: f32) -> u8 {
    (100.0 * chance).round() as u8
}

pub fn stage(language: Language, stage: Stage) -> String {
    say!(language, "stage-name", stage = stage.to_string())
}

/// What a stage teaches, in a line.
pub fn idea(language: Language, stage: Stage) -> String {
    say!(language, "stage-idea", stage = stage.to_string())
}

/// The habit that a stage mends.
pub fn fault(language: Language, stage: Stage) -> String {
    say!(language, "stage-fault", stage = stage.to_string())
}

/// It names players by their marks alone, so it reads alike whoever has erred.
pub fn reason(language: Language, reason: Reason, mover: Seat) -> String {
    let mark = markup::mark(mover);
    match reason {
        Reason::MissedWin => say!(language, "reason-missed-win", mark),
        Reason::RivalWins(rival) => {
            say!(language, "reason-rival-wins", rival = markup::mark(rival))
        }
        Reason::HurtsMaker { own, rivals } => {
            say!(language, "reason-hurts-maker", mark, own, rivals)
        }
        Reason::GivesJump { rival, to } => {
            let square = markup::code(to);
            say!(
                language,
                "reason-gives-jump",
                rival = markup::mark(rival),
                square
            )
        }
        Reason::SentBack { wall, steps } => {
            say!(
                language,
                "reason-sent-back",
                mark,
                wall = markup::code(wall),
                steps
            )
        }
        Reason::WallComes { wall, steps } => {
            say!(
                language,
                "reason-wall-comes",
                mark,
                wall = markup::code(wall),
                steps
            )
        }
        Reason::WrongWay => say!(language, "reason-wrong-way", mark),
        Reason::RaceLost { own, rivals } => say!(language, "reason-race-lost", mark, own, rivals),
        Reason::MissedWall { rival, steps } => {
            say!(
                language,
                "reason-missed-wall",
                rival = markup::mark(rival),
                steps
            )
        }
        Reason::WeakWall { steps } => say!(language, "reason-weak-wall", steps),
        Reason::SpendsWall { own, rivals } => {
            say!(language, "reason-spends-wall", mark, own, rivals)
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use strum::VariantArray;

    use super::*;
    use crate::words::languages;

    #[test]
    fn every_stage_has_words_of_its_own_in_every_language() {
        use Stage::*;
        let faults = [
            Steps, Race, OwnPath, Joining, JumpTrap, Patience, WayBack, Guard,
        ];
        for &language in languages() {
            for words in [stage, idea] {
                assert!(
                    Stage::VARIANTS
                        .iter()
                        .map(|&each| words(language, each))
                        .all_unique()
                );
            }
            assert!(faults.map(|each| fault(language, each)).iter().all_unique());
        }
    }
}
