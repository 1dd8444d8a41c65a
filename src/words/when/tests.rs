use proptest::prelude::*;

use super::*;

/// Wednesday 24 March 2027, at 15:00 in Madrid. Its clocks go forward on the 28th.
const NOW: Timestamp = Timestamp(1_805_896_800);

fn in_madrid(text: &str) -> Result<String, Unclear> {
    let zone = Zone::find("Europe/Madrid").unwrap();
    let when = read(Language::ENGLISH, text, &zone, NOW)?;
    Ok(zone.local(when.time).strftime("%m-%d %H:%M").to_string())
}

#[test]
fn a_time_is_read_however_it_is_typed() {
    for (expected, texts) in [
        (
            "03-24 17:00",
            "in 2h|2h|In 2 hours|en 2 horas|dentro de dos horas|120 min|+2h|2 hours from now",
        ),
        (
            "03-24 16:30",
            "in 1h30|1h 30m|in 1.5 hours|en 1,5 horas|in an hour and a half|en hora y media|in 1 hour and 30 minutes",
        ),
        (
            "03-24 15:30",
            "in half an hour|en media hora|30m|15:30|3:30pm|3.30 p.m.",
        ),
        (
            "03-24 20:00",
            "20:00|8pm|8 PM|tonight at 8|esta noche a las 8|today 20:00|hoy 20h|at 20|wednesday 20:00|2000|19:00 UTC|21:00 UTC+2|3pm EST|7pm Europe/London|a las ocho de la tarde|this evening at 8 o'clock",
        ),
        (
            "03-25 00:00",
            "midnight|tonight at 12|a las 12 de la noche|00:00|tomorrow 12am",
        ),
        (
            "03-25 10:00",
            "10:00|10am|tomorrow 10:00|mañana a las 10 de la mañana|10 in the morning|in 19h",
        ),
        ("03-25 15:00", "in a day|24h|en un día|15:00"),
        (
            "03-26 19:00",
            "friday 19:00|Fri 7pm|7pm friday|on Friday, at 7 p.m.|next friday @ 7pm|el viernes a las 19:00|viernes 19h|vie 19.00|viernes a las 7 de la tarde|pasado mañana 19:00|in 2 days at 19:00|friday night at 7|ＦＲＩＤＡＹ\u{a0}１９：００",
        ),
        (
            "03-26 19:00",
            "2027-03-26 19:00|2027-03-26T19:00|26/3 19:00|3/26/27 7pm|26.03.2027 19:00|26 mar 19:00|March 26th, 2027 at 7pm|26 de marzo a las 19|the 26th at 19:00|fri 26 march 7pm",
        ),
        (
            "03-26 19:00",
            "<t:1806084000>|<t:1806084000:F>| <t:1806084000:R> |1806084000|2027-03-26T18:00:00Z|2027-03-26T13:00-05:00",
        ),
        (
            "03-26 19:30",
            "viernes 19h30|el 26 a las 7 y media de la tarde|friday 19.30|friday 1930",
        ),
        ("03-28 03:30", "sunday 02:30"),
        (
            "03-30 12:00",
            "tuesday noon|mar 12:00|el martes al mediodía",
        ),
        (
            "03-31 14:00",
            "wednesday 14:00|next wed 2pm|miércoles 14:00",
        ),
        (
            "03-31 20:00",
            "next wednesday 20:00|el miércoles que viene a las 20:00",
        ),
        ("04-04 19:00", "4/4 19:00|4 abril 19:00"),
    ] {
        for text in texts.split('|') {
            assert_eq!(in_madrid(text).as_deref(), Ok(expected), "{text}");
        }
    }
}

#[test]
fn what_could_mean_two_times_or_none_says_why() {
    use Unclear::*;
    for (expected, texts) in [
        (
            MorningOrEvening,
            "friday 7|friday 7:30|at 10|a las 8|friday night at 1",
        ),
        (DayOrMonth, "4/5 19:00|04.05.2027 19:00"),
        (DelayOrHour, "19h|19h30|12 hours"),
        (NoHour, "friday|tomorrow|26 march|2027-03-26|"),
        (
            OutOfRange,
            "today 14:00|in 0 min|in 100 days|1 jan 19:00|31 april 19:00|friday 27 march 19:00|<t:1000>|2020-01-01 19:00|in 99999999999999999999999 h",
        ),
        (
            Nonsense,
            "25:00|19:75|19:00 20:00|friday saturday 19:00|in|15am|march 19:00",
        ),
        (Word("cst".into()), "friday 7pm CST"),
        (Word("soon".into()), "soon"),
    ] {
        for text in texts.split('|') {
            assert_eq!(in_madrid(text), Err(expected.clone()), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn any_text_is_refused_or_is_to_come(text in "(in |mar |fri |pm|h|th|<t:|>|[0-9]{1,5}|[ :./-]|.){0,8}") {
        if let Ok(when) = read(Language::ENGLISH, &text, &Zone::default(), NOW) {
            prop_assert!(when.time > NOW);
        }
    }
}
