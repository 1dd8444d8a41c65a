use itertools::Itertools;
use proptest::prelude::*;

use super::*;

/// Wednesday 24 March 2027, at 15:00 in Madrid. Its clocks go forward on the 28th.
const NOW: Timestamp = Timestamp(1_805_896_800);

/// Each reading, and a question mark if it may be a date alone.
fn in_madrid(text: &str) -> Result<String, Unclear> {
    let zone = Zone::find("Europe/Madrid").unwrap();
    let show = |when: &When| zone.local(when.time).strftime("%m-%d %H:%M").to_string();
    match read(Language::ENGLISH, text, &zone, NOW) {
        Err(Unclear::Several {
            times,
            may_lack_hour,
        }) => {
            let doubt = may_lack_hour.then(|| "?".to_owned());
            Ok(times.iter().map(show).chain(doubt).join(" or "))
        }
        read => read.map(|when| show(&when)),
    }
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
            "1000|10am|2027-03-25 10:00|mañana a las 10 de la mañana|10 in the morning|in 19h",
        ),
        ("03-25 15:00", "in a day|24h|en un día|15:00"),
        (
            "03-26 19:00",
            "friday 19:00|Fri 7pm|7pm friday|on Friday, at 7 p.m.|friday @ 7pm|friday - 19:00|19:00 - friday|friday 19:00-22:00|friday 7pm – 9pm|friday 7pm to 10pm|Friday 2027-03-26, 19:00 (Europe/Madrid)|26.3 19:00|friday 7-9pm|friday 19-21|viernes de 19:00 a 21:00|viernes a 19:00|viernes en la noche a las 7|pasado mañana 19h|19:00 - 26 march|19:00 - march 26|march 26 - 19:00|19:00 - 2027-03-26|el viernes a las 19:00|viernes 19h|vie 19.00|viernes a las 7 de la tarde|pasado mañana 19:00|in 2 days at 19:00|friday night at 7|ＦＲＩＤＡＹ\u{a0}１９：００",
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
            "viernes 19h30|el 26 a las 7 y media de la tarde|friday 19.30|friday 1930|friday 19 30|friday 730pm",
        ),
        (
            "03-25 01:00",
            "tonight at 1am|tonight at 1|1 at night|esta noche a la 1",
        ),
        (
            "03-27 01:00",
            "friday night at 1am|friday night at 1|el viernes por la noche a la 1",
        ),
        (
            "03-26 12:00",
            "friday 12 noon|viernes a las 12 de la mañana|friday 12:00|friday 12pm",
        ),
        (
            "03-27 00:00",
            "friday midnight|friday 12 midnight|friday night at midnight|friday 24:00",
        ),
        (
            "03-26 07:00",
            "friday 07:00|friday 7 in the morning|friday morning at 7",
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
fn what_could_mean_two_times_gives_both() {
    for (expected, texts) in [
        (
            "03-26 10:30 or 03-26 22:30",
            "friday 10:30|friday 10.30|viernes a las 10 y media",
        ),
        ("03-26 09:30 or 03-26 21:30", "friday 9:30"),
        ("03-24 20:00 or 03-25 08:00", "a las 8|at eight|8 o'clock"),
        (
            "03-27 10:00 or 03-27 22:00",
            "saturday 10:00 - 12:00|saturday 10:00-12:00",
        ),
        (
            "03-26 19:00 or 03-27 01:00",
            "friday 19:00 -05:00|friday 19:00 -5|friday 19:00 -0500|friday 19:00-05:00",
        ),
        // China, Cuba and Chicago.
        (
            "03-26 12:00 or 03-27 01:00 or 03-27 02:00",
            "friday 7pm CST",
        ),
        ("03-26 15:00 or ?", "viernes 15|friday 15"),
        ("03-26 07:00 or 03-26 19:00 or ?", "friday 7|friday 7 - 9pm"),
        ("03-25 12:04 or ?", "12.04"),
        (
            "04-05 19:00 or 05-04 19:00",
            "4/5 19:00|04.05.2027 19:00|4.5 19:00",
        ),
        ("03-24 19:00 or 03-25 10:00", "19h"),
        ("03-24 19:30 or 03-25 10:30", "19h30"),
        ("03-26 19:00 or 04-02 19:00", "next friday 7pm"),
        ("03-26 01:00 or 03-27 01:00", "friday at 1 at night"),
        ("03-26 00:00 or 03-26 12:00", "friday at 12 in the morning"),
    ] {
        for text in texts.split('|') {
            assert_eq!(in_madrid(text).as_deref(), Ok(expected), "{text}");
        }
    }
}

#[test]
fn what_means_no_time_says_why() {
    use Unclear::*;
    for (expected, texts) in [
        (
            NoHour,
            "friday|tomorrow|26 march|2027-03-26||15/4 2027|15 april 2027|on the 26th|day after tomorrow|friday evening",
        ),
        (
            OutOfRange,
            "today 14:00|in 0 min|in 100 days|1 jan 19:00|31 april 19:00|friday 27 march 19:00|<t:1000>|2020-01-01 19:00|in 99999999999999999999999 h",
        ),
        (
            Nonsense,
            "25:00|19:75|19:00 20:00|friday saturday 19:00|in|15am|march 19:00|next 19:00|19:00 on|19:00 at|2 days 3 days|7pm morning|friday 19:00 to|20 to 8pm|2nd friday 7pm",
        ),
        (Word("xst".into()), "friday 7pm XST"),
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

#[test]
fn a_named_zone_is_kept() {
    let when = read(Language::ENGLISH, "friday 7pm EST", &Zone::default(), NOW).unwrap();
    assert_eq!(when.basis, Basis::Named(Zone::find("New York").unwrap()));
}
