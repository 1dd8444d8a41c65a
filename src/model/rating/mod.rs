//! Glicko-2 for two players, and Weng and Lin's model on the same scale for four.

pub mod leaderboard;
pub mod standing;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use skillratings::{MultiTeamOutcome, Outcomes};

/// A rating is provisional while its deviation is above this.
const SETTLED_DEVIATION: f64 = 110.0;

/// What each second without a rated game adds to the square of the deviation. A regular's 60
/// reaches 110 in 170 days.
const IDLE_VARIANCE: f64 = 50.0 / (24.0 * 60.0 * 60.0);

/// The rating gap at which Weng and Lin's model expects the better player to win 2 games in 3.
const SKILL_CLASS_WIDTH: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    value: f64,
    deviation: f64,
    volatility: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
    pub provisional: bool,
}

/// A rating as it is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownRating {
    pub points: i32,
    pub provisional: bool,
}

impl From<Rating> for ShownRating {
    fn from(rating: Rating) -> Self {
        Self {
            points: rating.points(),
            provisional: rating.is_provisional(),
        }
    }
}

/// Where a player finished. Lower is better, and equal is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Placing(pub usize);

impl Default for Rating {
    fn default() -> Self {
        Glicko2Rating::new().into()
    }
}

impl Rating {
    /// As uncertain as a newcomer's.
    pub fn guess(points: i32) -> Self {
        Self {
            value: points.into(),
            ..Self::default()
        }
    }

    pub fn points(self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    pub(super) fn moved_by(self, points: i32) -> Self {
        Self {
            value: self.value + f64::from(points),
            ..self
        }
    }

    /// Less certain after a time without games, but never less than a newcomer's.
    pub(super) fn after_idling(self, idle: Duration) -> Self {
        let variance = self.deviation.powi(2) + IDLE_VARIANCE * idle.as_secs_f64();
        Self {
            deviation: variance.sqrt().min(Self::default().deviation),
            ..self
        }
    }

    /// One that is provisional already has none.
    pub(super) fn idle_time_to_provisional(self) -> Option<Duration> {
        let spare = SETTLED_DEVIATION.powi(2) - self.deviation.powi(2);
        Duration::try_from_secs_f64(spare / IDLE_VARIANCE).ok()
    }

    /// Each player's rating after a game.
    pub(super) fn after(results: &[(Self, Placing)]) -> Vec<Self> {
        let &[(first, first_placing), (second, second_placing)] = results else {
            return Self::after_free_for_all(results);
        };
        let outcome = match first_placing.cmp(&second_placing) {
            std::cmp::Ordering::Less => Outcomes::WIN,
            std::cmp::Ordering::Equal => Outcomes::DRAW,
            std::cmp::Ordering::Greater => Outcomes::LOSS,
        };
        let config = Glicko2Config::new();
        let (first, second) = glicko2(&first.into(), &second.into(), &outcome, &config);
        vec![first.into(), second.into()]
    }

    fn after_free_for_all(results: &[(Self, Placing)]) -> Vec<Self> {
        let teams: Vec<[WengLinRating; 1]> = results
            .iter()
            .map(|(rating, _)| [(rating.value, rating.deviation).into()])
            .collect();
        let placings = results.iter().map(|(_, at)| MultiTeamOutcome::new(at.0));
        let ranked: Vec<_> = teams.iter().map(|team| &team[..]).zip(placings).collect();
        let config = WengLinConfig {
            beta: SKILL_CLASS_WIDTH,
            ..WengLinConfig::new()
        };
        let rated = weng_lin_multi_team(&ranked, &config).into_iter().flatten();
        rated
            .map(|rating| Self {
                value: rating.rating,
                deviation: rating.uncertainty,
                ..Self::default()
            })
            .collect()
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(rating: Glicko2Rating) -> Self {
        Self {
            value: rating.rating,
            deviation: rating.deviation,
            volatility: rating.volatility,
        }
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(rating: Rating) -> Self {
        (rating.value, rating.deviation, rating.volatility).into()
    }
}
