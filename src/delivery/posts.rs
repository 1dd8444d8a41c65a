//! One delivery of a message that the bot posts unasked: a tournament's, or the daily puzzle's.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::{Delivery, or_without_names, paint, undrawn};
use crate::chat::{ChatError, ChatResult, MAX_PINGS, Message};
use crate::model::{ChannelId, ClubId, MemberId, MessageId, Obstacle, Post, Route, TournamentId};
use crate::service::Result;
use crate::views::{Names, TournamentView, View, puzzle_post};
use crate::words::markup;

/// A post, and where it goes.
struct Outgoing {
    what: &'static str,
    club: ClubId,
    channel: ChannelId,
    post: Post,
    /// A crash between a post and the note of it brings a second post, which Discord knows by this.
    nonce: u64,
    is_worth_reposting: bool,
}

impl Delivery {
    pub(super) async fn deliver_tournament(&self, id: TournamentId) -> Result<()> {
        let tournament = self.service.tournament(id).await?;
        let event = &tournament.event;
        let appearance = self.appearance(id.club(), event.plan.language)?;
        let entrants = tournament.entrants.iter();
        let winners = entrants.filter(|entrant| entrant.has_won && event.post.is_to_move);
        let members = winners.filter_map(|winner| winner.player.member());
        let pings = self.pingable(members.take(MAX_PINGS));
        let outgoing = Outgoing {
            what: "tournament",
            club: id.club(),
            channel: id.channel,
            post: event.post,
            nonce: nonce(id.channel, (id.serial, event.post.message, event.is_over())),
            is_worth_reposting: !event.is_over(),
        };
        let series = self.service.tables().series_record(event, 1)?;
        let is_allowed = self.service.is_allowed(id)?;
        let view = |names| {
            TournamentView::new(&tournament, series.as_ref(), is_allowed, appearance)
                .with(names)
                .public_view(pings.clone())
        };
        let arrived = self.send_post(&outgoing, view).await;
        self.service
            .report_tournament_post(&tournament, arrived)
            .await?;
        let replaced = event
            .post
            .message
            .filter(|&old| arrived.is_ok_and(|new| new != old));
        self.delete(Route::Channel(id.channel), replaced);
        Ok(())
    }

    pub(super) async fn deliver_puzzle(&self, club: ClubId) -> Result<()> {
        let Some(daily) = self.service.due_puzzle_post(club).await? else {
            return Ok(());
        };
        let appearance = self.appearance(club, daily.language)?;
        let outgoing = Outgoing {
            what: "daily puzzle",
            club,
            channel: daily.channel,
            post: daily.post,
            nonce: nonce(daily.channel, daily.day.0),
            // The channel asked for one a day.
            is_worth_reposting: false,
        };
        let arrived = self
            .send_post(&outgoing, |names| puzzle_post(&daily, appearance, names))
            .await;
        self.service.report_puzzle_post(daily, arrived).await
    }

    /// Posts `text` with the mentions of `members`, in as many messages as they need. It notifies
    /// those who have pings on, and says whether all has arrived.
    pub async fn mention(
        &self,
        channel: ChannelId,
        members: &[MemberId],
        occasion: Option<u64>,
        text: impl Fn(String) -> String,
    ) -> bool {
        let mut has_arrived = true;
        for (part, some) in members.chunks(MAX_PINGS).enumerate() {
            let message = Message {
                nonce: occasion.map(|occasion| nonce(channel, (occasion, part))),
                pings: self.with_pings_on(some.to_vec()),
                ..Message::new(text(markup::mentions(some)))
            };
            let sent = self.messenger.chat.post(channel, &message).await;
            self.messenger.log_failure("mention", &sent);
            has_arrived &= sent.is_ok();
        }
        has_arrived
    }

    async fn send_post(
        &self,
        outgoing: &Outgoing,
        view: impl Fn(Names) -> View,
    ) -> Result<MessageId, Obstacle> {
        let sent = if self.messenger.chat.is_in(outgoing.club) {
            or_without_names(|names| self.edit_or_post(outgoing, view(names))).await
        } else {
            Err(ChatError::Forbidden)
        };
        self.messenger.log_failure(outgoing.what, &sent);
        sent.map_err(|error| error.obstacle())
    }

    async fn edit_or_post(&self, outgoing: &Outgoing, view: View) -> ChatResult<MessageId> {
        let route = Route::Channel(outgoing.channel);
        let message = paint(view).await.map_err(undrawn)?;
        if let Some(id) = outgoing.post.message.filter(|_| !outgoing.post.is_to_move) {
            match self.messenger.edit(route, id, &message).await {
                Err(ChatError::Uneditable) if outgoing.is_worth_reposting => {}
                edited => return edited.map(|()| id),
            }
        }
        let nonce = Some(outgoing.nonce);
        self.messenger
            .post(route, &Message { nonce, ..message })
            .await
    }
}

pub(super) fn nonce(channel: ChannelId, occasion: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one((channel, occasion))
}
