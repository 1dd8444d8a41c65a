//! Reads a time to come as people type it, in English or Spanish: "in 2h", "friday 19:00".
//! `typed` puts other languages' words into English first.
//!
//! A text is read in every way in which each word and number has exactly one job. Only if they all
//! come to the same moment is that taken.

mod calendar;
mod grammar;
mod lexer;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::say;
use super::typed::{self, plain};
use crate::model::{Language, Timestamp, Zone};
use calendar::{DAYS_AHEAD, Said};
use lexer::Token;

pub const MAX_DAYS_AHEAD: u16 = DAYS_AHEAD;

/// The most words that a zone's name has.
const LONGEST_ZONE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct When {
    pub time: Timestamp,
    pub basis: Basis,
}

/// Whose clock a time was read by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Basis {
    /// It is the same moment by any.
    Exact,
    OwnZone,
    /// The text named this one.
    Named(Zone),
}

impl When {
    /// The zone to show it in.
    pub fn zone<'a>(&'a self, own: &'a Zone) -> &'a Zone {
        match &self.basis {
            Basis::Named(zone) => zone,
            Basis::Exact | Basis::OwnZone => own,
        }
    }
}

/// Why a text names no single time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unclear {
    Word(String),
    /// Its words are known, but do not fit together.
    Nonsense,
    NoHour,
    OutOfRange,
    Several {
        /// The earliest first.
        times: Vec<When>,
        /// It may also be a date that lacks its time.
        may_lack_hour: bool,
    },
}

/// All that a text has been found to mean.
#[derive(Default)]
struct Readings {
    times: Vec<When>,
    may_lack_hour: bool,
    /// Why the nearest miss was one.
    fault: Option<Unclear>,
}

pub fn read(language: Language, text: &str, zone: &Zone, now: Timestamp) -> Result<When, Unclear> {
    if let Some(time) = instant(text.trim()) {
        let mut readings = Readings::default();
        readings.add(time, Basis::Exact, now);
        return readings.conclude();
    }
    match read_words(language, language, text, zone, now) {
        // The German "am" is not the English one.
        Err(Unclear::Nonsense) => match read_words(language, Language::ENGLISH, text, zone, now) {
            Err(Unclear::Word(_)) => Err(Unclear::Nonsense),
            in_english => in_english,
        },
        in_own_language => in_own_language,
    }
}

/// `customs` says which way round a date is written.
fn read_words(
    customs: Language,
    language: Language,
    text: &str,
    own_zone: &Zone,
    now: Timestamp,
) -> Result<When, Unclear> {
    let order = say!(customs, "typed-date-order").parse().ok();
    let mut readings = Readings::default();
    for (text, named_zone) in zone_splits(text) {
        match lexer::readings(&typed::time_in_english(language, &text), order) {
            Ok(ways) => {
                let zone = named_zone.as_ref().unwrap_or(own_zone);
                let basis = named_zone.clone().map_or(Basis::OwnZone, Basis::Named);
                for tokens in ways {
                    readings.add_tokens(&tokens, zone, &basis, now);
                }
            }
            Err(fault) => readings.note(fault),
        }
    }
    readings.conclude()
}

impl Readings {
    fn add_tokens(&mut self, tokens: &[Token], zone: &Zone, basis: &Basis, now: Timestamp) {
        if let Some(wait) = grammar::wait(tokens) {
            match wait.length {
                Some(length) => self.add(now + length, Basis::Exact, now),
                None => self.note(Unclear::OutOfRange),
            }
            if wait.is_certain {
                return;
            }
        }
        self.note(Unclear::Nonsense);
        for said in grammar::readings(tokens) {
            self.add_said(&said, zone, basis, now);
        }
    }

    fn add_said(&mut self, said: &Said, zone: &Zone, basis: &Basis, now: Timestamp) {
        let Some(times_of_day) = said.minutes_since_midnight() else {
            self.may_lack_hour |= said.is_a_bare_date();
            return self.note(Unclear::NoHour);
        };
        for minutes in times_of_day {
            match said.first_moment(minutes, zone, now) {
                Some(time) => self.add(time, basis.clone(), now),
                None => self.note(Unclear::OutOfRange),
            }
        }
    }

    fn add(&mut self, time: Timestamp, basis: Basis, now: Timestamp) {
        let limit = now + Duration::from_secs(u64::from(DAYS_AHEAD) * 24 * 60 * 60);
        if time <= now || limit < time {
            self.note(Unclear::OutOfRange);
        } else if self.times.iter().all(|known| known.time != time) {
            self.times.push(When { time, basis });
        }
    }

    fn note(&mut self, fault: Unclear) {
        let nearness = |fault: &Unclear| match fault {
            Unclear::Word(_) => 0,
            Unclear::Nonsense => 1,
            Unclear::NoHour => 2,
            Unclear::OutOfRange | Unclear::Several { .. } => 3,
        };
        if self.fault.as_ref().map(nearness) < Some(nearness(&fault)) {
            self.fault = Some(fault);
        }
    }

    fn conclude(mut self) -> Result<When, Unclear> {
        self.times.sort_by_key(|when| when.time);
        match (&self.times[..], self.may_lack_hour) {
            ([], true) => Err(Unclear::NoHour),
            ([], false) => Err(self.fault.unwrap_or(Unclear::Nonsense)),
            ([only], false) => Ok(only.clone()),
            _ => Err(Unclear::Several {
                times: self.times,
                may_lack_hour: self.may_lack_hour,
            }),
        }
    }
}

/// The text with each zone, such as `UTC+2` or `New York`, that can be taken off its end, and whole.
fn zone_splits(text: &str) -> Vec<(String, Option<Zone>)> {
    let mut text = plain(text);
    if let Some((time, offset)) = text.rsplit_once("-0")
        && time
            .rsplit(' ')
            .next()
            .is_some_and(|word| word.contains(':'))
    {
        text = format!("{time} -0{offset}");
    }
    let words: Vec<_> = text.split_whitespace().collect();
    let split = |at| {
        let name = words[at..].join(" ");
        // "10:00 - 12:00" is a span, though "10:00 -12:00" may have an offset.
        if name.starts_with("- ") {
            return None;
        }
        let name = name.trim_matches(['(', ')']);
        let zones = Zone::find(name).map_or_else(|_| Zone::called(name), |zone| vec![zone]);
        let rest = words[..at].join(" ");
        let splits: Vec<_> = zones
            .into_iter()
            .map(|zone| (rest.clone(), Some(zone)))
            .collect();
        Some(splits).filter(|splits| !splits.is_empty())
    };
    let mut places = words.len().saturating_sub(LONGEST_ZONE).max(1)..words.len();
    let mut splits = places.find_map(split).unwrap_or_default();
    splits.push((words.join(" "), None));
    splits
}

/// One of Discord's timestamps, its bare number, or RFC 3339.
fn instant(text: &str) -> Option<Timestamp> {
    let seconds = match text.strip_prefix("<t:") {
        Some(markup) => markup.strip_suffix('>')?.split(':').next(),
        None => Some(text).filter(|text| text.len() == 10),
    };
    let unix = seconds.and_then(|seconds| seconds.parse().ok());
    unix.map(Timestamp)
        .or_else(|| Some(text.parse::<jiff::Timestamp>().ok()?.into()))
}
