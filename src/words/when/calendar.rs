//! A day and a time of day, found as the first moment to come that fits all that was said.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use super::lexer::{DAY, HOUR, HalfOfDay, Number, Token, Unclear, WEEK};
use crate::game::{Timestamp, Zone};

pub const DAYS_AHEAD: u16 = 90;

#[derive(Default)]
struct Said {
    year: Option<i16>,
    month: Option<i8>,
    day: Option<i8>,
    weekday: Option<Weekday>,
    days_from_now: Option<u16>,
    is_not_today: bool,
    is_next_week: bool,
    time: Option<TimeOfDay>,
    half: Option<HalfOfDay>,
}

#[derive(Clone, Copy)]
struct TimeOfDay {
    hour: i8,
    minute: i8,
    /// It is written as only a 24-hour clock would show it, or as good as.
    is_plain: bool,
}

pub fn find(tokens: &[Token], zone: &Zone, now: Timestamp) -> Result<Timestamp, Unclear> {
    let said = Said::read(tokens)?;
    let since_midnight = i64::from(said.minutes_since_midnight()?).minutes();
    let today = zone.local(now);
    let time_on = |days: u16| {
        let date = today.date().checked_add(i64::from(days).days()).ok()?;
        let local = date.at(0, 0, 0, 0).checked_add(since_midnight).ok()?;
        let time = Timestamp::from(today.time_zone().to_timestamp(local).ok()?);
        (said.fits(date, days) && time > now).then_some(time)
    };
    (0..=DAYS_AHEAD)
        .find_map(time_on)
        .ok_or(Unclear::OutOfRange)
}

/// Nothing may be said twice.
fn set<T>(slot: &mut Option<T>, value: T) -> Result<(), Unclear> {
    slot.replace(value)
        .map_or(Ok(()), |_| Err(Unclear::Nonsense))
}

impl Said {
    fn read(mut tokens: &[Token]) -> Result<Self, Unclear> {
        use Token::{At, Half, In, Month, Next, OClock, On, Ordinal, Time, Unit};
        let (mut said, has_month) = (
            Self::default(),
            tokens.iter().any(|it| matches!(it, Month(_))),
        );
        let mut follows_at = false;
        while let &[first, ref rest @ ..] = tokens {
            let mut rest = rest;
            match (first, rest) {
                (In, &[Token::Number(count), Unit(unit @ DAY..), ref after @ ..])
                | (Token::Number(count), &[Unit(unit @ DAY..), In, ref after @ ..]) => {
                    set(
                        &mut said.days_from_now,
                        (count.value * f64::from(unit / DAY)) as u16,
                    )?;
                    rest = after;
                }
                (Token::Number(day), [Ordinal | At, ..]) if day.digits <= 2 => {
                    set(&mut said.day, day.value as i8)?
                }
                (On, &[Token::Number(day), ref after @ ..])
                    if day.digits <= 2
                        && day.value.fract() == 0.0
                        && !matches!(after, [Half(_) | Unit(_) | OClock, ..]) =>
                {
                    set(&mut said.day, day.value as i8)?;
                    rest = after;
                }
                (
                    Token::Number(hour),
                    &[Unit(HOUR) | OClock, Token::Number(minute), ref after @ ..],
                )
                | (At, &[Token::Number(hour), Token::Number(minute), ref after @ ..])
                    if (!has_month || said.day.is_some()) && !after.starts_with(&[Ordinal]) =>
                {
                    said.set_time(hour.value as i8, minute.value as i8, hour.digits == 2)?;
                    rest = after.strip_prefix(&[Unit(60)]).unwrap_or(after);
                }
                (Token::Number(number), [Half(_) | Unit(HOUR) | OClock, ..]) => {
                    said.set_hour(number)?
                }
                (Token::Number(number), _) if has_month && !follows_at => {
                    said.set_in_date(number)?
                }
                (Token::Number(number), _) => said.set_hour(number)?,
                (Time(hour, minute, is_padded), _) => said.set_time(hour, minute, is_padded)?,
                (Token::Date(year, month, day), _) => {
                    said.year = year;
                    set(&mut said.month, month).and(set(&mut said.day, day))?;
                }
                (Month(month), _) => set(&mut said.month, month)?,
                (Token::Weekday(weekday), _) => set(&mut said.weekday, weekday)?,
                (Token::DaysFromNow(days), _) => set(&mut said.days_from_now, days)?,
                // "Friday night at 8pm" says it twice.
                (Half(half), _) => said.half = Some(half),
                (Next, &[Unit(WEEK), ref after @ ..]) | (Unit(WEEK), &[Next, ref after @ ..]) => {
                    (said.is_next_week, rest) = (true, after);
                }
                (Next, _) => said.is_not_today = true,
                (Unit(HOUR), _) if said.time.is_some() => {}
                // As in "tra 2 giorni ore 19".
                (Unit(HOUR), [Token::Number(_) | Time(..), ..]) => {}
                (At | OClock | On | Ordinal, _) => {}
                (In | Unit(_), _) => return Err(Unclear::Nonsense),
            }
            (follows_at, tokens) = (first == At, rest);
        }
        match (said.month, said.day) {
            (Some(_), None) => Err(Unclear::Nonsense),
            (_, None) if said.is_next_week && said.weekday.is_none() => Err(Unclear::Nonsense),
            _ => Ok(said),
        }
    }

    fn set_in_date(&mut self, number: Number) -> Result<(), Unclear> {
        match (number.digits, self.day) {
            (4, _) => set(&mut self.year, number.value as i16),
            (_, None) => set(&mut self.day, number.value as i8),
            _ => self.set_hour(number),
        }
    }

    /// Such as 7, 19.30 or 1930.
    fn set_hour(&mut self, number: Number) -> Result<(), Unclear> {
        let whole = number.value as i16;
        match (number.digits, number.hundredths) {
            (1 | 2, Some(minute)) => self.set_time(whole as i8, minute, number.digits == 2),
            _ if number.value.fract() != 0.0 => Err(Unclear::Nonsense),
            (1 | 2, None) => self.set_time(
                whole as i8,
                0,
                number.digits == 2 && !(10..12).contains(&whole),
            ),
            (4, None) => self.set_time((whole / 100) as i8, (whole % 100) as i8, true),
            _ => Err(Unclear::Nonsense),
        }
    }

    fn set_time(&mut self, hour: i8, minute: i8, is_plain: bool) -> Result<(), Unclear> {
        set(
            &mut self.time,
            TimeOfDay {
                hour,
                minute,
                is_plain,
            },
        )
    }

    /// Midnight is the end of the day that is named.
    fn minutes_since_midnight(&self) -> Result<i16, Unclear> {
        use HalfOfDay::{Afternoon, Morning, Night};
        let time = self.time.ok_or(Unclear::NoHour)?;
        let hour = match (time.hour, self.half) {
            _ if !(0..60).contains(&time.minute) => return Err(Unclear::Nonsense),
            (hour @ 0..=24, None) if time.is_plain || hour == 0 => hour,
            (1..12, None) | (1..6, Some(Night)) => return Err(Unclear::MorningOrEvening),
            (12, Some(Morning)) => 0,
            (hour @ 0..12, Some(Morning)) => hour,
            (hour @ 1..12, Some(Afternoon)) | (hour @ 6..=12, Some(Night)) => hour + 12,
            (hour @ 12, Some(Afternoon)) | (hour @ 13..=24, Some(Afternoon | Night)) => hour,
            _ => return Err(Unclear::Nonsense),
        };
        Ok(i16::from(hour) * 60 + i16::from(time.minute))
    }

    fn fits(&self, date: Date, days_from_now: u16) -> bool {
        let days_to_its_monday =
            i32::from(days_from_now) - i32::from(date.weekday().to_monday_zero_offset());
        self.year.is_none_or(|it| it == date.year())
            && self.month.is_none_or(|it| it == date.month())
            && self.day.is_none_or(|it| it == date.day())
            && self.weekday.is_none_or(|it| it == date.weekday())
            && self.days_from_now.is_none_or(|it| it == days_from_now)
            && !(self.is_not_today && days_from_now == 0)
            && (!self.is_next_week || (1..=7).contains(&days_to_its_monday))
    }
}
