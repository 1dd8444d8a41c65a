//! `/preferences`: a member's own switches, which hold in every server.

use strum::VariantArray;

use crate::chat::Preference;
use crate::commands::prelude::*;
use crate::model::{Confirmation, Person, Theme};

const FOLLOW_SERVER: &str = "auto";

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
            Preference::Words(wanted) => {
                person.wants_words = wanted;
                person.uses_own_side |= wanted;
            }
        });
    panel(cx, &saving.await?).await
}

pub async fn pick_theme(cx: &Context, values: &[String]) -> Handled {
    let theme = match values.first().ok_or(Refusal::Unknown)?.as_str() {
        FOLLOW_SERVER => None,
        name => Some(name.parse::<Theme>().map_err(|_| Refusal::Unknown)?),
    };
    let saving = cx
        .service()
        .change_preferences(cx.member.id, move |person| {
            person.theme = theme;
            // The public board is everyone's, so only their own can have it.
            person.uses_own_side |= theme.is_some();
        });
    panel(cx, &saving.await?).await
}

fn themes(person: &Person, language: Language) -> Vec<Choice> {
    let choice =
        |name: String, value: &str| Choice::new(&say!(language, "settings-theme", name), value);
    let automatic = choice(say!(language, "preferences-theme-auto"), FOLLOW_SERVER);
    let themes = Theme::VARIANTS.iter().map(|&theme| {
        choice(words::theme(language, theme), &theme.to_string())
            .picked(person.theme == Some(theme))
    });
    [automatic.picked(person.theme.is_none())]
        .into_iter()
        .chain(themes)
        .collect()
}

async fn panel(cx: &Context, person: &Person) -> Handled {
    let language = cx.language;
    let pings = if person.wants_pings {
        say!(language, "preferences-pings-on")
    } else {
        say!(language, "preferences-pings-off")
    };
    let challenges = if person.takes_challenges {
        say!(language, "preferences-challenges-on")
    } else {
        say!(language, "preferences-challenges-off")
    };
    let in_words = if person.wants_words {
        say!(language, "preferences-words-on")
    } else {
        say!(language, "preferences-words-off")
    };
    let button = |preference, label| Button::new(Control::Preference(preference), label);
    let switch = |preference: fn(bool) -> Preference, is_on, labels| {
        Button::switch(
            |is_on| Control::Preference(preference(is_on)),
            is_on,
            labels,
        )
    };
    let rivals = Button::new(Control::Rivals, say!(language, "button-rivals"));
    let rivals = cx.require_server().ok().map(|_| rivals);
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
        in_words,
        markup::small(say!(language, "preferences-private")),
    ])
    .buttons(
        switch(
            Preference::Pings,
            person.wants_pings,
            [
                say!(language, "button-pings-on"),
                say!(language, "button-pings-off"),
            ],
        )
        .into_iter()
        .chain(rivals),
    )
    .buttons(switch(
        Preference::Challenges,
        person.takes_challenges,
        [
            say!(language, "button-challenges-on"),
            say!(language, "button-challenges-off"),
        ],
    ));
    let words = [
        say!(language, "button-words-on"),
        say!(language, "button-words-off"),
    ];
    let placeholder = say!(language, "settings-choose");
    let message = message
        .buttons(confirmations)
        .buttons(switch(Preference::Words, person.wants_words, words))
        .menu(Control::PickTheme, placeholder, themes(person, language));
    cx.reply_in_place(message).await
}
