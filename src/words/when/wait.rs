//! A length of time, such as "in 1h30".

use std::time::Duration;

use super::Token;
use super::lexer::HOUR;

/// A bare "7h" may be a time of day, but nobody starts at a bare "2h" in the morning.
const HOURS_OF_THE_DAY: std::ops::Range<f64> = 7.0..24.0;

pub struct Wait {
    /// None if it is past all measure.
    pub length: Option<Duration>,
    /// It cannot be a time of day.
    pub is_certain: bool,
}

/// Gives nothing unless the tokens are just a length of time.
pub fn read(tokens: &[Token]) -> Option<Wait> {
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
