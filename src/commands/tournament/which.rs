//! Which tournament a command means.

use crate::commands::prelude::*;
use crate::model::tournament::Event;

pub const WHICH: CommandOption<Kind> = CommandOption::new("which", "option-which");

/// A channel may have one of each open.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Weekly,
    Other,
}

/// The one that an organiser means to change.
pub fn meant(cx: &Context) -> Result<Event, Refusal> {
    match likeliest(cx)? {
        (_, Some(_)) => Err(say!(cx.language, "refuse-which-kind").into()),
        (event, None) => Ok(event),
    }
}

/// This channel's open tournament, or else the server's only open one, or else the latest. If its
/// channel has two open, the first to start comes with the other.
pub fn likeliest(cx: &Context) -> Result<(Event, Option<Event>), Refusal> {
    let kind = cx.option(&WHICH)?;
    let mut events = cx.tables().events(cx.place().club)?;
    events.retain(|event| is_here(cx, event) || cx.is_public(event.plan.origin.audience));
    events.retain(|event| {
        kind.is_none_or(|kind| (kind == Kind::Weekly) == event.plan.weekly.is_some())
    });
    let (mut open, over): (Vec<_>, Vec<_>) = events.into_iter().partition(|event| !event.is_over());
    if open.iter().any(|event| is_here(cx, event)) {
        open.retain(|event| is_here(cx, event));
    }
    let mut channels: Vec<_> = open.iter().map(|event| event.id.channel).collect();
    channels.dedup();
    if channels.len() > 1 {
        let channels = markup::channels(&channels);
        return Err(say!(cx.language, "refuse-which-tournament", channels).into());
    }
    open.sort_by_key(|event| event.plan.starts);
    let mut open = open.into_iter();
    let latest = || {
        over.into_iter()
            .max_by_key(|event| (is_here(cx, event), event.id.serial))
    };
    match open.next().or_else(latest) {
        Some(event) => Ok((event, open.next())),
        None => Err(say!(cx.language, "refuse-no-tournament").into()),
    }
}

/// Whether the request comes from its channel, or from a thread there.
pub fn is_here(cx: &Context, event: &Event) -> bool {
    event.id.channel == cx.place().parent().unwrap_or(cx.place().channel)
}

impl OptionType for Kind {
    fn kind(language: Language) -> OptionKind {
        OptionKind::Choice(vec![
            Choice::new(&say!(language, "which-weekly"), Self::Weekly),
            Choice::new(&say!(language, "which-other"), Self::Other),
        ])
    }

    fn read(value: &Value) -> Option<Self> {
        value.text()?.parse().ok()
    }
}
