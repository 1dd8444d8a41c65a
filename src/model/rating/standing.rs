//! A member's results in one club and variant, how a finished game changes them, and their order.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Placing;
use crate::engine::{Action, Seat, Variant};
use crate::model::{
    ClubId, DrawReason, Game, Leg, Level, Member, MemberId, Outcome, Rating, RatingChange,
    Timestamp, Victory, stored,
};

/// How many past ratings are kept for the plot.
const RATINGS_KEPT: usize = 300;

/// A game that is given up within so many rounds says little about its players.
const SHORT_GAME_ROUNDS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub club: ClubId,
    pub member: Member,
    #[serde(with = "stored::text")]
    pub variant: Variant,
    /// Until a rated game, there is none.
    pub rating: Option<Rating>,
    /// Oldest first, ending with the present one.
    pub recent_ratings: Vec<i32>,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// Wins in a row, or if negative, losses.
    pub streak: i32,
    /// Format 1 has none, so a restore counts them.
    #[serde(default)]
    pub rated_games: RatedGames,
    /// A moderator has taken it off the leaderboard.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unlisted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedGames {
    pub count: u32,
    pub latest: Timestamp,
}

impl RatedGames {
    pub fn add(&mut self, ended: Timestamp) {
        self.count = self.count.saturating_add(1);
        self.latest = self.latest.max(ended);
    }
}

impl Standing {
    pub fn new(club: ClubId, member: Member, variant: Variant) -> Self {
        Self {
            club,
            member,
            variant,
            rating: None,
            recent_ratings: Vec::new(),
            wins: 0,
            losses: 0,
            draws: 0,
            streak: 0,
            rated_games: RatedGames::default(),
            is_unlisted: false,
        }
    }

    /// The rating, as uncertain as the time since its last game has made it.
    pub fn rating_at(&self, now: Timestamp) -> Option<Rating> {
        Some(
            self.rating?
                .after_idling(now.since(self.rated_games.latest)),
        )
    }

    pub fn games(&self) -> u64 {
        let results = [self.wins, self.losses, self.draws].map(u64::from);
        results.iter().sum()
    }

    /// Undoes what `game` did for `seat`. `others` are the member's other results, the latest first.
    ///
    /// The points go back, but later games are not rated again, and the rating stays as certain.
    pub fn take_back(&mut self, game: &Game, seat: Seat, others: impl Iterator<Item = Ordering>) {
        let Some((result, finish)) = game.result_for(seat).zip(game.finish()) else {
            return;
        };
        let tally = self.tally(result);
        *tally = tally.saturating_sub(1);
        let mut others = others.peekable();
        let latest = others.peek().copied().filter(|latest| latest.is_ne());
        let run = others.take_while(|&other| Some(other) == latest);
        self.streak = run.map(|result| result as i32).sum();

        let Some((change, rating)) = finish.ratings[seat.index()].zip(self.rating) else {
            return;
        };
        self.rated_games.count = self.rated_games.count.saturating_sub(1);
        let rating = rating.moved_by(change.before - change.after);
        self.rating = Some(rating).filter(|_| self.rated_games.count > 0);
        if self.rating.is_none() {
            self.recent_ratings.clear();
        } else if self
            .recent_ratings
            .ends_with(&[change.before, change.after])
        {
            self.recent_ratings.pop();
        } else if let Some(present) = self.recent_ratings.last_mut() {
            *present = rating.points();
        }
    }

    fn tally(&mut self, result: Ordering) -> &mut u32 {
        match result {
            Ordering::Greater => &mut self.wins,
            Ordering::Less => &mut self.losses,
            Ordering::Equal => &mut self.draws,
        }
    }

    fn count(&mut self, result: Ordering) {
        let tally = self.tally(result);
        *tally = tally.saturating_add(1);
        self.streak = match result {
            Ordering::Greater => self.streak.max(0).saturating_add(1),
            Ordering::Less => self.streak.min(0).saturating_sub(1),
            Ordering::Equal => 0,
        };
    }

    fn rate(&mut self, rating: Rating, now: Timestamp) -> RatingChange {
        self.rated_games.add(now);
        // An earlier game may have ended while the host's clock was ahead.
        self.rated_games.latest = now;
        let before = self.rating.replace(rating).unwrap_or_default().points();
        if self.recent_ratings.is_empty() {
            self.recent_ratings.push(before);
        }
        self.recent_ratings.push(rating.points());
        let excess = self.recent_ratings.len().saturating_sub(RATINGS_KEPT);
        self.recent_ratings.drain(..excess);
        RatingChange {
            before,
            after: rating.points(),
            provisional: rating.is_provisional(),
        }
    }
}

impl Game {
    /// How a seat did in a game with a result: `Greater` is a win.
    pub fn result_for(&self, seat: Seat) -> Option<Ordering> {
        match self.finish()?.outcome {
            Outcome::Aborted(_) => None,
            Outcome::Won { winner, .. } if winner == seat => Some(Ordering::Greater),
            Outcome::Drawn(_) if self.position().pawn(seat).is_some() => Some(Ordering::Equal),
            _ => Some(Ordering::Less),
        }
    }

    /// Whether it goes in the players' records, as games with a result between members do.
    pub fn counts(&self) -> bool {
        let no_computer = self.players().all(|(_, player)| !player.is_computer());
        no_computer && !self.is_forfeit() && self.result_for(Seat::First).is_some()
    }

    /// Whether it is a tournament's, and one of its players never began it.
    pub fn is_forfeit(&self) -> bool {
        self.tournament.is_some() && !self.was_begun()
    }

    /// Whoever has played a match's first game has come to its second.
    fn was_begun(&self) -> bool {
        self.has_everyone_moved() || self.is_second_leg()
    }

    /// Whether it is on rated terms, and soon ended by resignation, time or agreement. Of the same
    /// members' such games, only the first each day is rated.
    pub fn is_short(&self) -> bool {
        let is_given_up = matches!(
            self.finish().map(|finish| finish.outcome),
            Some(
                Outcome::Drawn(DrawReason::Agreement)
                    | Outcome::Won {
                        by: Victory::Forfeit(_),
                        ..
                    }
            )
        );
        let is_short = self.history.plies() <= SHORT_GAME_ROUNDS * self.variant().seats().len();
        let is_owed = matches!(
            self.leg,
            Some(Leg::Second {
                follows_rated_game: true,
                ..
            })
        );
        is_given_up && is_short && !is_owed && self.is_ratable()
    }

    /// The groups of members whose short game of the day this is, each in the order of their ids.
    ///
    /// Once a player has been forgotten, any rival may be that player again. So each of the others
    /// is then a group alone, which stands for them against anyone.
    pub fn short_game_groups(&self) -> Vec<Vec<MemberId>> {
        let members = self.member_ids();
        if !self.is_short() || !self.is_rated() {
            Vec::new()
        } else if members.len() == self.players().count() {
            vec![members]
        } else {
            members.into_iter().map(|member| vec![member]).collect()
        }
    }

    /// The groups whose earlier short game that day keeps this one from being rated. A member
    /// whose short game was against a forgotten rival can still lose points by another.
    pub fn groups_that_it_repeats(&self) -> Vec<Vec<MemberId>> {
        if !self.is_short() {
            return Vec::new();
        }
        let gainers = self
            .members()
            .filter(|&(seat, _)| self.result_for(seat) != Some(Ordering::Less));
        let alone = gainers.map(|(_, member)| vec![member.id]);
        alone.chain([self.member_ids()]).collect()
    }

    fn member_ids(&self) -> Vec<MemberId> {
        let mut ids: Vec<MemberId> = self.members().map(|(_, member)| member.id).collect();
        ids.sort();
        ids
    }

    fn is_ratable(&self) -> bool {
        self.terms().rated && self.was_begun()
    }

    /// The member who has won a whole game against computers alone and unaided, and their level.
    pub fn computer_beaten(&self) -> Option<(MemberId, Level)> {
        if self.is_assisted || self.history.has_set_start() {
            return None;
        }
        let Outcome::Won { winner, .. } = self.finish()?.outcome else {
            return None;
        };
        let rivals = self.players().filter(|&(seat, _)| seat != winner);
        // A rival with no strength is the least, and so leaves none.
        let weakest = rivals.map(|(_, player)| player.strength()).min()??;
        let level = weakest.level()?;
        Some((self.player(winner).member()?.id, level))
    }

    /// A seat's place in a game with a result, from 1, and whether another seat shares it.
    pub fn place(&self, seat: Seat) -> (usize, bool) {
        let own = self.placing(seat);
        let placings = || self.players().map(|(other, _)| self.placing(other));
        let ahead = placings().filter(|&other| other < own).count();
        let is_shared = placings().filter(|&other| other == own).count() > 1;
        (ahead + 1, is_shared)
    }

    /// Winners first, then those still on the board, then those who left, the latest first.
    fn placing(&self, seat: Seat) -> Placing {
        let mut exits = self.history.actions().rev();
        let left = exits.position(|(_, action)| action == Action::Withdrawal(seat));
        Placing(match self.result_for(seat) {
            Some(Ordering::Less) => left.map_or(1, |actions_ago| 2 + actions_ago),
            _ => 0,
        })
    }
}

/// Enters a game that counts in its members' standings, and their rating changes in the game.
/// `is_repeat` says that it is not its members' first short game of the day.
pub fn settle(game: &mut Game, standings: &mut [(Seat, Standing)], is_repeat: bool) {
    for (seat, standing) in standings.iter_mut() {
        if let Some(result) = game.result_for(*seat) {
            standing.count(result);
        }
    }
    if !game.is_ratable() || is_repeat || standings.len() < 2 {
        return;
    }
    let now = game.finish().map(|finish| finish.at).unwrap_or_default();
    let results: Vec<(Rating, Placing)> = standings
        .iter()
        .map(|(seat, standing)| {
            (
                standing.rating_at(now).unwrap_or_default(),
                game.placing(*seat),
            )
        })
        .collect();
    for ((seat, standing), rating) in standings.iter_mut().zip(Rating::after(&results)) {
        let change = standing.rate(rating, now);
        if let Some(finish) = &mut game.finish {
            finish.ratings[seat.index()] = Some(change);
        }
    }
}
