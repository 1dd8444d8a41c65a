//! `/settings`: a private panel of menus, for those who manage a server.

mod channels;
mod games;
mod usage;

use crate::chat::{MAX_CHOICES, Setting, SettingsPage};
use crate::commands::prelude::*;
use crate::model::{ChannelId, SettingChange};
use crate::words::languages;

pub const SPEC: Spec = Spec::Plain(Scope::Managers, "command-settings", &[]);

pub async fn run(cx: &Context) -> Handled {
    show(cx, SettingsPage::Games).await
}

pub async fn show(cx: &Context, page: SettingsPage) -> Handled {
    check_authority(cx)?;
    let settings = cx.tables().club(cx.place().club)?.settings;
    match page {
        SettingsPage::Games => games::panel(cx, &settings).await,
        SettingsPage::Channels => channels::panel(cx, &settings).await,
        SettingsPage::Usage => usage::panel(cx, &settings).await,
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
    let change = match setting {
        Setting::Language => SettingChange::Language(
            parse(value)
                .ok()
                .filter(|chosen| languages().contains(chosen)),
        ),
        Setting::Theme => SettingChange::Theme(parse(value)?),
        Setting::Clock => SettingChange::Clock(parse(value)?),
        Setting::Threads => SettingChange::AlwaysThreads(parse(value)?),
        Setting::Channels => {
            let change = SettingChange::Channels(channels()?);
            return save(cx, SettingsPage::Channels, change).await;
        }
        Setting::PuzzleChannel => {
            let club = cx.place().club;
            cx.service()
                .set_puzzle_channel(club, channels()?.pop(), cx.language)
                .await?;
            // At once, so that the panel can say whether that works.
            cx.delivery().show_puzzle_post(club).await;
            return show(cx, SettingsPage::Channels).await;
        }
    };
    save(cx, SettingsPage::Games, change).await
}

pub async fn ask_for_time_zone(cx: &Context) -> Handled {
    check_authority(cx)?;
    channels::ask_for_time_zone(cx).await
}

pub async fn set_time_zone(cx: &Context, typed: &str) -> Handled {
    check_authority(cx)?;
    let zone = match channels::read_time_zone(typed, cx.language) {
        Ok(zone) => zone,
        // In the panel's place, so that the next try leaves only one.
        Err(refusal) => {
            let back = say!(cx.language, "button-cancel");
            let back = Button::new(Control::Settings(SettingsPage::Channels), back);
            return cx
                .reply_in_place(refusal.into_message(cx.language).buttons([back]))
                .await;
        }
    };
    save(cx, SettingsPage::Channels, SettingChange::TimeZone(zone)).await
}

fn check_authority(cx: &Context) -> Handled {
    cx.require_server()?;
    if cx.authority.is_manager {
        Ok(())
    } else {
        Err(say!(cx.language, "refuse-managers-only").into())
    }
}

async fn save(cx: &Context, page: SettingsPage, change: SettingChange) -> Handled {
    let club = cx.place().club;
    let is_language = matches!(change, SettingChange::Language(_));
    cx.service().change_settings(club, change).await?;
    if is_language {
        cx.delivery().reword_challenges(club)?;
    }
    show(cx, page).await
}
