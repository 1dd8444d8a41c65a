use super::*;
use crate::chat::{MAX_TEXT, length};
use crate::model::{Language, Timestamp, Zone};

#[test]
fn each_folder_is_a_language_that_its_locales_choose() {
    let folders =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales")).unwrap();
    assert_eq!(folders.count(), languages().len());
    for &language in languages() {
        assert_eq!(language_of(language.code()), language);
    }
    for (locale, code) in [
        ("es-419", "es"),
        ("en-GB", "en"),
        ("xx-YY", "en"),
        ("", "en"),
    ] {
        assert_eq!(language_of(locale).code(), code);
    }
}

#[test]
fn help_fits_a_message_with_its_link() {
    for &language in languages() {
        let link = "l".repeat(120);
        let help = say!(language, "help") + &say!(language, "help-install", link);
        assert!(length(&help) < MAX_TEXT, "help in {language:?}");
    }
}

#[test]
fn a_message_that_a_language_lacks_is_in_english() {
    let unknown: Language = serde_json::from_str("\"tlh\"").unwrap();
    assert_eq!(say!(unknown, "plate-steps", steps = 1), "1 step");
    assert_eq!(serde_json::to_string(&unknown).unwrap(), "\"tlh\"");
}

#[test]
fn each_language_has_its_own_plurals() {
    for (code, expected) in [
        ("en", ["0 steps", "1 step", "2 steps"]),
        ("pt-BR", ["0 passos", "1 passo", "2 passos"]),
        ("de", ["0 Felder", "1 Feld", "2 Felder"]),
    ] {
        let said = [0, 1, 2].map(|steps| say!(language_of(code), "plate-steps", steps));
        assert_eq!(said, expected);
    }
}

/// Wednesday 23 December 2026, at noon.
const NOW: Timestamp = Timestamp(1_798_027_200);

fn time(language: Language, text: &str) -> Result<String, when::Unclear> {
    let zone = Zone::default();
    let when = when::read(language, text, &zone, NOW)?;
    Ok(zone.local(when.time).strftime("%m-%d %H:%M").to_string())
}

#[test]
fn a_time_is_read_in_the_members_language() {
    for (expected, texts) in [
        (
            "12-25 19:00",
            "fr vendredi à 19h|de Freitag 19 Uhr|it venerdì alle 19:00|pt-BR sexta-feira às 19h\
             |ja 金曜日の19時|ko 금요일 오후 7시|ja friday 19:00\
             |pt-BR 6ª feira às 19h|de Freitag 19 bis 21 Uhr|fr vendredi de 19h à 21h",
        ),
        (
            "12-23 20:00",
            "fr dans 8 heures|de in 8 Stunden|it tra 8 ore|pt-BR em 8 horas|ja 8時間後|ko 8시간 후",
        ),
        (
            "12-23 19:30",
            "fr à 19h30|de um 19 Uhr 30|it ore 19:30|pt-BR às 19h30|ja 19時30分|ko 오후 7시 30분",
        ),
        (
            "12-24 00:00",
            "fr à minuit|de um Mitternacht|it a mezzanotte|pt-BR meia-noite|ja 夜12時|ko 밤 12시",
        ),
        (
            "12-30 19:00",
            "fr mercredi prochain à 19h|de nächsten Mittwoch 19 Uhr|it mercoledì prossimo alle 19\
             |pt-BR próxima quarta às 19h|ja 7日後 19:00|ko 다음 수요일 19시",
        ),
        (
            "01-15 19:00",
            "fr 15 janvier 19:00|de 15. Januar 19:00|ja 1月15日 19:00|ko 1월 15일 19:00\
             |de Freitag, 15.01. 19 Uhr|de 19 Uhr am 15.|pt-BR dia 15 de janeiro às 19h|pt-BR dia 15 às 19h\
             |it venerdì 15 ore 19|ja 15日19時|ja 1月15日（金）19時〜|ko 1월 15일(금) 19:00",
        ),
        (
            "01-15 12:00",
            "de am 15. Januar 12:00|de am 15.1.2027 12:00|en 12 o'clock on the 15th|en 12 o'clock the 15th",
        ),
        (
            "01-05 21:00",
            "fr 05/01 à 21h|de 5.1. 21 Uhr|it mar 5 ore 21|pt-BR 5/1 21h|ja 1/5 21時|ko 1/5 21:00",
        ),
        (
            "01-01 19:00",
            "fr 1er janvier 19h|de nächste Woche Freitag 19 Uhr|it 1° gennaio alle 19|pt-BR 1º de janeiro às 19h\
             |ja 来週の金曜19時|ko 다음 주 금요일 19시|en friday next week 7pm|es viernes de la semana que viene 19:00",
        ),
        (
            "12-25 19:30",
            "fr apres demain 19h et demie|de übermorgen 19:30|de Freitagabend um 7 Uhr 30|it dopodomani alle 19 e mezza\
             |pt-BR depois de amanhã 19h30|ja 明後日の午後7時半|ko 모레 저녁 일곱 시 반",
        ),
        (
            "12-23 13:30",
            "fr dans une heure et demie|fr +1h30|de in einer Stunde und 30 Minuten|it tra un’ora e mezza\
             |pt-BR daqui a uma hora e meia|ja 1時間半後|ko 한 시간 반 후",
        ),
        (
            "12-23 21:00",
            "fr 21h|fr aujourd’hui à 21h|fr 9h ce soir|fr 22h Europe/Paris|it stasera alle 9|pt-BR 9h da noite|ko 오전 6시 KST",
        ),
    ] {
        for (code, text) in texts.split('|').filter_map(|entry| entry.split_once(' ')) {
            assert_eq!(
                time(language_of(code), text).as_deref(),
                Ok(expected),
                "{text}"
            );
        }
    }
    for (code, text, why) in [
        ("de", "am 15.01.", when::Unclear::NoHour),
        ("ja", "25日", when::Unclear::NoHour),
        ("ko", "다음 주 19시", when::Unclear::Nonsense),
        ("it", "stamattina alle 11", when::Unclear::OutOfRange),
        ("de", "am 15.01", when::Unclear::NoHour),
        ("de", "am 5.01", when::Unclear::NoHour),
        ("fr", "15/1 2027", when::Unclear::NoHour),
    ] {
        assert_eq!(time(language_of(code), text), Err(why), "{text}");
    }
    for (code, text) in [
        ("es", "2/3 19:00"),
        ("pt-BR", "às 5h"),
        ("de", "15.01"),
        ("pt-BR", "sexta das 19 às 21"),
        ("fr", "samedi de 16 à 18h"),
        ("es", "viernes de 19 a 21"),
        ("ja", "午前12時"),
    ] {
        let read = time(language_of(code), text);
        assert!(matches!(read, Err(when::Unclear::Several { .. })), "{text}");
    }
    assert_eq!(
        time(language_of("de"), "friday 7am").unwrap(),
        "12-25 07:00"
    );
    let unknown = when::Unclear::Word("bientot".to_owned());
    assert_eq!(time(language_of("fr"), "vendredi bientôt"), Err(unknown));
}

#[test]
fn the_times_that_a_refusal_suggests_can_be_read() {
    for &language in languages() {
        let path = format!(
            "{}/assets/locales/{}/tournament.ftl",
            env!("CARGO_MANIFEST_DIR"),
            language.code()
        );
        let file = std::fs::read_to_string(path).unwrap();
        let refusals = file.lines().filter(|line| line.starts_with("when-"));
        let examples: Vec<_> = refusals
            .flat_map(|line| line.split('`').skip(1).step_by(2))
            .collect();
        assert!(!examples.is_empty());
        for example in examples {
            let read = time(language, example);
            let is_a_bare_date = read == Err(when::Unclear::NoHour) && !example.contains(':');
            assert!(
                read.is_ok() || is_a_bare_date,
                "{example} in {language:?}: {read:?}"
            );
        }
    }
}
