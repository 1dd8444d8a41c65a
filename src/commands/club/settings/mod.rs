//! `/settings`: a private panel of menus, for those who manage a server.

mod channels;
mod games;

use crate::chat::{CommandSpec, MAX_CHOICES, Scope, Setting, SettingsPage};
use crate::commands::{Context, Handled, Refusal};
use crate::model::{ChannelId, Language, Settings};
use crate::words::{languages, say};

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Managers, say!(language, "command-settings"))
}

pub async fn run(cx: &Context) -> Handled {
    show(cx, SettingsPage::Games).await
}

pub async fn show(cx: &Context, page: SettingsPage) -> Handled {
    check_authority(cx)?;
    let settings = cx.store().club(cx.place().club)?.settings;
    match page {
        SettingsPage::Games => games::panel(cx, &settings).await,
        SettingsPage::Channels => channels::panel(cx, &settings).await,
    }
}

pub async fn change(cx: &Context, setting: Setting, values: &[String]) -> Handled {
    fn parse<T: std::str::FromStr>(value: Option<&String>) -> Result<T, Refusal> {
        value
            .and_then(|text| text.parse().ok())
            .ok_or(Refusal::Unknown)
    }
    check_authority(cx)?;
    let channels = || {
        let ids = values.iter().take(MAX_CHOICES);
        ids.map(|id| parse(Some(id)).map(ChannelId))
            .collect::<Result<Vec<_>, _>>()
    };
    let value = values.first();
    let page = SettingsPage::Games;
    match setting {
        Setting::Language => {
            let language = parse(value)
                .ok()
                .filter(|chosen| languages().contains(chosen));
            save(cx, page, language, |settings| &mut settings.language).await
        }
        Setting::Theme => save(cx, page, parse(value)?, |settings| &mut settings.theme).await,
        Setting::Clock => save(cx, page, parse(value)?, |settings| &mut settings.clock).await,
        Setting::Threads => {
            save(cx, page, parse(value)?, |settings| {
                &mut settings.always_threads
            })
            .await
        }
        Setting::Channels => {
            save(cx, SettingsPage::Channels, channels()?, |settings| {
                &mut settings.channels
            })
            .await
        }
        Setting::PuzzleChannel => {
            channels::set_puzzle_channel(cx, channels()?.pop()).await?;
            show(cx, SettingsPage::Channels).await
        }
    }
}

pub async fn ask_for_time_zone(cx: &Context) -> Handled {
    check_authority(cx)?;
    channels::ask_for_time_zone(cx).await
}

pub async fn set_time_zone(cx: &Context, typed: &str) -> Handled {
    check_authority(cx)?;
    let zone = Some(channels::read_time_zone(typed, cx.language)?);
    save(cx, SettingsPage::Channels, zone, |settings| {
        &mut settings.time_zone
    })
    .await
}

fn check_authority(cx: &Context) -> Handled {
    cx.require_server()?;
    if cx.authority.is_manager {
        Ok(())
    } else {
        Err(say!(cx.language, "refuse-managers-only").into())
    }
}

async fn save<T: Send + 'static>(
    cx: &Context,
    page: SettingsPage,
    value: T,
    field: fn(&mut Settings) -> &mut T,
) -> Handled {
    let saving = cx.store().update_club(cx.place().club, move |club| {
        *field(&mut club.settings) = value
    });
    saving.await?;
    show(cx, page).await
}
