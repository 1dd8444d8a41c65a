//! Gives each word and number of a day and a time a job, in every way that leaves none over.

use std::time::Duration;

use super::calendar::Next;
use super::lexer::{DAY, HOUR, MINUTE, Number, PartOfDay, TimeOfDay, WEEK};
use super::{Said, Token};

/// Beside a month, such a number is never a time of day.
const YEARS: std::ops::Range<f64> = 2020.0..2100.0;

/// What some tokens can say.
#[derive(Clone, Copy)]
enum Job {
    Year(i16),
    Month(i8),
    Day(i8),
    Date(Option<i16>, i8, i8),
    IsoDate(i16, i8, i8),
    Weekday(jiff::civil::Weekday),
    DaysFromNow(u16),
    Next(Next),
    Time(TimeOfDay),
    Part(PartOfDay),
    NightOfTheDay,
    /// They only lead to what follows, or say when it ends.
    Nothing,
}

/// A place among the tokens.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    before: &'a [Token],
    rest: &'a [Token],
}

pub fn readings(tokens: &[Token]) -> Vec<Said> {
    let mut found = Vec::new();
    let mut begun = vec![(Said::default(), 0)];
    while let Some((said, read)) = begun.pop() {
        let (before, rest) = tokens.split_at(read);
        if rest.is_empty() {
            found.extend(Some(said).filter(Said::is_coherent));
            continue;
        }
        for (job, length) in (Cursor { before, rest }).jobs() {
            begun.extend(job.done_in(said.clone()).map(|said| (said, read + length)));
        }
    }
    found
}

impl Job {
    /// Nothing may be said twice.
    fn done_in(self, mut said: Said) -> Option<Said> {
        fn set<T>(slot: &mut Option<T>, value: T) -> Option<()> {
            slot.replace(value).is_none().then_some(())
        }
        match self {
            Self::Year(year) => set(&mut said.year, year)?,
            Self::Month(month) => set(&mut said.month, month)?,
            Self::Day(day) => set(&mut said.day, day)?,
            Self::Date(year, month, day) => {
                year.map_or(Some(()), |year| set(&mut said.year, year))?;
                set(&mut said.month, month)?;
                set(&mut said.day, day)?;
            }
            Self::IsoDate(year, month, day) => {
                said.is_iso = true;
                return Self::Date(Some(year), month, day).done_in(said);
            }
            Self::Weekday(weekday) => set(&mut said.weekday, weekday)?,
            Self::DaysFromNow(days) => set(&mut said.days_from_now, days)?,
            Self::Next(next) => set(&mut said.next, next)?,
            Self::Time(time) => set(&mut said.time, time)?,
            Self::Part(part) => said.parts.push(part),
            Self::NightOfTheDay => {
                said.names_its_night = true;
                said.parts.push(PartOfDay::Night);
            }
            Self::Nothing => {}
        }
        Some(said)
    }
}

impl Cursor<'_> {
    /// Each with how many tokens it takes.
    fn jobs(self) -> Vec<(Job, usize)> {
        let mut jobs = self.word_jobs();
        jobs.extend(self.day_job());
        if self.before.last() != Some(&Token::On) {
            let times = self.times().into_iter();
            jobs.extend(times.map(|(time, length)| (Job::Time(time), length)));
        }
        jobs
    }

    fn word_jobs(self) -> Vec<(Job, usize)> {
        use Token::{At, Dash, In, On, Unit};
        let follows_day = matches!(
            self.before.last(),
            Some(Token::Weekday(_) | Token::DaysFromNow(_))
        );
        let job = match *self.rest {
            [In, Token::Number(count), Unit(unit @ DAY..), ..]
            | [Token::Number(count), Unit(unit @ DAY..), In, ..] => {
                let days = count
                    .whole()
                    .map(|count| count.saturating_mul((unit / DAY) as u16));
                let jobs = days.map(|days| (Job::DaysFromNow(days), 3)).into_iter();
                return jobs.collect();
            }
            [Token::Next, Unit(WEEK), ..] | [Unit(WEEK), Token::Next, ..] => {
                return vec![(Job::Next(Next::Week), 2)];
            }
            [Token::Next, ..] => {
                return vec![(Job::Next(Next::AfterToday), 1), (Job::Next(Next::Week), 1)];
            }
            [Dash | Token::Until, ..] if self.follows_time() => return self.ends_of_span(),
            [Token::Number(year), ..] if self.is_year(year) => Job::Year(year.value as i16),
            [Token::Date(year, month, day), ..] => Job::Date(year, month, day),
            [Token::IsoDate(year, month, day), ..] => Job::IsoDate(year, month, day),
            [Token::Month(month), ..] => Job::Month(month),
            [Token::Weekday(weekday), ..] => Job::Weekday(weekday),
            [Token::DaysFromNow(days), ..] => Job::DaysFromNow(days),
            [Token::Part(PartOfDay::Night), ..] if follows_day => Job::NightOfTheDay,
            [Token::Part(part), ..] => Job::Part(part),
            // The last is as in "tra 2 giorni ore 19".
            [At | On | Dash, _, ..] | [Unit(HOUR), Token::Number(_) | Token::Time(_), ..]
                if !self.follows_hour() =>
            {
                Job::Nothing
            }
            _ => return Vec::new(),
        };
        vec![(job, 1)]
    }

    /// An "h" there is the hour's own.
    fn follows_hour(self) -> bool {
        matches!(
            (self.before.last(), self.rest),
            (Some(Token::Number(_)), [Token::Unit(HOUR), ..])
        )
    }

    fn follows_time(self) -> bool {
        use Token::{Number, OClock, Part, Time, Unit};
        match *self.before {
            [.., Time(_) | OClock | Unit(HOUR)] => true,
            [.., Part(part)] => part.is_meridiem(),
            [.., Token::Month(_), Number(_)] => false,
            [.., Number(number)] => !self.is_year(number),
            _ => false,
        }
    }

    /// What follows "19:00 -" is when it ends, or else the day.
    fn ends_of_span(self) -> Vec<(Job, usize)> {
        let end = Cursor {
            before: &[],
            rest: &self.rest[1..],
        };
        let mut lengths = Vec::new();
        // In "friday 7 - 9pm", the 7 is no day.
        let follows_number = matches!(self.before, [.., Token::Number(_)]);
        if self.rest[0] == Token::Dash && !end.rest.is_empty() && !follows_number {
            lengths.push(1);
        }
        // "20 to 8" is no span.
        let goes_back = matches!(
            (self.before, end.rest),
            ([.., Token::Number(start)], [Token::Number(end), ..]) if end.value <= start.value
        );
        for (_, length) in end.times().into_iter().filter(|_| !goes_back) {
            match end.rest[length..] {
                [Token::Part(part), ..] if part.is_meridiem() => lengths.push(length + 2),
                _ => lengths.push(length + 1),
            }
        }
        let jobs = lengths.into_iter().map(|length| (Job::Nothing, length));
        jobs.collect()
    }

    fn is_year(self, number: Number) -> bool {
        let has_month = |token: &Token| matches!(token, Token::Month(_) | Token::Date(..));
        YEARS.contains(&number.value) && self.before.iter().chain(self.rest).any(has_month)
    }

    /// A bare number is a day only where something beside it suggests one.
    fn day_job(self) -> Option<(Job, usize)> {
        use Token::{At, Month, On, Ordinal, Part, Weekday};
        let [Token::Number(number), ref after @ ..] = *self.rest else {
            return None;
        };
        let day = number.whole().filter(|day| (1..=31).contains(day))?;
        let job = Job::Day(day as i8);
        match (self.before.last(), after) {
            // "2nd Friday" counts Fridays.
            (None, [Weekday(_), ..] | [Ordinal, Weekday(_), ..]) if day <= 5 => None,
            (_, [Ordinal, ..]) => Some((job, 2)),
            _ if !(1..=2).contains(&number.digits) => None,
            (Some(At), _) | (_, [Token::Until, ..]) => None,
            (Some(On | Month(_)), _) | (_, [Month(_) | Weekday(_) | At, ..]) => Some((job, 1)),
            (_, [Part(_), ..]) => None,
            (Some(Weekday(_)), _) | (None, []) => Some((job, 1)),
            _ => None,
        }
    }

    /// Such as 19:30, 19.30, 1930, 19h30, 19 30 or 7 o'clock.
    fn times(self) -> Vec<(TimeOfDay, usize)> {
        use Token::{OClock, Unit};
        let (time, after) = match *self.rest {
            [Token::Time(time), ref after @ ..] => (Some(time), after),
            [Token::Number(_), Token::Month(_), ..] => return Vec::new(),
            [Token::Number(number), ref after @ ..] if !self.is_year(number) => {
                (number.as_time(), after)
            }
            _ => return Vec::new(),
        };
        let Some(time) = time else {
            return Vec::new();
        };
        let mark = usize::from(matches!(after, [Unit(HOUR) | OClock, ..]));
        let mut times = vec![(time, 1 + mark)];
        if let [Token::Number(hour), ..] = *self.rest
            && hour.digits <= 2
            && hour.hundredths.is_none()
            && let [Token::Number(minute), ref after @ ..] = after[mark..]
            && (mark == 1 || minute.digits == 2)
            && let Some(time) = minute.whole().and_then(|minute| time.with_minute(minute))
        {
            let unit = usize::from(after.first() == Some(&Unit(MINUTE)));
            times.push((time, 2 + mark + unit));
        }
        times
    }
}

/// A bare "7h" may be a time of day, but nobody starts at a bare "2h" in the morning.
const HOURS_OF_THE_DAY: std::ops::Range<f64> = 7.0..24.0;

pub struct Wait {
    /// None if it is past all measure.
    pub length: Option<Duration>,
    /// It cannot be a time of day.
    pub is_certain: bool,
}

/// Gives nothing unless the tokens are just a length of time.
pub fn wait(tokens: &[Token]) -> Option<Wait> {
    use Token::{In, Number, Unit};
    let (counts, is_certain) = match *tokens {
        // Japanese and Korean say it last.
        [In, ref counts @ ..] | [ref counts @ .., In] => (counts, true),
        [Number(hours), Unit(HOUR), ..] => (tokens, !HOURS_OF_THE_DAY.contains(&hours.value)),
        _ => (tokens, true),
    };
    let length = Duration::try_from_secs_f64(seconds(counts)?.round()).ok();
    Some(Wait { length, is_certain })
}

/// Each unit must be smaller than the one before.
fn seconds(tokens: &[Token]) -> Option<f64> {
    use Token::{Number, Unit};
    let [Number(count), Unit(unit), ref rest @ ..] = *tokens else {
        return None;
    };
    let more = match *rest {
        _ if !count.is_quantity() => return None,
        [] => 0.0,
        [Number(minutes)] if unit == HOUR && minutes.value < 60.0 => 60.0 * minutes.value,
        [_, Unit(next), ..] if next < unit => seconds(rest)?,
        _ => return None,
    };
    Some(count.value * f64::from(unit) + more)
}
