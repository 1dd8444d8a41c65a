//! The words and numbers of a typed time.

use jiff::civil::Weekday;
use strum::EnumString;

/// In seconds.
pub const HOUR: u32 = 60 * 60;
pub const DAY: u32 = 24 * HOUR;
pub const WEEK: u32 = 7 * DAY;

/// How all who speak a language write `4/5`, if they agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// Why a text names no time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unclear {
    Word(String),
    /// Its words are known, but do not fit together.
    Nonsense,
    NoHour,
    MorningOrEvening,
    DayOrMonth,
    DelayOrHour,
    OutOfRange,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(Number),
    /// Hours and minutes, and whether the hour has two digits.
    Time(i8, i8, bool),
    /// A year, a month and a day.
    Date(Option<i16>, i8, i8),
    /// In seconds.
    Unit(u32),
    Month(i8),
    Weekday(Weekday),
    DaysFromNow(u16),
    Half(HalfOfDay),
    /// The "th" of "15th".
    Ordinal,
    In,
    On,
    At,
    OClock,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// Before any point.
    pub digits: usize,
    /// If it has two decimals, they may be minutes.
    pub hundredths: Option<i8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HalfOfDay {
    Morning,
    Afternoon,
    Night,
}

/// Each is replaced before the next is looked for.
const PHRASES: [(&str, &str); 19] = [
    ("an hour and a half", "90 min"),
    ("una hora y media", "90 min"),
    ("hora y media", "90 min"),
    ("un cuarto de hora", "15 min"),
    ("y media", "h 30"),
    ("y cuarto", "h 15"),
    ("half an hour", "30 min"),
    ("media hora", "30 min"),
    ("day after tomorrow", "in 2 days"),
    ("pasado manana", "in 2 days"),
    ("la manana", "am"),
    ("esta manana", "today am"),
    ("tonight", "today night"),
    ("esta noche", "today night"),
    ("in the", ""),
    ("que viene", "next"),
    ("a la", "at"),
    ("a las", "at"),
    ("from now", ""),
];

const FILLERS: [&str; 15] = [
    "the", "this", "of", "and", "el", "la", "de", "del", "este", "esta", "por", "y", "al", "-",
    "coming",
];

const NUMBERS: [&str; 12] = [
    "a an one un una",
    "two dos",
    "three tres",
    "four cuatro",
    "five cinco",
    "six seis",
    "seven siete",
    "eight ocho",
    "nine nueve",
    "ten diez",
    "eleven once",
    "twelve doce",
];

const WEEKDAYS: [&str; 7] = [
    "monday lunes",
    "tuesday martes",
    "wednesday weds miercoles",
    "thursday jueves",
    "friday viernes",
    "saturday sabado",
    "sunday domingo",
];

const MONTHS: [&str; 12] = [
    "january enero",
    "february febrero",
    "march marzo",
    "april abril",
    "may mayo",
    "june junio",
    "july julio",
    "august agosto",
    "september septiembre",
    "october octubre",
    "november noviembre",
    "december diciembre",
];

impl Number {
    /// "1.5 hours" is one, and "19.30h" is not.
    pub fn is_quantity(self) -> bool {
        self.hundredths.is_none_or(|it| it % 25 == 0)
    }
}

/// `text` is in lower case, and without accents.
pub fn tokens(text: &str, order: Option<DateOrder>) -> Result<Vec<Token>, Unclear> {
    let mut text = format!(" {} ", words(text, order).join(" "));
    for (phrase, meaning) in PHRASES {
        text = text.replace(&format!(" {phrase} "), &format!(" {meaning} "));
    }
    let words = Vec::from_iter(text.split_whitespace().filter(|it| !FILLERS.contains(it)));
    let is_count = |word: Option<&&str>| word.is_some_and(|it| it.parse::<u8>().is_ok());
    let token = |(index, &word): (usize, &&str)| match word {
        // Martes, unless it has a day beside it.
        "mar" if !is_count(words.get(index + 1)) && !is_count(words[..index].last()) => {
            Ok(Token::Weekday(Weekday::Tuesday))
        }
        _ if word.starts_with(|c: char| c.is_ascii_digit()) => figures(word, order),
        _ => name(word).ok_or_else(|| Unclear::Word(word.to_owned())),
    };
    words.iter().enumerate().map(token).collect()
}

/// Split at spaces, and between figures and letters.
fn words(text: &str, order: Option<DateOrder>) -> Vec<String> {
    let mut text = text.replace(['\'', '’', '"', '`'], "");
    if let Some(delay) = text.trim_start().strip_prefix('+') {
        text = format!("in {delay}");
    }
    for (dotted, short) in [("a.m", "am"), ("p.m", "pm"), ("a. m", "am"), ("p. m", "pm")] {
        text = text.replace(dotted, short);
    }
    let characters = Vec::from_iter(text.chars());
    let kind = |c: &char| (c.is_alphabetic(), c.is_whitespace() || *c == '@');
    let runs = characters.chunk_by(|a, b| kind(a) == kind(b));
    let trimmed = runs.map(|run| {
        let run = String::from_iter(run);
        if order == Some(DateOrder::DayFirst)
            && let Some((day, month)) = dotted_date(&run)
        {
            return format!("{day}/{month}");
        }
        run.trim_matches(|c: char| c.is_whitespace() || ".,!@".contains(c))
            .replace(',', ".")
    });
    trimmed.filter(|word| !word.is_empty()).collect()
}

/// Such as `15.01.`, which without its last point is a time of day.
fn dotted_date(run: &str) -> Option<(u8, u8)> {
    let (day, month) = run.trim_matches(',').strip_suffix('.')?.split_once('.')?;
    Some((day.parse().ok()?, month.parse().ok()?)).filter(|(_, month)| (1..=12).contains(month))
}

fn figures(word: &str, order: Option<DateOrder>) -> Result<Token, Unclear> {
    let unknown = || Unclear::Word(word.to_owned());
    let small = |part: &str| part.parse::<i8>().map_err(|_| unknown());
    let year = |part: &str| match part.parse::<i16>() {
        Ok(year @ 0..100) => Ok(Some(2000 + year)),
        year => year.map(Some).map_err(|_| unknown()),
    };
    let date = |year, first, second| match (small(first)?, small(second)?) {
        (day @ 13.., month) | (month, day @ 13..) => Ok(Token::Date(year, month, day)),
        (day, month) if day == month || order == Some(DateOrder::DayFirst) => {
            Ok(Token::Date(year, month, day))
        }
        (month, day) if order == Some(DateOrder::MonthFirst) => Ok(Token::Date(year, month, day)),
        _ => Err(Unclear::DayOrMonth),
    };
    match Vec::from_iter(word.split([':', '/', '-', '.']))[..] {
        [hour, minute] | [hour, minute, _] if word.contains(':') && minute.len() == 2 => {
            Ok(Token::Time(small(hour)?, small(minute)?, hour.len() == 2))
        }
        [first, month, day] if first.len() == 4 => {
            Ok(Token::Date(year(first)?, small(month)?, small(day)?))
        }
        [first, second, last] => date(year(last)?, first, second),
        [first, second] if word.contains(['/', '-']) => date(None, first, second),
        [whole, ref decimals @ ..] => Ok(Token::Number(Number {
            value: word.parse().map_err(|_| unknown())?,
            digits: whole.len(),
            hundredths: (decimals.first().filter(|it| it.len() == 2))
                .and_then(|it| it.parse().ok()),
        })),
        [] => Err(unknown()),
    }
}

fn name(word: &str) -> Option<Token> {
    if let Some(index) = NUMBERS
        .iter()
        .position(|it| it.split(' ').any(|it| it == word))
    {
        return figures(&(index + 1).to_string(), None).ok();
    }
    let find = |names: &[&str]| {
        let begins = |name: &str| word.len() >= 3 && name.starts_with(word);
        (1..)
            .zip(names)
            .find(|(_, it)| it.split(' ').any(begins))
            .map(|(number, _)| number)
    };
    Some(match word {
        "in" | "en" | "dentro" => Token::In,
        "on" => Token::On,
        "at" | "las" | "t" => Token::At,
        "oclock" => Token::OClock,
        "next" | "proximo" | "proxima" => Token::Next,
        "st" | "nd" | "rd" | "th" => Token::Ordinal,
        "today" | "hoy" => Token::DaysFromNow(0),
        "tomorrow" | "tmrw" | "manana" => Token::DaysFromNow(1),
        "am" | "morning" | "madrugada" => Token::Half(HalfOfDay::Morning),
        "pm" | "afternoon" | "evening" | "tarde" => Token::Half(HalfOfDay::Afternoon),
        "night" | "noche" => Token::Half(HalfOfDay::Night),
        "noon" | "midday" | "mediodia" => Token::Time(12, 0, true),
        "midnight" | "medianoche" => Token::Time(24, 0, true),
        "s" | "sec" | "secs" | "second" | "seconds" | "segundo" | "segundos" => Token::Unit(1),
        "m" | "min" | "mins" | "minute" | "minutes" | "minuto" | "minutos" => Token::Unit(60),
        "h" | "hr" | "hrs" | "hs" | "hour" | "hours" | "hora" | "horas" => Token::Unit(HOUR),
        "d" | "day" | "days" | "dia" | "dias" => Token::Unit(DAY),
        "w" | "week" | "weeks" | "semana" | "semanas" => Token::Unit(WEEK),
        _ => match find(&MONTHS) {
            Some(month) => Token::Month(month),
            None => Token::Weekday(Weekday::from_monday_one_offset(find(&WEEKDAYS)?).ok()?),
        },
    })
}
