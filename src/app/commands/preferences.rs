//! `/preferences`: a member's own switches, which hold in every server.

use crate::app::call::Call;
use crate::app::control::{Control, Preference};
use crate::app::refusal::Handled;
use crate::app::words::say;
use crate::app::{Button, Message};
use crate::game::Person;

pub async fn show(call: &Call) -> Handled {
    panel(call, &call.app.store.person(call.caller.id)?).await
}

pub async fn change(call: &Call, preference: Preference) -> Handled {
    let saving = call
        .app
        .store
        .update_person(call.caller.id, move |person| match preference {
            Preference::Pings(wanted) => person.wants_pings = wanted,
            Preference::Challenges(wanted) => person.takes_challenges = wanted,
        });
    panel(call, &saving.await?.0).await
}

async fn panel(call: &Call, person: &Person) -> Handled {
    let language = call.language;
    let (pings, switch_pings) = match person.wants_pings {
        true => (
            say!(language, "preferences-pings-on"),
            say!(language, "button-pings-off"),
        ),
        false => (
            say!(language, "preferences-pings-off"),
            say!(language, "button-pings-on"),
        ),
    };
    let (challenges, switch_challenges) = match person.takes_challenges {
        true => (
            say!(language, "preferences-challenges-on"),
            say!(language, "button-challenges-off"),
        ),
        false => (
            say!(language, "preferences-challenges-off"),
            say!(language, "button-challenges-on"),
        ),
    };
    let button = |preference, label| Button::new(Control::Preference(preference), label);
    let message =
        Message::lines([say!(language, "preferences-title"), pings, challenges]).buttons([
            button(Preference::Pings(!person.wants_pings), switch_pings),
            button(
                Preference::Challenges(!person.takes_challenges),
                switch_challenges,
            ),
        ]);
    call.panel(message).await;
    Ok(())
}
