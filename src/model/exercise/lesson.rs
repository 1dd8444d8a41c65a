//! The lessons of `/learn`: stages of one idea each, with a few exercises.

use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Exercise, Judge};
use crate::engine::{Move, Position};
use crate::model::stored;

/// One a line: its stage, variant and position, `=`, its intended move and its tempting one. A
/// lesson's number is its line's, so lines are only ever added at the end.
const COLLECTION: &str = include_str!("../../../assets/lessons.txt");

/// In the order in which they are taught.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Steps,
    Walls,
    Jumps,
    Sealing,
    Race,
    Behind,
    OwnPath,
    Joining,
    JumpTrap,
    Patience,
    WayBack,
    Gaps,
    Guard,
    Openings,
}

/// A lesson's number, from 1. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonId(pub u16);

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub id: LessonId,
    pub stage: Stage,
    pub position: Position,
    pub intended: Move,
    /// What one who has missed the idea would play.
    pub tempting: Move,
}

impl Stage {
    /// With this one, a member knows all the rules.
    pub const LAST_OF_THE_RULES: Self = Self::Sealing;

    pub fn lessons(self) -> impl Iterator<Item = &'static Lesson> {
        Lesson::all()
            .iter()
            .filter(move |lesson| lesson.stage == self)
    }
}

impl Lesson {
    /// In the order in which they are taught.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let lines = COLLECTION.lines().zip(1..);
            let lessons = lines.filter_map(|(line, number)| Lesson::parse(LessonId(number), line));
            lessons.sorted_by_key(|lesson| lesson.stage).collect()
        });
        &ALL
    }

    pub fn get(id: LessonId) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.id == id)
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::all()
            .iter()
            .skip_while(|lesson| lesson.id != self.id)
            .nth(1)
    }

    pub fn exercise(&self) -> Exercise {
        Exercise {
            position: self.position,
            judge: match self.stage {
                Stage::Steps | Stage::Jumps => Judge::Race,
                Stage::Openings => Judge::Opening(self.intended),
                _ => Judge::Proof,
            },
        }
    }

    fn parse(id: LessonId, line: &str) -> Option<Self> {
        let (start, moves) = line.split_once(" = ")?;
        let (stage, variant, position) = start.splitn(3, ' ').collect_tuple()?;
        let (intended, tempting) = moves
            .split(' ')
            .map(stored::played::parse)
            .collect_tuple()?;
        Some(Self {
            id,
            stage: stage.parse().ok()?,
            position: Position::parse(variant.parse().ok()?, position).ok()?,
            intended: intended?,
            tempting: tempting?,
        })
    }
}
