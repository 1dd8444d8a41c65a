//! Who may look at a game: its players, those who ask from inside, and anyone if it was public.

use super::prelude::*;
use crate::chat::ChannelKind;
use crate::model::Audience;

/// Of a game that starts in the request's channel, or in a public thread of it.
pub fn of_place(cx: &Context) -> Audience {
    let place = cx.place();
    let channel = match place.kind {
        ChannelKind::Thread {
            parent: Some(parent),
            is_private: false,
        } => parent,
        _ => place.channel,
    };
    let is_private_thread = matches!(
        place.kind,
        ChannelKind::Thread {
            is_private: true,
            ..
        }
    );
    Audience {
        channel,
        is_everyone: !is_private_thread && cx.chat().is_public(place.club, channel),
    }
}

pub fn may_see(cx: &Context, game: &Game) -> bool {
    let place = cx.place();
    let audience = game.origin.map(|origin| origin.audience);
    let channel = audience.map_or(game.channel, |audience| audience.channel);
    let is_public = match audience {
        Some(audience) => cx.is_public(audience),
        None => cx.chat().is_public(place.club, channel),
    };
    is_public
        || game.seat_of(cx.member.id).is_some()
        || [game.channel, channel].contains(&place.channel)
        || place.parent() == Some(channel)
}

/// The game that [`Context::game_id`] names, for a command that shows its moves.
pub async fn visible_game(cx: &Context, number: Option<GameNumber>) -> Result<Game, Refusal> {
    let game = cx.service().game(cx.game_id(number)?).await?;
    if may_see(cx, &game) {
        Ok(game)
    } else {
        let number = game.id.number.0;
        Err(say!(cx.language, "refuse-private-game", number).into())
    }
}
