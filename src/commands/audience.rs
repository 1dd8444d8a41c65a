//! Who may look at a game: its players, those who ask from inside, and anyone if it was public.

use super::context::Context;
use super::refusal::Refusal;
use crate::chat::ChannelKind;
use crate::game::{Audience, Game, GameNumber};
use crate::words::say;

/// Of a game that starts in the request's channel, or in a public thread of it.
pub fn of_place(cx: &Context) -> Audience {
    let place = cx.place();
    let channel = match place.kind {
        ChannelKind::Thread {
            is_private: true, ..
        } => return Audience::Channel(place.channel),
        ChannelKind::Thread {
            parent: Some(parent),
            ..
        } => parent,
        _ => place.channel,
    };
    match cx.chat().is_public(place.club, channel) {
        true => Audience::Everyone,
        false => Audience::Channel(channel),
    }
}

pub fn may_see(cx: &Context, game: &Game) -> bool {
    let place = cx.place();
    let channel = match game.origin.map(|origin| origin.audience) {
        Some(Audience::Everyone) => return true,
        Some(Audience::Channel(channel)) => channel,
        // For want of a record, its channel is judged as it is now.
        None if cx.chat().is_public(place.club, game.channel) => return true,
        None => game.channel,
    };
    game.seat_of(cx.member.id).is_some()
        || [game.channel, channel].contains(&place.channel)
        || place.parent() == Some(channel)
}

/// As [`Context::game`], for a command that shows the game's moves.
pub async fn visible_game(cx: &Context, number: Option<GameNumber>) -> Result<Game, Refusal> {
    let game = cx.game(number).await?;
    match may_see(cx, &game) {
        true => Ok(game),
        false => Err(say!(
            cx.language,
            "refuse-private-game",
            number = game.id.number.0
        )
        .into()),
    }
}
