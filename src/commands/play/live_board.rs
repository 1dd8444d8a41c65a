//! The Live board button, which answers with a private link.

use crate::chat::LinkButton;
use crate::commands::prelude::*;
use crate::model::LINK_GRACE;
use crate::secret::Secret;
use crate::service::ServiceError;

pub async fn give_link(cx: &Context, number: GameNumber) -> Handled {
    let language = cx.language;
    let url = cx.delivery().live_board_url.get();
    let url = url.ok_or_else(|| say!(language, "refuse-live-board-off"))?;
    let game = cx.game(number).await?;
    // Whoever can ask from its channel can watch it there too.
    if game.channel != cx.place().channel {
        return Err(ServiceError::Stale.into());
    }
    cx.charge(Expense::Import)?;
    let secret = cx
        .service()
        .make_link(&game, cx.member.id, language)
        .await?;
    let rights = match game.seat_of(cx.member.id) {
        Some(_) => say!(language, "link-plays"),
        None => say!(language, "link-watches"),
    };
    let life = say!(language, "link-life", minutes = LINK_GRACE.as_secs() / 60);
    let link = Some(LinkButton {
        label: say!(language, "button-open-live-board"),
        url: Secret::new(format!("{url}#{}", secret.expose())),
    });
    cx.reply(Message {
        link,
        ..Message::lines([rights, markup::small(life)])
    })
    .await
}
