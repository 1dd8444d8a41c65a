//! A day and a time of day, found as the first moment to come that fits all that was said.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use super::lexer::{PartOfDay, TimeOfDay};
use crate::model::{Timestamp, Zone};

pub const DAYS_AHEAD: u16 = 90;

/// Hours count from the start of the day that is named, and its night runs on past midnight.
const MIDNIGHT: i16 = 24;
const END_OF_NIGHT: i16 = 30;

/// One reading of a text.
#[derive(Clone, Default)]
pub struct Said {
    pub year: Option<i16>,
    pub month: Option<i8>,
    pub day: Option<i8>,
    pub weekday: Option<Weekday>,
    pub days_from_now: Option<u16>,
    pub next: Option<Next>,
    pub time: Option<TimeOfDay>,
    /// "Friday night at 8pm" has two.
    pub parts: Vec<PartOfDay>,
    /// As in "Friday night", whose small hours are Saturday's. Those of "Friday at 1 at night" may
    /// be either's.
    pub names_its_night: bool,
    /// It is written year first, and so by the 24-hour clock.
    pub is_iso: bool,
}

/// What "next Friday" can mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    AfterToday,
    Week,
}

impl Said {
    /// Whether its pieces make up a day, or leave the day open.
    pub fn is_coherent(&self) -> bool {
        let has_day = self.day.is_some();
        let has_meridiem = self.parts.iter().any(|part| part.is_meridiem());
        (has_day || self.month.is_none())
            && (self.month.is_some() || self.year.is_none())
            && (self.weekday.is_some() || self.next.is_none() || has_day)
            && (self.time.is_some() || !has_meridiem)
            && !(has_day && self.days_from_now.is_some() && self.month.is_none())
    }

    pub fn is_a_bare_date(&self) -> bool {
        self.day.is_some() && self.parts.is_empty()
    }

    /// Each time of day that fits. Gives nothing if none was said.
    pub fn minutes_since_midnight(&self) -> Option<Vec<i16>> {
        let implied = || self.parts.iter().find_map(|part| part.implied_time());
        let time = self.time.or_else(implied)?;
        let hours = (0..END_OF_NIGHT).filter(|&hour| self.may_mean(time, hour));
        let minutes = hours.map(|hour| hour * 60 + i16::from(time.minute));
        Some(minutes.collect())
    }

    fn may_mean(&self, time: TimeOfDay, hour: i16) -> bool {
        let written = i16::from(time.hour);
        let is_by_24_hours = time.is_by_24_hours || self.is_iso || written == 12;
        let has_twin = (1..=12).contains(&written) && !(is_by_24_hours && self.parts.is_empty());
        let dial = if has_twin { 12 } else { 24 };
        let runs_late = self.parts.iter().any(|part| part.reaches_midnight());
        hour % dial == written % dial
            && (hour >= MIDNIGHT || written != MIDNIGHT)
            && (hour < MIDNIGHT || written == MIDNIGHT || runs_late)
            && self.parts.iter().all(|&part| self.has_hour(part, hour))
    }

    fn has_hour(&self, part: PartOfDay, hour: i16) -> bool {
        // "Tonight at 1", typed just after midnight.
        let may_have_begun = !self.names_its_night || self.days_from_now == Some(0);
        match part {
            PartOfDay::Am => hour % 24 < 12,
            PartOfDay::Pm => hour % 24 >= 12,
            PartOfDay::Morning => hour <= 12,
            PartOfDay::Forenoon => (1..=12).contains(&hour),
            PartOfDay::Noon => (11..=14).contains(&hour),
            PartOfDay::Afternoon => (12..=21).contains(&hour),
            PartOfDay::Evening => (16..=MIDNIGHT).contains(&hour),
            PartOfDay::Night => hour >= 16 || may_have_begun && (1..6).contains(&hour),
            PartOfDay::Midnight => hour == MIDNIGHT,
        }
    }

    pub fn first_moment(&self, minutes: i16, zone: &Zone, now: Timestamp) -> Option<Timestamp> {
        let today = zone.local(now);
        let time_on = |days: u16| {
            let date = today.date().checked_add(i64::from(days).days()).ok()?;
            let midnight = Some(date.at(0, 0, 0, 0)).filter(|_| self.fits(date, days))?;
            let local = midnight.checked_add(i64::from(minutes).minutes()).ok()?;
            let time = Timestamp::from(today.time_zone().to_timestamp(local).ok()?);
            (time > now).then_some(time)
        };
        (0..=DAYS_AHEAD).find_map(time_on)
    }

    fn fits(&self, date: Date, days_from_now: u16) -> bool {
        let days_to_its_monday =
            i32::from(days_from_now) - i32::from(date.weekday().to_monday_zero_offset());
        let is_next = |next| match next {
            Next::AfterToday => days_from_now > 0,
            Next::Week => (1..=7).contains(&days_to_its_monday),
        };
        self.year.is_none_or(|year| year == date.year())
            && self.month.is_none_or(|month| month == date.month())
            && self.day.is_none_or(|day| day == date.day())
            && self.weekday.is_none_or(|weekday| weekday == date.weekday())
            && self.days_from_now.is_none_or(|days| days == days_from_now)
            && self.next.is_none_or(is_next)
    }
}
