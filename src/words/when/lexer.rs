//! The words and numbers of a typed time.

use jiff::civil::Weekday;
use strum::EnumString;

use super::Unclear;
use crate::engine::common_words;

/// No time has more ways to read its words, and trying them all would hold up other members.
const MAX_READINGS: usize = 64;

/// In seconds.
pub const MINUTE: u32 = 60;
pub const HOUR: u32 = 60 * MINUTE;
pub const DAY: u32 = 24 * HOUR;
pub const WEEK: u32 = 7 * DAY;

/// How all who speak a language write `4/5`, if they agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(Number),
    Time(TimeOfDay),
    /// A year, a month and a day.
    Date(Option<i16>, i8, i8),
    /// The same, written in that order.
    IsoDate(i16, i8, i8),
    /// In seconds.
    Unit(u32),
    Month(i8),
    Weekday(Weekday),
    DaysFromNow(u16),
    Part(PartOfDay),
    /// The "th" of "15th".
    Ordinal,
    In,
    On,
    At,
    OClock,
    Next,
    Dash,
    Until,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// Before any point. A word has none.
    pub digits: usize,
    /// If it has two decimals, they may be minutes.
    pub hundredths: Option<i8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeOfDay {
    pub hour: i8,
    pub minute: i8,
    /// It is written as only a 24-hour clock would show it, as 07:00 and 1030 are.
    pub is_by_24_hours: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartOfDay {
    Am,
    Pm,
    /// Twelve in it is either end.
    Morning,
    /// The Spanish morning, in which twelve is noon.
    Forenoon,
    Noon,
    Afternoon,
    Evening,
    Night,
    Midnight,
}

const MEANINGS: [(&str, Token); 24] = [
    ("typed-in", Token::In),
    ("typed-on", Token::On),
    ("typed-at", Token::At),
    ("typed-oclock", Token::OClock),
    ("typed-next", Token::Next),
    ("typed-ordinal", Token::Ordinal),
    ("typed-today", Token::DaysFromNow(0)),
    ("typed-tomorrow", Token::DaysFromNow(1)),
    ("typed-in-two-days", Token::DaysFromNow(2)),
    ("typed-until", Token::Until),
    ("typed-am", Token::Part(PartOfDay::Am)),
    ("typed-afternoon", Token::Part(PartOfDay::Pm)),
    ("typed-morning", Token::Part(PartOfDay::Morning)),
    ("typed-forenoon", Token::Part(PartOfDay::Forenoon)),
    ("typed-noon", Token::Part(PartOfDay::Noon)),
    ("typed-after-lunch", Token::Part(PartOfDay::Afternoon)),
    ("typed-evening", Token::Part(PartOfDay::Evening)),
    ("typed-night", Token::Part(PartOfDay::Night)),
    ("typed-midnight", Token::Part(PartOfDay::Midnight)),
    ("typed-seconds", Token::Unit(1)),
    ("typed-minutes", Token::Unit(MINUTE)),
    ("typed-hours", Token::Unit(HOUR)),
    ("typed-days", Token::Unit(DAY)),
    ("typed-weeks", Token::Unit(WEEK)),
];

impl Number {
    /// "1.5 hours" is one, and "19.30h" is not.
    pub fn is_quantity(self) -> bool {
        self.hundredths
            .is_none_or(|hundredths| hundredths % 25 == 0)
    }

    pub fn whole(self) -> Option<u16> {
        (self.value.fract() == 0.0 && self.hundredths.is_none()).then_some(self.value as u16)
    }

    /// Such as 7, 19.30 or 1930.
    pub fn as_time(self) -> Option<TimeOfDay> {
        let is_padded = self.digits == 2 && self.value < 10.0;
        match (self.digits, self.hundredths) {
            (1 | 2, Some(minute)) => TimeOfDay::new(self.value as u16, minute as u16, is_padded),
            (0..=2, None) => TimeOfDay::new(self.whole()?, 0, is_padded),
            (3 | 4, None) => {
                TimeOfDay::new(self.whole()? / 100, self.whole()? % 100, self.digits == 4)
            }
            _ => None,
        }
    }
}

impl TimeOfDay {
    fn new(hour: u16, minute: u16, is_by_24_hours: bool) -> Option<Self> {
        (hour <= 24 && minute < 60).then_some(Self {
            hour: hour as i8,
            minute: minute as i8,
            is_by_24_hours,
        })
    }

    pub fn with_minute(self, minute: u16) -> Option<Self> {
        Self::new(self.hour as u16, minute, self.is_by_24_hours)
    }
}

impl PartOfDay {
    pub fn is_meridiem(self) -> bool {
        matches!(self, Self::Am | Self::Pm)
    }

    pub fn reaches_midnight(self) -> bool {
        matches!(self, Self::Evening | Self::Night | Self::Midnight)
    }

    pub fn implied_time(self) -> Option<TimeOfDay> {
        TimeOfDay::new(12, 0, true).filter(|_| matches!(self, Self::Noon | Self::Midnight))
    }
}

/// Each way to read the words of `text`, which is in lower case and without accents.
pub fn readings(text: &str, order: Option<DateOrder>) -> Result<Vec<Vec<Token>>, Unclear> {
    let mut text = format!(" {} ", words(text).join(" "));
    let phrases = common_words("typed-time-phrases")
        .rev()
        .flat_map(str::split_whitespace);
    for (phrase, meaning) in phrases.filter_map(|pair| pair.split_once(':')) {
        let spaced = |words: &str| format!(" {} ", words.replace('-', " "));
        text = text.replace(&spaced(phrase), &spaced(meaning));
    }
    let mut readings = vec![Vec::new()];
    let mut words = text.split_whitespace().peekable();
    while let Some(word) = words.next() {
        let counts_a_unit = matches!(
            words.peek().and_then(|next| name(next)),
            Some(Token::Unit(_))
        );
        let meanings = match word {
            _ if group_in("typed-time-fillers", |known| known == word).is_some() => continue,
            "-" => Some(vec![Token::Dash]),
            "a" if !counts_a_unit => Some(vec![Token::At, Token::Until]),
            "mar" => Some(vec![Token::Month(3), Token::Weekday(Weekday::Tuesday)]),
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => figures(word, order),
            _ => name(word).map(|token| vec![token]),
        };
        let meanings = meanings.ok_or_else(|| Unclear::Word(word.to_owned()))?;
        if readings.len() * meanings.len() > MAX_READINGS || meanings.is_empty() {
            return Err(Unclear::Nonsense);
        }
        let extended = |&token| {
            readings
                .iter()
                .map(move |so_far| [so_far, &[token][..]].concat())
        };
        readings = meanings.iter().flat_map(extended).collect();
    }
    Ok(readings)
}

/// Split at spaces, between figures and letters, and at a dash that is not in a date.
fn words(text: &str) -> Vec<String> {
    let mut text = text
        .replace(['\'', '’', '"', '`'], "")
        .replace(['–', '—'], "-");
    if let Some(delay) = text.trim_start().strip_prefix('+') {
        text = format!("in {delay}");
    }
    for (dotted, short) in [("a.m", "am"), ("p.m", "pm"), ("a. m", "am"), ("p. m", "pm")] {
        text = text.replace(dotted, short);
    }
    let characters: Vec<_> = text.chars().collect();
    let kind = |c: &char| (c.is_alphabetic(), c.is_whitespace() || *c == '@');
    let mut words = Vec::new();
    for run in characters.chunk_by(|a, b| kind(a) == kind(b)) {
        let run: String = run.iter().collect();
        let run = run.trim_matches(|c: char| c.is_whitespace() || ".,!@".contains(c));
        let mut run = run.replace(',', ".");
        if run.contains(':') || run.starts_with('-') || run.ends_with('-') {
            run = run.replace('-', " - ");
        }
        words.extend(run.split_whitespace().map(str::to_owned));
    }
    words
}

/// Gives nothing for what is no figure at all, and no tokens for one such as 25:00.
fn figures(word: &str, order: Option<DateOrder>) -> Option<Vec<Token>> {
    let parts: Vec<_> = word.split([':', '/', '-', '.']).collect();
    let value = |part: &str| part.parse::<u16>().ok();
    let year = |part: &str| match part.parse().ok()? {
        year @ 0..100 => Some(2000 + year),
        year => Some(year),
    };
    Some(match parts[..] {
        [hour, minute] | [hour, minute, _] if word.contains(':') && minute.len() == 2 => {
            let time = TimeOfDay::new(value(hour)?, value(minute)?, hour.starts_with('0'));
            time.map(Token::Time).into_iter().collect()
        }
        _ if word.contains(':') => return None,
        [first, month, day] if first.len() == 4 => {
            vec![Token::IsoDate(
                year(first)?,
                month.parse().ok()?,
                day.parse().ok()?,
            )]
        }
        [first, second, last] => dates(Some(year(last)?), first, second, order),
        [first, second] if word.contains('/') => dates(None, first, second, order),
        [first, second] if word.contains('-') => {
            let mut meanings = dates(None, first, second, order);
            // A span, unless it crosses noon: the "pm" of "9-12pm" is not its start's.
            let start = value(first)?;
            let end = value(second)?;
            if start < end && (end < 12 || start >= 12) && end <= 24 {
                meanings.extend(TimeOfDay::new(start, 0, false).map(Token::Time));
            }
            meanings
        }
        [whole] => vec![number(word, whole, "")?],
        [whole, decimals] => {
            // Nobody writes the month first with a point, so 7.30 is no date.
            let mut meanings = match value(decimals) {
                Some(1..=12) => dates(None, whole, decimals, order),
                _ => Vec::new(),
            };
            meanings.push(number(word, whole, decimals)?);
            meanings
        }
        _ => return None,
    })
}

fn number(word: &str, whole: &str, decimals: &str) -> Option<Token> {
    Some(Token::Number(Number {
        value: word.parse().ok()?,
        digits: whole.len(),
        hundredths: decimals.parse().ok().filter(|_| decimals.len() == 2),
    }))
}

/// Either way round, unless only one is a date or the language has a custom.
fn dates(year: Option<i16>, first: &str, second: &str, order: Option<DateOrder>) -> Vec<Token> {
    let date = |month: &str, day: &str| {
        let month = month
            .parse()
            .ok()
            .filter(|month| (1..=12).contains(month))?;
        let day = day.parse().ok().filter(|day| (1..=31).contains(day))?;
        Some(Token::Date(year, month, day))
    };
    let day_first = date(second, first);
    let month_first = date(first, second);
    match order {
        Some(DateOrder::DayFirst) => day_first.or(month_first).into_iter().collect(),
        Some(DateOrder::MonthFirst) => month_first.or(day_first).into_iter().collect(),
        None => day_first.into_iter().chain(month_first).collect(),
    }
}

fn name(word: &str) -> Option<Token> {
    let is_it = |known: &str| known == word;
    let begins = |known: &str| word.len() >= 3 && known.starts_with(word);
    if let Some(count) = group_in("typed-numbers", is_it) {
        return number(&count.to_string(), "", "");
    }
    let mut meanings = MEANINGS.into_iter();
    let listed = meanings.find_map(|(key, token)| group_in(key, is_it).map(|_| token));
    let month = || group_in("typed-months", begins).map(Token::Month);
    let weekday = || Weekday::from_monday_one_offset(group_in("typed-weekdays", begins)?).ok();
    listed
        .or_else(month)
        .or_else(|| weekday().map(Token::Weekday))
}

/// The first of a list's groups that has such a word, counted from 1.
fn group_in(key: &str, is_it: impl Fn(&str) -> bool) -> Option<i8> {
    let groups = common_words(key).flat_map(|list| (1..).zip(list.split(',')));
    let found = groups.filter(|(_, group)| group.split_whitespace().any(&is_it));
    found.map(|(number, _)| number).min()
}
