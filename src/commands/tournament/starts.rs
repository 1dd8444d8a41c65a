//! The `starts` option: its suggestions, and the question when it names no single time.

use super::draft::Draft;
use crate::chat::Response;
use crate::commands::prelude::*;
use crate::model::{RequestId, Timestamp, Zone};
use crate::words::when::{self, Basis, MAX_DAYS_AHEAD, Unclear, When};

const MAX_LENGTH: u16 = 80;
/// A message holds five rows, and a phone shows one such label in each.
const MAX_BUTTONS: usize = 5;
const EVENINGS_OFFERED: usize = 7;
const USUAL_START: &str = "19:00";
/// For a day that has no time yet.
const EVENING_STARTS: [&str; 4] = ["18:00", USUAL_START, "20:00", "21:00"];

pub struct TypedTime(pub String);

impl OptionType for TypedTime {
    fn kind(_: Language) -> OptionKind {
        OptionKind::SuggestedText {
            max_length: MAX_LENGTH,
        }
    }

    fn read(value: &Value) -> Option<Self> {
        let text = value.text()?;
        (text.chars().count() <= MAX_LENGTH.into()).then(|| Self(text.to_owned()))
    }
}

pub fn server_zone(cx: &Context) -> Result<Zone, Refusal> {
    let settings = cx.tables().club(cx.place().club)?.settings;
    Ok(settings.time_zone.unwrap_or_default())
}

/// Shows how the text would be read.
pub async fn suggest(cx: &Context, typed: &str) -> Handled {
    let zone = server_zone(cx)?;
    let typed: String = typed.trim().chars().take(MAX_LENGTH.into()).collect();
    let read = |text: &str| when::read(cx.language, text, &zone, cx.now.wall);
    let at = |start| read(&format!("{typed} at {start}")).ok();
    let choice = |when: When| Choice::new(&label(cx, &when, &zone), exactly(&when, &zone));
    let choices: Vec<_> = match read(&typed) {
        _ if typed.is_empty() => {
            let evening = |days| read(&format!("in {days} days at {USUAL_START}")).ok();
            let evenings = (0..=EVENINGS_OFFERED).filter_map(evening);
            evenings.take(EVENINGS_OFFERED).map(choice).collect()
        }
        // A wait counts from when the command is sent.
        Ok(when) if when.basis == Basis::Exact => {
            vec![Choice::new(&label(cx, &when, &zone), &typed)]
        }
        Ok(when) => vec![choice(when)],
        Err(Unclear::Several {
            times,
            may_lack_hour,
        }) => {
            let as_a_date = at(USUAL_START).filter(|_| may_lack_hour);
            times.into_iter().chain(as_a_date).map(choice).collect()
        }
        Err(why) => {
            let starts = EVENING_STARTS
                .into_iter()
                .filter(|_| why == Unclear::NoHour);
            let mut choices: Vec<_> = starts.filter_map(at).map(choice).collect();
            if choices.is_empty() {
                let reason = explain(cx, &why, &zone).replace('`', "");
                choices.push(Choice::new(&reason, &typed));
            }
            choices
        }
    };
    cx.responder.respond(Response::Choices(&choices)).await;
    Ok(())
}

/// If it could mean several times, `draft` is kept for the button that the organiser presses.
pub fn read(cx: &Context, typed: &str, draft: Draft) -> Result<When, Refusal> {
    let zone = server_zone(cx)?;
    when::read(cx.language, typed, &zone, cx.now.wall).map_err(|why| {
        let message = question(cx, typed, &why, &zone);
        if let Unclear::Several { times, .. } = why {
            cx.backend
                .drafts
                .0
                .insert(cx.responder.token.id, (draft, times));
        }
        Refusal::Worded(Box::new(message))
    })
}

/// What the organiser has asked for, now that they have pressed one of its times.
pub fn chosen(cx: &Context, request: RequestId, time: Timestamp) -> Result<(Draft, When), Refusal> {
    let chosen = cx
        .backend
        .drafts
        .0
        .get(&request)
        .and_then(|(draft, times)| {
            let mut to_come = times.into_iter().filter(|when| when.time > cx.now.wall);
            Some((draft, to_come.find(|when| when.time == time)?))
        });
    chosen.ok_or_else(|| say!(cx.language, "refuse-draft-gone").into())
}

/// Says why `typed` will not do, with a button for each time that it could mean.
fn question(cx: &Context, typed: &str, why: &Unclear, zone: &Zone) -> Message {
    let text = markup::code(typed);
    let Unclear::Several {
        times,
        may_lack_hour,
    } = why
    else {
        let why = explain(cx, why, zone);
        return Message::new(say!(cx.language, "refuse-when", text, why));
    };
    let mut lines = vec![say!(cx.language, "when-which", text)];
    lines.extend(may_lack_hour.then(|| say!(cx.language, "when-or-a-date")));
    let times = times.iter().take(MAX_BUTTONS);
    times.fold(Message::lines(lines), |message, when| {
        let control = Control::StartAt(cx.responder.token.id, when.time);
        message.buttons([Button::new(control, label(cx, when, zone))])
    })
}

/// Such as "Friday 2027-03-26, 19:00 in Europe/Madrid".
pub fn local(language: Language, zone: &Zone, time: Timestamp, zone_name: String) -> String {
    let local = zone.local(time);
    let weekday = local.weekday().to_monday_one_offset();
    let time = local.strftime("%F, %R").to_string();
    say!(language, "local-time", weekday, time, zone = zone_name)
}

fn label(cx: &Context, when: &When, own_zone: &Zone) -> String {
    let zone = when.zone(own_zone);
    local(cx.language, zone, when.time, zone.to_string())
}

/// A text that has no other reading.
fn exactly(when: &When, own_zone: &Zone) -> String {
    let local = when.zone(own_zone).local(when.time);
    let local = local.strftime("%F %R");
    match &when.basis {
        Basis::Named(zone) => format!("{local} {zone}"),
        Basis::Exact | Basis::OwnZone => local.to_string(),
    }
}

fn explain(cx: &Context, why: &Unclear, zone: &Zone) -> String {
    let language = cx.language;
    match why {
        Unclear::Word(word) => say!(language, "when-word", word = markup::code(word)),
        Unclear::Nonsense | Unclear::Several { .. } => say!(language, "when-nonsense"),
        Unclear::NoHour => say!(language, "when-no-hour"),
        Unclear::OutOfRange => {
            let now = local(language, zone, cx.now.wall, markup::code(zone));
            say!(language, "when-out-of-range", days = MAX_DAYS_AHEAD, now)
        }
    }
}
