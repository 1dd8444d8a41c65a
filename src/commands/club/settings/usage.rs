//! The page of how much a server plays, and of who is barred.

use crate::chat::SettingsPage;
use crate::commands::prelude::*;
use crate::model::{DAYS_OF_USAGE, Settings};
use crate::render::{self, UsageChart};
use crate::views::{Picture, caption};

const DAYS_IN_A_WEEK: usize = 7;
const ROOM_FOR_THE_BARRED: usize = 1200;

pub async fn panel(cx: &Context, settings: &Settings) -> Handled {
    let language = cx.language;
    let club = cx.place().club;
    let usage = cx.service().usage(club).await?;
    let period = |days: usize| {
        say!(
            language,
            "usage-period",
            days,
            games = usage.games(days),
            players = usage.players(days)
        )
    };
    let mut lines = vec![
        say!(language, "usage-title"),
        period(DAYS_IN_A_WEEK),
        period(DAYS_OF_USAGE),
    ];
    lines.extend(usage.is_partial.then(|| say!(language, "usage-partial")));
    let barred = cx.tables().banned(club)?;
    if !barred.is_empty() {
        let names = barred.iter().map(|&member| markup::mentions(&[member]));
        let names = words::abridged(language, names, " ", ROOM_FOR_THE_BARRED);
        lines.push(say!(language, "usage-barred", names));
    }
    lines.push(markup::small(say!(language, "usage-footer")));

    let chart = UsageChart {
        title: caption(language, |language| say!(language, "chart-usage")),
        first_day: caption(language, |language| {
            say!(language, "chart-days-ago", days = DAYS_OF_USAGE)
        }),
        last_day: caption(language, |language| say!(language, "chart-now")),
        games: usage.games_by_day(),
        theme: settings.theme,
    };
    let most = chart.games.iter().copied().max().unwrap_or(0);
    let alt_text = say!(language, "alt-usage", days = DAYS_OF_USAGE, most);
    let picture = Picture::new("usage.png", alt_text, move || render::usage_png(&chart));
    let back = Button::new(
        Control::Settings(SettingsPage::Games),
        say!(language, "button-settings-games"),
    );
    cx.reply_in_place(View::new(Message::lines(lines).buttons([back]), picture))
        .await
}
