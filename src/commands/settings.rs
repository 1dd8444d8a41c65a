//! `/settings`: a private panel of menus, for those who manage a server.

use strum::VariantArray;

use super::context::Context;
use super::refusal::{Handled, Refusal};
use crate::boards::PlayerNames;
use crate::chat::{
    ActionRow, Authority, Choice, CommandSpec, Control, MAX_CHOICES, Message, Scope, Setting,
};
use crate::engine::{Record, Variant};
use crate::game::{ChannelId, Language, Settings, Theme, TimeControl};
use crate::words::{self, markup, say};

const PREVIEW: &str = "e2 e8 e3 e7 e4 e6 d3h e6h c4v";
const FOLLOW_CHALLENGER: &str = "auto";

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Managers, say!(language, "command-settings"))
}

pub async fn run(cx: &Context) -> Handled {
    check_authority(cx)?;
    panel(cx, &cx.store().club(cx.place().club)?.settings).await
}

pub async fn change(cx: &Context, setting: Setting, values: &[String]) -> Handled {
    check_authority(cx)?;
    let apply = read(setting, values).ok_or(Refusal::Unknown)?;
    let club = cx
        .store()
        .update_club(cx.place().club, |club| apply(&mut club.settings));
    panel(cx, &club.await?.settings).await
}

fn check_authority(cx: &Context) -> Handled {
    cx.require_server()?;
    match cx.authority {
        Authority::Manager => Ok(()),
        _ => Err(say!(cx.language, "refuse-managers-only").into()),
    }
}

type Change = Box<dyn FnOnce(&mut Settings) + Send>;

fn read(setting: Setting, values: &[String]) -> Option<Change> {
    let value = values.first().map(String::as_str);
    Some(match setting {
        Setting::Language => {
            let language = value?.parse().ok();
            Box::new(move |settings| settings.language = language)
        }
        Setting::Theme => {
            let theme = value?.parse().ok()?;
            Box::new(move |settings| settings.theme = theme)
        }
        Setting::Clock => {
            let clock = value?.parse().ok()?;
            Box::new(move |settings| settings.clock = clock)
        }
        Setting::Threads => {
            let always = value?.parse().ok()?;
            Box::new(move |settings| settings.always_threads = always)
        }
        Setting::Channels => {
            let ids = values
                .iter()
                .take(MAX_CHOICES)
                .map(|id| id.parse().ok().map(ChannelId));
            let channels = ids.collect::<Option<_>>()?;
            Box::new(move |settings| settings.channels = channels)
        }
    })
}

async fn panel(cx: &Context, settings: &Settings) -> Handled {
    let language = cx.language;
    let languages = [
        (None, say!(language, "settings-language-auto")),
        (
            Some(Language::English),
            say!(language, "settings-language", name = "English"),
        ),
        (
            Some(Language::Spanish),
            say!(language, "settings-language", name = "Español"),
        ),
    ]
    .map(|(it, label)| {
        Choice::new(&label, it.map_or(FOLLOW_CHALLENGER, Language::code))
            .picked(it == settings.language)
    });
    let themes = Theme::VARIANTS.iter().map(|&it| {
        let label = say!(
            language,
            "settings-theme",
            name = words::theme(language, it)
        );
        Choice::new(&label, it).picked(it == settings.theme)
    });
    let clocks = TimeControl::VARIANTS.iter().map(|&it| {
        let label = say!(
            language,
            "settings-clock",
            name = words::clock(language, it)
        );
        Choice::new(&label, it).picked(it == settings.clock)
    });
    let threads = [
        (false, say!(language, "settings-threads-when-busy")),
        (true, say!(language, "settings-threads-always")),
    ]
    .map(|(it, label)| Choice::new(&label, it).picked(it == settings.always_threads));

    let channels = match &settings.channels[..] {
        [] => say!(language, "settings-anywhere"),
        channels => say!(
            language,
            "settings-only-in",
            channels = markup::channels(channels)
        ),
    };
    let record = Record::parse(PREVIEW, Variant::Classic).map_err(Refusal::internal)?;
    let names = PlayerNames::of_record(&record, language);
    let preview = names
        .picture(names.latest_scene(record.history(), None, settings.theme))
        .await?;
    let mut message = Message::lines([say!(language, "settings-title"), channels]).file(preview);
    for (setting, choices) in [
        (Setting::Language, Vec::from(languages)),
        (Setting::Theme, themes.collect()),
        (Setting::Clock, clocks.collect()),
        (Setting::Threads, threads.into()),
    ] {
        message = message.menu(
            Control::Setting(setting),
            say!(language, "settings-choose"),
            choices,
        );
    }
    message.rows.push(ActionRow::Channels {
        id: Control::Setting(Setting::Channels).id(),
        placeholder: say!(language, "settings-channels"),
        picked: settings.channels.clone(),
    });
    cx.reply_in_place(message).await
}
