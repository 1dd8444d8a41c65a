//! The page of settings for where and when things happen.

use itertools::Itertools;

use crate::chat::{ActionRow, ChannelMenu, Form, Permission, Response, Setting, SettingsPage};
use crate::commands::prelude::*;
use crate::model::{PUZZLE_HOUR, Settings, Zone};
use crate::words::typed;

pub async fn panel(cx: &Context, settings: &Settings) -> Handled {
    let language = cx.language;
    let puzzle = cx.tables().puzzle_post(cx.place().club)?;
    let mut lines = vec![
        say!(language, "settings-title"),
        match &settings.channels[..] {
            [] => say!(language, "settings-anywhere"),
            listed => {
                let channels = markup::channels(listed);
                say!(language, "settings-only-in", channels)
            }
        },
    ];
    let mut left_out = cx.tables().events(cx.place().club)?;
    left_out.retain(|event| !event.is_over() && !settings.allows_games_in(event.id.channel, None));
    if !left_out.is_empty() {
        let channels: Vec<_> = left_out
            .iter()
            .map(|event| event.id.channel)
            .dedup()
            .collect();
        lines.push(say!(
            language,
            "settings-tournament-left-out",
            channels = markup::channels(&channels)
        ));
    }
    lines.push(match &puzzle {
        None => say!(language, "settings-puzzle-off"),
        Some(puzzle) => {
            let channel = markup::channels(&[puzzle.channel]);
            let needed = [
                Permission::ViewChannel,
                Permission::SendMessages,
                Permission::AttachFiles,
            ];
            if puzzle.post.message.is_none() && puzzle.post.is_failing() {
                let permissions = words::permissions(language, &needed);
                say!(language, "settings-puzzle-failing", channel, permissions)
            } else {
                let hour = settings.time_zone.as_ref().map_or(0, |_| PUZZLE_HOUR);
                say!(
                    language,
                    "settings-puzzle-on",
                    channel,
                    time = format!("{hour:02}:00")
                )
            }
        }
    });
    let zone = settings.time_zone.clone().unwrap_or_default();
    let time = zone.local(cx.now.wall).strftime("%R").to_string();
    let zone = markup::code(zone);
    lines.push(say!(language, "settings-time-zone", zone, time));

    let mut message = Message::lines(lines);
    message.rows.extend([
        ActionRow::Channels {
            id: Control::Setting(Setting::Channels).id(),
            placeholder: say!(language, "settings-channels"),
            picked: settings.channels.clone(),
            kind: ChannelMenu::Games,
        },
        ActionRow::Channels {
            id: Control::Setting(Setting::PuzzleChannel).id(),
            placeholder: say!(language, "settings-puzzle-channel"),
            picked: puzzle.map(|post| post.channel).into_iter().collect(),
            kind: ChannelMenu::Posts,
        },
    ]);
    let label = say!(language, "button-settings-games");
    let back = Button::new(Control::Settings(SettingsPage::Games), label);
    cx.reply_in_place(message.buttons([back, time_zone_button(language)]))
        .await
}

pub async fn ask_for_time_zone(cx: &Context) -> Handled {
    let form = Form {
        id: Control::TimeZone.id(),
        title: say!(cx.language, "time-zone-title"),
        label: say!(cx.language, "time-zone-label"),
        placeholder: say!(cx.language, "time-zone-examples"),
        is_one_line: true,
    };
    cx.responder.respond(Response::Form(&form)).await;
    Ok(())
}

pub fn read_time_zone(typed: &str, language: Language) -> Result<Zone, Refusal> {
    Zone::find(&typed::plain(typed)).map_err(|near| {
        let text = markup::code(typed);
        let count = near.len();
        let near = near.into_iter().map(markup::code).join(", ");
        let message = Message::new(if Zone::called(typed.trim()).is_empty() {
            say!(language, "refuse-time-zone", text, count, near)
        } else {
            say!(language, "refuse-which-time-zone", text, near)
        });
        Refusal::Worded(Box::new(message.buttons([time_zone_button(language)])))
    })
}

fn time_zone_button(language: Language) -> Button {
    Button::new(Control::TimeZone, say!(language, "button-time-zone"))
}
