//! A member's own costly moves, which come back until they are mended.

use serde::{Deserialize, Serialize};

use super::{Exercise, Judge};
use crate::engine::{History, Move, Position, PositionError, Variant};
use crate::model::stored::history::Moves;
use crate::model::{Day, MemberId, stored};

/// Each time that it is mended, a mistake stays away for the next of these many days.
const DAYS_AWAY: [u32; 4] = [1, 3, 7, 21];
const MAX_MISTAKES: usize = 100;
const MAX_GAMES_SEEN: usize = 100;

/// A move that cost its maker. It names nobody, and no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WrittenMistake", into = "WrittenMistake")]
pub struct Mistake {
    pub position: Position,
    pub played: Move,
}

#[derive(Serialize, Deserialize)]
struct WrittenMistake {
    #[serde(with = "stored::text")]
    variant: Variant,
    position: String,
    #[serde(with = "stored::played")]
    played: Move,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistakes {
    pub member: MemberId,
    /// The oldest first.
    kept: Vec<Kept>,
    /// The games that they have been taken from, so that none comes back once it is mended.
    seen: Vec<SeenGame>,
}

/// Stands for a game's moves, and tells nothing of where it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenGame(u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Kept {
    mistake: Mistake,
    due: Day,
    /// How many times in a row.
    mended: u8,
}

impl Mistake {
    pub fn exercise(self) -> Exercise {
        Exercise {
            position: self.position,
            judge: Judge::BetterThan(self.played),
        }
    }
}

impl SeenGame {
    pub fn of(history: &History) -> Self {
        let game = format!("{} {}", history.start(), Moves::from(history).moves);
        Self(crc32fast::hash(game.as_bytes()))
    }
}

impl Mistakes {
    pub fn new(member: MemberId) -> Self {
        Self {
            member,
            kept: Vec::new(),
            seen: Vec::new(),
        }
    }

    pub fn has_seen(&self, game: SeenGame) -> bool {
        self.seen.contains(&game)
    }

    /// Takes a game's mistakes, once. Past the limit, the oldest go.
    pub fn add(&mut self, game: SeenGame, mistakes: &[Mistake], today: Day) {
        if self.has_seen(game) {
            return;
        }
        self.seen.push(game);
        for &mistake in mistakes {
            self.kept
                .retain(|kept| kept.mistake.position != mistake.position);
            self.kept.push(Kept {
                mistake,
                due: today,
                mended: 0,
            });
        }
        self.seen
            .drain(..self.seen.len().saturating_sub(MAX_GAMES_SEEN));
        self.kept
            .drain(..self.kept.len().saturating_sub(MAX_MISTAKES));
    }

    /// The newest first.
    pub fn due(&self, today: Day) -> impl Iterator<Item = Mistake> {
        let due = self.kept.iter().rev().filter(move |kept| kept.due <= today);
        due.map(|kept| kept.mistake)
    }

    pub fn next_day(&self) -> Option<Day> {
        self.kept.iter().map(|kept| kept.due).min()
    }

    /// Notes the first try at one that was due. A failure starts it afresh.
    pub fn note_try(&mut self, mistake: Mistake, is_mended: bool, today: Day) {
        self.kept.retain_mut(|kept| {
            if kept.mistake != mistake || kept.due > today {
                return true;
            }
            let times = if is_mended { kept.mended } else { 0 };
            let Some(days) = DAYS_AWAY.get(usize::from(times)) else {
                return false;
            };
            kept.due = Day(today.0.saturating_add(*days));
            kept.mended = times + 1;
            true
        });
    }
}

impl From<Mistake> for WrittenMistake {
    fn from(Mistake { position, played }: Mistake) -> Self {
        Self {
            variant: position.variant(),
            position: position.to_string(),
            played,
        }
    }
}

impl TryFrom<WrittenMistake> for Mistake {
    type Error = PositionError;

    fn try_from(written: WrittenMistake) -> Result<Self, PositionError> {
        Ok(Self {
            position: Position::parse(written.variant, &written.position)?,
            played: written.played,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn different_mistakes() -> Vec<Mistake> {
        let start = Position::new(Variant::Classic);
        let mistake = |played| Mistake {
            position: start.play(played).unwrap(),
            played,
        };
        start.legal_moves().into_iter().map(mistake).collect()
    }

    #[test]
    fn one_comes_back_after_1_3_7_and_21_days_and_a_failure_starts_it_afresh() {
        let mistake = different_mistakes()[0];
        let mut mistakes = Mistakes::new(MemberId(1));
        mistakes.add(SeenGame(1), &[mistake], Day(0));
        let mut days = Vec::new();
        while let Some(day) = mistakes.next_day() {
            assert_eq!(mistakes.due(day).next(), Some(mistake));
            days.push(day.0);
            mistakes.note_try(mistake, days.len() != 3, day);
            mistakes.note_try(mistake, true, day);
        }
        assert_eq!(days, [0, 1, 4, 5, 8, 15, 36]);
        mistakes.add(SeenGame(1), &[mistake], Day(40));
        assert_eq!(mistakes.next_day(), None);
    }

    #[test]
    fn only_the_newest_hundred_are_kept() {
        let all = different_mistakes();
        let mut mistakes = Mistakes::new(MemberId(1));
        mistakes.add(SeenGame(1), &all, Day(0));
        assert!(mistakes.due(Day(0)).eq(all.into_iter().rev().take(100)));
    }
}
