//! Says who has used an organiser's or a moderator's power, where those concerned can see it.

use super::prelude::*;
use crate::model::tournament::Tournament;
use crate::model::{ChannelId, MemberId};

/// `text` gets the mentions of `members` and of the caller. If it does not arrive, this gives a
/// warning for the caller.
pub async fn post(
    cx: &Context,
    channel: ChannelId,
    members: &[MemberId],
    text: impl Fn(Language, String, String) -> String,
) -> Result<Option<String>, Refusal> {
    let language = cx.public_appearance(cx.language)?.language;
    let text = |who| text(language, who, markup::mentions(&[cx.member.id]));
    let has_arrived = cx.delivery().mention(channel, members, None, text).await;
    Ok(warning(cx, channel, has_arrived))
}

pub async fn to_entrants(
    cx: &Context,
    tournament: &Tournament,
    text: impl Fn(Language, String, String) -> String,
) -> Result<Option<String>, Refusal> {
    let entrants = tournament.active_entrants();
    let members: Vec<_> = entrants
        .filter_map(|entrant| Some(entrant.player.member()?.id))
        .collect();
    post(cx, tournament.event.id.channel, &members, text).await
}

/// As [`post`], where something else has notified them.
pub async fn post_unaddressed(
    cx: &Context,
    channel: ChannelId,
    text: impl Fn(Language, String) -> String,
) -> Result<Option<String>, Refusal> {
    let language = cx.public_appearance(cx.language)?.language;
    let message = Message::new(text(language, markup::mentions(&[cx.member.id])));
    let sent = cx.chat().post(channel, &message).await;
    cx.backend.messenger.log_failure("notice", &sent);
    Ok(warning(cx, channel, sent.is_ok()))
}

fn warning(cx: &Context, channel: ChannelId, has_arrived: bool) -> Option<String> {
    let channel = markup::channels(&[channel]);
    (!has_arrived).then(|| say!(cx.language, "notice-not-posted", channel))
}
