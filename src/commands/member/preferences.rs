//! `/preferences`: a member's own switches, which hold in every server.

use crate::chat::Preference;
use crate::commands::prelude::*;
use crate::model::{Confirmation, Person};

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-preferences", &[]);

pub async fn run(cx: &Context) -> Handled {
    panel(cx, &cx.tables().person(cx.member.id)?).await
}

pub async fn change(cx: &Context, preference: Preference) -> Handled {
    let saving = cx
        .service()
        .change_preferences(cx.member.id, move |person| match preference {
            Preference::Pings(wanted) => person.wants_pings = wanted,
            Preference::Challenges(wanted) => person.takes_challenges = wanted,
            Preference::ConfirmWalls(when) => person.confirms_walls = when,
        });
    panel(cx, &saving.await?).await
}

async fn panel(cx: &Context, person: &Person) -> Handled {
    let language = cx.language;
    let (pings, switch_pings) = if person.wants_pings {
        (
            say!(language, "preferences-pings-on"),
            say!(language, "button-pings-off"),
        )
    } else {
        (
            say!(language, "preferences-pings-off"),
            say!(language, "button-pings-on"),
        )
    };
    let (challenges, switch_challenges) = if person.takes_challenges {
        (
            say!(language, "preferences-challenges-on"),
            say!(language, "button-challenges-off"),
        )
    } else {
        (
            say!(language, "preferences-challenges-off"),
            say!(language, "button-challenges-on"),
        )
    };
    let button = |preference, label| Button::new(Control::Preference(preference), label);
    let confirmations = [
        (
            Confirmation::Always,
            say!(language, "button-confirm-always"),
        ),
        (
            Confirmation::UnlessFast,
            say!(language, "button-confirm-unless-fast"),
        ),
        (Confirmation::Never, say!(language, "button-confirm-never")),
    ];
    let confirmations = confirmations.map(|(when, label)| {
        button(Preference::ConfirmWalls(when), label).lit(when == person.confirms_walls)
    });
    let walls = match person.confirms_walls {
        Confirmation::Always => say!(language, "preferences-walls-always"),
        Confirmation::UnlessFast => say!(language, "preferences-walls-unless-fast"),
        Confirmation::Never => say!(language, "preferences-walls-never"),
    };
    let message = Message::lines([
        say!(language, "preferences-title"),
        pings,
        challenges,
        walls,
    ])
    .buttons([
        button(Preference::Pings(!person.wants_pings), switch_pings),
        button(
            Preference::Challenges(!person.takes_challenges),
            switch_challenges,
        ),
    ]);
    cx.reply_in_place(message.buttons(confirmations)).await
}
