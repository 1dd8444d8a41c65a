//! What a tournament's organiser has asked for, and when a weekly one comes round.

use std::time::Duration;

use jiff::ToSpan;
use serde::{Deserialize, Serialize};

use crate::model::{Language, Origin, RoundNumber, Terms, TimeControl, Timestamp, Zone};

pub const MAX_ROUNDS: RoundNumber = RoundNumber(15);
/// The fewest that a field gets by default, if it is large enough.
const USUAL_ROUNDS: u32 = 5;
/// A weekly tournament stops once so many in a row have not been played.
const MAX_UNATTENDED: u8 = 3;
/// Members need this long to join the next one.
const SHORTEST_NOTICE: Duration = Duration::from_secs(60 * 60);
/// An edition that was started less early than this has taken its own week's place.
const EARLY_IN_ITS_PLACE: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// As it was typed. It may hold anything.
    pub name: Option<String>,
    pub terms: Terms,
    /// Without a number, it follows the size of the field.
    pub rounds: Option<RoundNumber>,
    pub starts: Timestamp,
    pub weekly: Option<Weekly>,
    /// The organiser's.
    pub language: Language,
    /// Of all its games.
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weekly {
    /// Every start is counted from this one, so that a skipped hour shifts no later week.
    first_start: Timestamp,
    pub zone: Zone,
    /// How many in a row have not been played.
    unattended: u8,
    /// What `first_start` was, once an edit has changed that. It tells one series from another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    founded: Option<Timestamp>,
    /// The seasons before this one have their winners, and so take no more editions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    open_season: Option<Season>,
}

/// A quarter of a year, by a series' own time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Season {
    pub year: i16,
    /// From 1.
    pub quarter: i8,
}

impl Season {
    pub fn of(time: Timestamp, zone: &Zone) -> Self {
        let local = zone.local(time);
        Self {
            year: local.year(),
            quarter: (local.month() + 2) / 3,
        }
    }
}

/// What `/tournament edit` changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edit {
    pub name: Option<String>,
    pub clock: Option<TimeControl>,
    pub rounds: Option<RoundNumber>,
    /// With the zone whose local time a series then keeps.
    pub start: Option<(Timestamp, Zone)>,
    pub skips_a_week: bool,
}

impl Weekly {
    pub fn new(first_start: Timestamp, zone: Zone) -> Self {
        Self {
            first_start,
            zone,
            unattended: 0,
            founded: None,
            open_season: None,
        }
    }

    fn founded(&self) -> Timestamp {
        self.founded.unwrap_or(self.first_start)
    }

    fn count_from(&mut self, start: Timestamp) {
        self.founded = Some(self.founded());
        self.first_start = start;
    }

    /// The same weekday and local time, whatever daylight saving does.
    fn start_after(&self, time: Timestamp) -> Option<Timestamp> {
        let first = self.zone.local(self.first_start);
        let start = |weeks: u16| first.checked_add(i64::from(weeks).weeks()).ok();
        let starts = (0..=u16::MAX).map_while(start);
        starts
            .map(|start| Timestamp::from(start.timestamp()))
            .find(|&start| start > time)
    }
}

impl Plan {
    /// Never more than it takes for everyone to meet.
    pub fn rounds_for(&self, entrants: usize) -> RoundNumber {
        let round_robin = entrants.next_multiple_of(2).saturating_sub(1);
        // One more than leaves a single player with nothing but wins.
        let usual = (entrants.next_power_of_two().ilog2() + 1).max(USUAL_ROUNDS);
        let wanted = self.rounds.map_or(usual as u8, |rounds| rounds.0);
        RoundNumber(wanted.min(round_robin.try_into().unwrap_or(u8::MAX)))
    }

    /// The pause between two rounds.
    pub fn pause(&self) -> Duration {
        Duration::from_secs(if self.terms.clock.is_slow() {
            3600
        } else {
            120
        })
    }

    /// Whether both are editions of one series, given that they share a channel.
    pub fn is_in_series_with(&self, other: &Self) -> bool {
        let both = self.weekly.as_ref().zip(other.weekly.as_ref());
        both.is_some_and(|(own, other)| own.founded() == other.founded())
    }

    /// The one that an edition of a series counts for.
    pub fn season(&self) -> Option<Season> {
        let weekly = self.weekly.as_ref()?;
        Some(Season::of(self.starts, &weekly.zone)).max(weekly.open_season)
    }

    /// Whether `season` is behind this edition, and has yet to be won.
    pub fn ends_season(&self, season: Season) -> bool {
        let open = self.weekly.as_ref().and_then(|weekly| weekly.open_season);
        (open..self.season()).contains(&Some(season))
    }

    pub(super) fn close_earlier_seasons(&mut self) {
        let season = self.season();
        if let Some(weekly) = &mut self.weekly {
            weekly.open_season = season;
        }
    }

    /// A series' later editions inherit it all.
    pub(super) fn apply(&mut self, edit: Edit) {
        self.name = edit.name.or(self.name.take());
        self.terms.clock = edit.clock.unwrap_or(self.terms.clock);
        self.rounds = edit.rounds.or(self.rounds);
        if let Some((start, zone)) = edit.start {
            self.starts = start;
            if let Some(weekly) = &mut self.weekly {
                weekly.zone = zone;
                weekly.count_from(start);
            }
        }
        if let Some(weekly) = self.weekly.as_mut().filter(|_| edit.skips_a_week) {
            self.starts = weekly.start_after(self.starts).unwrap_or(self.starts);
            weekly.count_from(self.starts);
        }
    }

    /// Its start, had it been planned at `now`. Only a series' later editions depend on that.
    pub(super) fn start_as_of(&self, now: Timestamp) -> Timestamp {
        let series = self.weekly.as_ref();
        let series = series.filter(|weekly| weekly.first_start != self.starts);
        let next = series.and_then(|weekly| weekly.start_after(now + SHORTEST_NOTICE));
        next.map_or(self.starts, |next| next.min(self.starts))
    }

    /// The plan of the next in a weekly series.
    pub(super) fn next(&self, was_attended: bool, now: Timestamp) -> Option<Self> {
        let mut weekly = self.weekly.clone()?;
        weekly.unattended = if was_attended {
            0
        } else {
            weekly.unattended.saturating_add(1)
        };
        Some(Self {
            starts: weekly
                .start_after((self.starts + EARLY_IN_ITS_PLACE).max(now + SHORTEST_NOTICE))?,
            weekly: Some((weekly.unattended < MAX_UNATTENDED).then_some(weekly)?),
            ..self.clone()
        })
    }
}
