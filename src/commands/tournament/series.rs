//! A weekly series' own buttons: Season, and Remind me.

use crate::chat::{PageNumber, TournamentButton};
use crate::commands::prelude::*;
use crate::model::tournament::{TournamentRefusal, season_table};
use crate::model::{Topic, TournamentId};
use crate::service::ServiceError;
use crate::views::{PAST_EDITIONS_SHOWN, season_message};

pub async fn show_season(cx: &Context, id: TournamentId) -> Handled {
    let event = cx.service().tournament(id).await?.event;
    let tables = cx.tables();
    let season = event.plan.season().ok_or(Refusal::Unknown)?;
    let record = tables
        .series_record(&event, PAST_EDITIONS_SHOWN)?
        .ok_or(Refusal::Unknown)?;
    let mut table = season_table(&tables.editions_of_seasons(&event, |other| other == season)?);
    for rank in &mut table {
        rank.member = cx.service().latest_name(id.club(), &rank.member);
    }
    let message = season_message(
        (&event.plan, season),
        &table,
        &record,
        cx.member.id,
        cx.language,
    );
    let standings = Control::tournament(id, TournamentButton::Standings(PageNumber::default()));
    let mut buttons = vec![Button::new(
        standings,
        say!(cx.language, "button-standings"),
    )];
    let editions = tables.editions(&event)?;
    if let Some(earlier) = editions
        .iter()
        .rfind(|earlier| earlier.has_podium() && earlier.plan.season() < Some(season))
    {
        let label = earlier
            .plan
            .season()
            .map(|season| words::season(cx.language, season));
        let control = Control::tournament(earlier.id, TournamentButton::Season);
        buttons.insert(
            0,
            Button::new(control, format!("◀ {}", label.unwrap_or_default())),
        );
    }
    cx.reply_in_place(message.buttons(buttons)).await
}

pub async fn set_reminded(cx: &Context, id: TournamentId, is_wanted: bool) -> Handled {
    let language = cx.language;
    let event = cx.service().tournament(id).await?.event;
    if is_wanted
        && cx
            .tables()
            .editions(&event)?
            .last()
            .is_none_or(|latest| latest.is_over())
    {
        return Err(ServiceError::from(TournamentRefusal::SeriesOver).into());
    }
    cx.subscribe(Topic::Series(id.channel), is_wanted).await?;
    let mut lines = vec![if is_wanted {
        say!(language, "series-reminding")
    } else {
        say!(language, "series-not-reminding")
    }];
    lines.extend(cx.warning_of_pings_off()?.filter(|_| is_wanted));
    let labels = [
        say!(language, "button-remind"),
        say!(language, "button-stop-reminding"),
    ];
    let control = |is_wanted| Control::tournament(id, TournamentButton::Remind(is_wanted));
    let switch = Button::switch(control, is_wanted, labels);
    cx.reply_in_place(Message::lines(lines).buttons(switch))
        .await
}
