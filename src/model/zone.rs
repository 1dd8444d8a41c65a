//! Time zones, whose rules are compiled in, and the names that people type for them.

use std::fmt;

use jiff::ZonedDateTime;
use jiff::fmt::temporal::DateTimeParser;
use jiff::tz::{self, TimeZone};
use serde::{Deserialize, Serialize};

use super::{Day, Timestamp};

/// More than any zone's name has.
const MAX_NAME: usize = 64;

/// Shorter than this, a name that is nearly right is more likely another place's abbreviation.
const SHORTEST_MISSPELLING: usize = 5;

/// What people call zones besides their cities' English names. Whoever types `EST` means its summer
/// time too. A name that several have is asked about.
const OTHER_NAMES: &[(&str, &str)] = &[
    ("Pacific/Honolulu", "hst hawaii"),
    ("America/Anchorage", "akst akdt alaska"),
    (
        "America/Los_Angeles",
        "pst pdt pt pacific san_francisco seattle california",
    ),
    ("America/Denver", "mst mdt mt mountain"),
    ("America/Chicago", "cst cdt ct central dallas houston"),
    (
        "America/Mexico_City",
        "cst ciudad_de_mexico cdmx guadalajara",
    ),
    (
        "America/New_York",
        "est edt et eastern nueva_york nyc boston miami washington",
    ),
    ("America/Bogota", "cot"),
    ("America/Lima", "pet"),
    ("America/Halifax", "ast adt"),
    ("America/Santiago", "clt clst"),
    ("America/St_Johns", "nst ndt"),
    ("America/Argentina/Buenos_Aires", "art"),
    ("America/Sao_Paulo", "brt brasilia rio_de_janeiro"),
    ("Europe/London", "bst uk londres"),
    ("Europe/Dublin", "ist"),
    ("Europe/Lisbon", "wet west lisboa"),
    (
        "Europe/Madrid",
        "spain espana barcelona sevilla hora_espanola",
    ),
    (
        "Europe/Berlin",
        "cet cest mez mesz germany deutschland munich munchen",
    ),
    ("Europe/Rome", "italy italia roma milano"),
    ("Europe/Athens", "eet eest"),
    ("Europe/Istanbul", "trt"),
    ("Europe/Moscow", "msk moscu"),
    ("Africa/Lagos", "wat"),
    ("Africa/Maputo", "cat"),
    ("Africa/Johannesburg", "sast"),
    ("Africa/Nairobi", "eat"),
    ("Asia/Jerusalem", "ist idt"),
    ("Asia/Riyadh", "ast"),
    ("Asia/Dubai", "gst"),
    ("Asia/Karachi", "pkt"),
    ("Asia/Kolkata", "ist india mumbai delhi new_delhi bangalore"),
    ("Asia/Bangkok", "ict"),
    ("Asia/Jakarta", "wib"),
    ("Asia/Shanghai", "cst china beijing"),
    ("Asia/Hong_Kong", "hkt"),
    ("Asia/Singapore", "sgt"),
    ("Asia/Kuala_Lumpur", "myt"),
    ("Asia/Manila", "pht"),
    ("Asia/Tokyo", "jst japan tokio 日本 日本時間 東京"),
    ("Asia/Seoul", "kst korea 한국 한국_시간 한국시간 서울"),
    ("Australia/Perth", "awst"),
    ("Australia/Adelaide", "acst acdt"),
    ("Australia/Sydney", "aest aedt aet"),
    ("Australia/Brisbane", "aest"),
    ("Pacific/Auckland", "nzst nzdt nzt"),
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
        let called_so = Self::called(&typed);
        match &called_so[..] {
            [] => {}
            [only] => return Ok(only.clone()),
            _ => return Err(called_so),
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
        let least = if typed.len() < SHORTEST_MISSPELLING {
            1.0
        } else {
            0.75
        };
        zones.retain(|zone| likeness(zone) >= least);
        zones.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
        let exact: Vec<_> = zones.iter().filter(|zone| likeness(zone) == 1.0).collect();
        match exact[..] {
            [first, ref others @ ..] if others.iter().all(|other| other.keeps_time_of(first)) => {
                Ok(first.clone())
            }
            _ => Err(zones.into_iter().take(3).collect()),
        }
    }

    /// All that go by an abbreviation, or by some other name than their own.
    pub fn called(typed: &str) -> Vec<Self> {
        let is_called_so = |(_, others): &&(&str, &str)| {
            others
                .split(' ')
                .any(|other| other.eq_ignore_ascii_case(typed))
        };
        let found = OTHER_NAMES.iter().filter(is_called_so);
        found.map(|(name, _)| Self((*name).to_owned())).collect()
    }

    /// One that this version does not know is taken for UTC.
    pub fn rules(&self) -> TimeZone {
        (DateTimeParser::new().parse_time_zone(&self.0)).unwrap_or(TimeZone::UTC)
    }

    pub fn local(&self, time: Timestamp) -> ZonedDateTime {
        jiff::Timestamp::from(time).to_zoned_datetime(self.rules())
    }

    /// When it is `hour` here on the date of `day`.
    pub fn time_on(&self, day: Day, hour: i8) -> Option<Timestamp> {
        let date = Self::default().local(day.start()).date();
        Some(
            self.rules()
                .to_timestamp(date.at(hour, 0, 0, 0))
                .ok()?
                .into(),
        )
    }

    fn of_offset(typed: &str) -> Option<Self> {
        let offset = match typed.strip_prefix("utc").or(typed.strip_prefix("gmt")) {
            Some("") => return Some(Self::default()),
            offset => offset.unwrap_or(typed),
        };
        let (hours, minutes) = match offset.split_once(':') {
            Some(parts) => parts,
            None if offset.len() >= "+530".len() => offset.split_at_checked(offset.len() - 2)?,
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
            ("UTC+0530", "UTC+05:30", 5.5),
            ("GMT+530", "UTC+05:30", 5.5),
            ("AEDT", "Australia/Sydney", 11.0),
            ("MSK", "Europe/Moscow", 3.0),
            ("Lima", "America/Lima", -5.0),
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
        assert_eq!(Zone::find("IST").unwrap_err().len(), 3);
        assert_eq!(Zone::find("OMST"), Err(Vec::new()));
        for &(name, _) in OTHER_NAMES {
            assert_ne!(Zone(name.to_owned()).rules(), TimeZone::UTC, "{name}");
        }
        for typed in ["", "CST", "UTC+15", "+", "é", &"a".repeat(4000)] {
            assert!(Zone::find(typed).is_err(), "{typed}");
        }
    }
}
