//! Barring a member from a server's rated games and tournaments, from their profile.

use crate::commands::prelude::*;
use crate::commands::{audience, notice};
use crate::model::{ChannelId, MemberId};

/// What a member's profile has about that, for a moderator or for the member.
pub fn add_to_profile(cx: &Context, member: MemberId, view: View) -> Result<View, Refusal> {
    let is_banned = cx.tables().is_banned(cx.place().club, member)?;
    let is_moderator = cx.authority.is_moderator && cx.require_server().is_ok();
    let is_own = member == cx.member.id;
    let line = (is_banned && (is_moderator || is_own)).then(|| say!(cx.language, "profile-barred"));
    let label = if is_banned {
        say!(cx.language, "button-let-back-ask")
    } else {
        say!(cx.language, "button-bar-ask")
    };
    let button = Button::new(Control::AskToBan(member, !is_banned), label);
    Ok(view
        .line(line)
        .buttons((is_moderator && (is_banned || !is_own)).then_some(button)))
}

pub async fn ask(cx: &Context, member: MemberId, is_banned: bool) -> Handled {
    check_authority(cx, member)?;
    let language = cx.language;
    let who = markup::mentions(&[member]);
    let channel = markup::channels(&[channel_for(cx, member)?]);
    let (question, label) = if is_banned {
        (
            say!(language, "bar-ask", who, channel),
            say!(language, "button-bar"),
        )
    } else {
        (
            say!(language, "let-back-ask", who, channel),
            say!(language, "button-let-back"),
        )
    };
    let confirm = Button::new(Control::Ban(member, is_banned), label);
    let cancel = Button::new(Control::Dismiss, say!(language, "button-cancel"));
    cx.reply_in_place(Message::new(question).asking(confirm, cancel))
        .await
}

pub async fn confirm(cx: &Context, member: MemberId, is_banned: bool) -> Handled {
    check_authority(cx, member)?;
    let text = |language, who: String, by: String| {
        if is_banned {
            say!(language, "notice-barred", who, by)
        } else {
            say!(language, "notice-let-back", who, by)
        }
    };
    if !cx
        .service()
        .set_banned(cx.place().club, member, is_banned)
        .await?
    {
        return Err(say!(cx.language, "refuse-done-already").into());
    }
    let warning = notice::post(cx, channel_for(cx, member)?, &[member], text).await?;
    let [who, by] = [member, cx.member.id].map(|id| markup::mentions(&[id]));
    cx.reply_in_place(View::from(Message::new(text(cx.language, who, by))).line(warning))
        .await
}

fn check_authority(cx: &Context, member: MemberId) -> Handled {
    cx.require_server()?;
    if !cx.authority.is_moderator {
        Err(say!(cx.language, "refuse-ban-moderators").into())
    } else if member == cx.member.id && !cx.authority.is_manager {
        // Manage Messages may hold in this channel alone.
        Err(say!(cx.language, "refuse-relisting-yourself").into())
    } else {
        Ok(())
    }
}

/// Where the member can see it: here if everyone can, or else where they last played.
fn channel_for(cx: &Context, member: MemberId) -> Result<ChannelId, Refusal> {
    let place = cx.place();
    if audience::of_place(cx).is_everyone {
        return Ok(place.channel);
    }
    let mut games = cx.tables().playing_in(member, place.club)?;
    games.extend(cx.tables().played(member, place.club, 0, 1)?.rows);
    games.retain(|game| audience::may_see(cx, game));
    Ok(games.first().map_or(place.channel, |game| game.channel))
}
