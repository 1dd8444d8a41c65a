//! Reads a time to come as people type it, in English or Spanish: "in 2h", "friday 19:00".
//! `typed` puts other languages' words into English first.

mod calendar;
mod lexer;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use lexer::Unclear;

use super::say;
use super::typed::{self, plain};
use crate::game::{Language, Timestamp, Zone};
use calendar::DAYS_AHEAD;
use lexer::Token;

pub const MAX_DAYS_AHEAD: u16 = DAYS_AHEAD;

/// A bare "7h" or more may be a time of day.
const LONGEST_BARE_HOURS: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct When {
    pub time: Timestamp,
    /// In another zone it would have been another time.
    pub depends_on_zone: bool,
}

pub fn read(language: Language, text: &str, zone: &Zone, now: Timestamp) -> Result<When, Unclear> {
    let exact = |time| When {
        time,
        depends_on_zone: false,
    };
    let when = match instant(text.trim()) {
        Some(time) => exact(time),
        None => {
            let (text, named_zone) = without_zone(text);
            let order = say!(language, "typed-date-order").parse().ok();
            let tokens = lexer::tokens(&typed::time_in_english(language, &text), order)?;
            match delay(&tokens)? {
                Some(delay) => exact(now + delay),
                None => When {
                    time: calendar::find(&tokens, named_zone.as_ref().unwrap_or(zone), now)?,
                    depends_on_zone: named_zone.is_none(),
                },
            }
        }
    };
    let limit = Duration::from_secs(u64::from(DAYS_AHEAD) * 24 * 60 * 60);
    match now < when.time && when.time <= now + limit {
        true => Ok(when),
        false => Err(Unclear::OutOfRange),
    }
}

/// Takes a zone such as `UTC+2` or `New York` off the end.
fn without_zone(text: &str) -> (String, Option<Zone>) {
    const LONGEST_ZONE: usize = 3;
    let text = plain(text);
    let words = Vec::from_iter(text.split_whitespace());
    let split = |at| {
        Some((
            words[..at].join(" "),
            Some(Zone::find(&words[at..].join(" ")).ok()?),
        ))
    };
    let mut places = words.len().saturating_sub(LONGEST_ZONE).max(1)..words.len();
    places.find_map(split).unwrap_or((text.clone(), None))
}

/// One of Discord's timestamps, its bare number, or RFC 3339.
fn instant(text: &str) -> Option<Timestamp> {
    let markup = text.strip_prefix("<t:").and_then(|it| it.strip_suffix('>'));
    let seconds = markup.map_or(Some(text).filter(|it| it.len() == 10), |it| {
        it.split(':').next()
    });
    let unix = seconds.and_then(|it| it.parse().ok()).map(Timestamp);
    unix.or_else(|| Some(text.parse::<jiff::Timestamp>().ok()?.into()))
}

/// Gives nothing unless the tokens are just a length of time.
fn delay(tokens: &[Token]) -> Result<Option<Duration>, Unclear> {
    use Token::{In, Number, Unit};
    let mut rest = match *tokens {
        // Japanese and Korean say it last.
        [In, ref rest @ ..] | [ref rest @ .., In] => rest,
        [Number(hours), Unit(lexer::HOUR), ..] if hours.value > LONGEST_BARE_HOURS => {
            return match tokens.len() {
                2 | 3 if hours.value < 24.0 => Err(Unclear::DelayOrHour),
                _ if hours.value < 24.0 => Ok(None),
                _ => delay(&[&[In], tokens].concat()),
            };
        }
        _ => tokens,
    };
    let (mut seconds, mut last_unit) = (0.0, None);
    loop {
        (seconds, last_unit, rest) = match (rest, last_unit) {
            (&[Number(count), Unit(unit), ref rest @ ..], _) if count.is_quantity() => {
                (seconds + count.value * f64::from(unit), Some(unit), rest)
            }
            (&[Number(minutes)], Some(lexer::HOUR)) => {
                (seconds + 60.0 * minutes.value, last_unit, &[][..])
            }
            ([], Some(_)) => {
                let delay = Duration::try_from_secs_f64(seconds.round());
                return delay.map(Some).map_err(|_| Unclear::OutOfRange);
            }
            _ => return Ok(None),
        };
    }
}
