//! The two times that the bot keeps, uptime and the calendar, and time zones, whose rules are compiled in.

use std::fmt;
use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use jiff::ZonedDateTime;
use jiff::fmt::temporal::DateTimeParser;
use jiff::tz::{self, TimeZone};
use serde::{Deserialize, Serialize};

/// Milliseconds for which this store has ever been in service.
///
/// Every deadline of a game is one of these. It stands still while the bot is down, disconnected or unable to save,
/// so that such time is charged to nobody and no game needs touching afterwards.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Uptime(pub u64);

impl Uptime {
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

pub(super) fn millis(duration: Duration) -> u64 {
    u64::try_from(duration.as_millis()).unwrap_or(u64::MAX)
}

impl Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Uptime {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

/// Seconds since 1970 began in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// For an alarm: a time that has always come.
    pub const AT_ONCE: Self = Self(0);

    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_secs(self.0.saturating_sub(earlier.0))
    }

    /// Whichever is the later.
    pub fn distance(self, other: Self) -> Duration {
        Duration::from_secs(self.0.abs_diff(other.0))
    }

    pub fn of(time: SystemTime) -> Self {
        let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH);
        Self(since_1970.unwrap_or_default().as_secs())
    }

    /// Such as `2026-01-31`, in UTC.
    pub fn date(self) -> String {
        let instant = jiff::Timestamp::from(self);
        instant.strftime("%F").to_string()
    }
}

impl From<jiff::Timestamp> for Timestamp {
    fn from(instant: jiff::Timestamp) -> Self {
        Self(instant.as_second().try_into().unwrap_or_default())
    }
}

impl From<Timestamp> for jiff::Timestamp {
    fn from(time: Timestamp) -> Self {
        let seconds = i64::try_from(time.0).unwrap_or(i64::MAX);
        Self::from_second(seconds).unwrap_or(Self::MAX)
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(duration.as_secs()))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(duration.as_secs()))
    }
}

/// One instant, by both measures.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub uptime: Uptime,
    pub wall: Timestamp,
}

impl Moment {
    /// When `deadline` comes, if the bot stays in service.
    pub fn wall_at(self, deadline: Uptime) -> Timestamp {
        self.wall + deadline.since(self.uptime)
    }
}

/// When members could last play, from which the next start judges how long they could not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastServed {
    pub at: Timestamp,
    /// For how long before that nothing shows that they could.
    pub silence: Duration,
}

/// Days since 1970 began in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    const SECONDS: u64 = 24 * 60 * 60;

    pub fn of(time: Timestamp) -> Self {
        Self(u32::try_from(time.0 / Self::SECONDS).unwrap_or(u32::MAX))
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// Whether only a wrong clock can have given this day. Tomorrow is let pass, so that a small
    /// correction around midnight repeats nothing.
    pub fn is_misdated(self, today: Self) -> bool {
        self > today.next()
    }

    pub fn start(self) -> Timestamp {
        Timestamp(u64::from(self.0) * Self::SECONDS)
    }
}

/// More than any zone's name has.
const MAX_NAME: usize = 64;

/// What people call zones besides their cities' English names. Whoever types `EST` means its summer time too.
const OTHER_NAMES: [(&str, &str); 14] = [
    (
        "America/New_York",
        "est edt et eastern nueva_york nyc boston miami washington",
    ),
    ("America/Chicago", "cdt ct central dallas houston"),
    ("America/Denver", "mst mdt mt mountain"),
    (
        "America/Los_Angeles",
        "pst pdt pt pacific san_francisco seattle california",
    ),
    ("America/Mexico_City", "ciudad_de_mexico cdmx guadalajara"),
    ("America/Sao_Paulo", "brt brasilia rio_de_janeiro"),
    ("Europe/London", "bst uk londres"),
    (
        "Europe/Madrid",
        "spain espana barcelona sevilla hora_espanola",
    ),
    (
        "Europe/Berlin",
        "cet cest mez mesz germany deutschland munich munchen",
    ),
    ("Europe/Rome", "italy italia roma milano"),
    ("Asia/Kolkata", "india mumbai delhi new_delhi bangalore"),
    ("Asia/Shanghai", "china beijing"),
    ("Asia/Tokyo", "jst japan tokio 日本 日本時間 東京"),
    ("Asia/Seoul", "kst korea 한국 한국_시간 한국시간 서울"),
];

/// An IANA name, or an offset such as `+05:30`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone(String);

impl Default for Zone {
    fn default() -> Self {
        Self("UTC".to_owned())
    }
}

impl Zone {
    /// Reads `Europe/Madrid`, `new york` or `UTC+2`, given without accents. The error has the
    /// zones that it may have meant.
    pub fn find(typed: &str) -> Result<Self, Vec<Self>> {
        let words: Vec<_> = typed.split_whitespace().collect();
        let typed = words.join("_").to_lowercase().replace("_/_", "/");
        if typed.len() > MAX_NAME {
            return Err(Vec::new());
        } else if let Some(zone) = Self::of_offset(&typed.replace('_', "")) {
            return Ok(zone);
        }
        let is_called_so =
            |(_, others): &&(&str, &str)| others.split(' ').any(|other| other == typed);
        if let Some((name, _)) = OTHER_NAMES.iter().find(is_called_so) {
            return Ok(Self((*name).to_owned()));
        }
        let names = tz::db().available().map(|name| Self(name.to_string()));
        let mut zones: Vec<_> = names.filter(|named| named.0.contains('/')).collect();
        let likeness = |zone: &Self| {
            let name = zone.0.to_lowercase();
            let city = name.rsplit('/').next().unwrap_or_default();
            let parts =
                [&name, city].map(|part| strsim::normalized_damerau_levenshtein(part, &typed));
            parts[0].max(parts[1])
        };
        zones.retain(|zone| likeness(zone) >= 0.75);
        zones.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
        let exact: Vec<_> = zones.iter().filter(|zone| likeness(zone) == 1.0).collect();
        match exact[..] {
            [first, ref others @ ..] if others.iter().all(|other| other.keeps_time_of(first)) => {
                Ok(first.clone())
            }
            _ => Err(zones.into_iter().take(3).collect()),
        }
    }

    /// One that this version does not know is taken for UTC.
    pub fn rules(&self) -> TimeZone {
        (DateTimeParser::new().parse_time_zone(&self.0)).unwrap_or(TimeZone::UTC)
    }

    pub fn local(&self, time: Timestamp) -> ZonedDateTime {
        jiff::Timestamp::from(time).to_zoned_datetime(self.rules())
    }

    fn of_offset(typed: &str) -> Option<Self> {
        let offset = match typed.strip_prefix("utc").or(typed.strip_prefix("gmt")) {
            Some("") => return Some(Self::default()),
            offset => offset.unwrap_or(typed),
        };
        let (hours, minutes) = match offset.split_once(':') {
            Some(parts) => parts,
            None if offset.len() == "+0500".len() => offset.split_at_checked(3)?,
            None => (offset, "0"),
        };
        let sign = hours.chars().next().filter(|&first| "+-".contains(first))?;
        let hours: u8 = hours[1..].parse().ok()?;
        let minutes: u8 = minutes.parse().ok()?;
        (hours <= 14 && minutes < 60).then(|| Self(format!("{sign}{hours:02}:{minutes:02}")))
    }

    /// Some cities are listed under two names.
    fn keeps_time_of(&self, other: &Self) -> bool {
        const JANUARY_AND_JULY: [Timestamp; 2] =
            [Timestamp(1_799_000_000), Timestamp(1_815_000_000)];
        let is_same = |time| self.local(time).offset() == other.local(time).offset();
        JANUARY_AND_JULY.into_iter().all(is_same)
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.starts_with(['+', '-']) {
            write!(f, "UTC{}", self.0)
        } else {
            self.0.fmt(f)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_found_by_its_name_its_city_or_its_offset() {
        for (typed, name, hours) in [
            ("Europe/Madrid", "Europe/Madrid", 1.0),
            (" europe / madrid ", "Europe/Madrid", 1.0),
            ("New York", "America/New_York", -5.0),
            ("gmt", "UTC", 0.0),
            ("EST", "America/New_York", -5.0),
            ("UTC + 2", "UTC+02:00", 2.0),
            ("gmt-3:30", "UTC-03:30", -3.5),
            ("+5:45", "UTC+05:45", 5.75),
        ] {
            let zone = Zone::find(typed).unwrap();
            let offset = zone.local(Timestamp(1_799_000_000)).offset().seconds();
            assert_eq!(
                (&*zone.to_string(), f64::from(offset) / 3600.0),
                (name, hours)
            );
        }
        assert!(Zone::find("buenos aires").is_ok());
        assert_eq!(Zone::find("madird").unwrap_err()[0].0, "Europe/Madrid");
        for typed in ["", "CST", "UTC+15", "+", "é", &"a".repeat(4000)] {
            assert!(Zone::find(typed).is_err(), "{typed}");
        }
    }
}
