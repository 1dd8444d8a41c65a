//! A weekly series over time: its editions' numbers, its champions, and each quarter year's table.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Bulletin, Points, Season, Tournament};
use crate::model::{Member, MemberId, Player, Timestamp};

/// An edition of a series, as far as it is remembered.
#[derive(Clone, Debug)]
pub struct Edition {
    /// From 1.
    pub number: usize,
    pub started: Timestamp,
    pub winners: Vec<Player>,
}

/// What a series' edition has behind it.
#[derive(Clone, Debug)]
pub struct SeriesRecord {
    /// Its own, from 1.
    pub number: usize,
    /// The latest editions to have been won, the newest first.
    pub past: Vec<Edition>,
    /// The latest season to have been won, and by whom.
    pub last_season: Option<(Season, Vec<Player>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonRank {
    pub member: Member,
    /// From 1. Those who are equal in points and editions won share one.
    pub place: usize,
    pub points: Points,
    pub editions: usize,
    pub editions_won: usize,
}

/// The leader first. An edition counts if it has a podium, and only for those who played in it.
pub fn season_table(editions: &[Tournament]) -> Vec<SeasonRank> {
    let mut ranks: BTreeMap<MemberId, SeasonRank> = BTreeMap::new();
    for edition in editions.iter().filter(|edition| edition.event.has_podium()) {
        let played = edition.those_who_played();
        for entrant in edition
            .entrants
            .iter()
            .filter(|entrant| played.contains(&entrant.number))
        {
            let Some(member) = entrant.player.member() else {
                continue;
            };
            let rank = ranks.entry(member.id).or_insert_with(|| SeasonRank {
                member: member.clone(),
                place: 0,
                points: Points::default(),
                editions: 0,
                editions_won: 0,
            });
            rank.member = member.clone();
            rank.points = [rank.points, edition.points(entrant.number)]
                .into_iter()
                .sum();
            rank.editions += 1;
            rank.editions_won += usize::from(entrant.has_won);
        }
    }
    let merit = |rank: &SeasonRank| (rank.points, rank.editions_won);
    let mut table: Vec<_> = ranks.into_values().collect();
    table.sort_by_key(|rank| Reverse(merit(rank)));
    let mut place = 1;
    for equals in table.chunk_by_mut(|a, b| merit(a) == merit(b)) {
        equals.iter_mut().for_each(|rank| rank.place = place);
        place += equals.len();
    }
    table
}

/// Crowns the leaders of each season in `editions`, now that their series has moved on to `next`.
pub fn close_seasons(editions: &mut [Tournament], next: &mut Tournament) {
    for season in editions.chunk_by_mut(|a, b| a.event.plan.season() == b.event.plan.season()) {
        for leader in season_table(season).iter().filter(|rank| rank.place == 1) {
            let won = season
                .iter_mut()
                .filter(|edition| edition.event.has_podium());
            let mut entrants = won.flat_map(|edition| &mut edition.entrants);
            if let Some(latest) = entrants.rfind(|entrant| entrant.player.is(leader.member.id)) {
                latest.has_won_season = true;
                next.event.bulletins = vec![Bulletin::SeasonWon, Bulletin::Opened];
                next.event.plan.close_earlier_seasons();
            }
        }
    }
}
