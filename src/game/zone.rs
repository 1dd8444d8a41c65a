//! A server's time zone. The zones' rules are compiled in.

use std::fmt;

use jiff::ZonedDateTime;
use jiff::fmt::temporal::DateTimeParser;
use jiff::tz::{self, TimeZone};
use serde::{Deserialize, Serialize};

use super::Timestamp;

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
        let words = Vec::from_iter(typed.split_whitespace());
        let typed = words.join("_").to_lowercase().replace("_/_", "/");
        if typed.len() > MAX_NAME {
            return Err(Vec::new());
        } else if let Some(zone) = Self::of_offset(&typed.replace('_', "")) {
            return Ok(zone);
        }
        let is_called_so = |(_, others): &&(&str, &str)| others.split(' ').any(|it| it == typed);
        if let Some((name, _)) = OTHER_NAMES.iter().find(is_called_so) {
            return Ok(Self((*name).to_owned()));
        }
        let names = tz::db().available().map(|name| Self(name.to_string()));
        let mut zones = Vec::from_iter(names.filter(|it| it.0.contains('/')));
        let likeness = |zone: &Self| {
            let name = zone.0.to_lowercase();
            let city = name.rsplit('/').next().unwrap_or_default();
            let parts = [&name, city].map(|it| strsim::normalized_damerau_levenshtein(it, &typed));
            parts[0].max(parts[1])
        };
        zones.retain(|zone| likeness(zone) >= 0.75);
        zones.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
        let exact = Vec::from_iter(zones.iter().filter(|it| likeness(it) == 1.0));
        match exact[..] {
            [first, ref others @ ..] if others.iter().all(|it| it.keeps_time_of(first)) => {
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
        let sign = hours.chars().next().filter(|&it| "+-".contains(it))?;
        let (hours, minutes): (u8, u8) = (hours[1..].parse().ok()?, minutes.parse().ok()?);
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
        match self.0.starts_with(['+', '-']) {
            true => write!(f, "UTC{}", self.0),
            false => self.0.fmt(f),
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
