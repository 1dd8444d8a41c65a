//! Runs a tournament in its channel: its reminder, its games' threads, and its message.

use crate::views::TournamentView;

use super::Boards;
use super::posts::{Names, undrawn};
use crate::chat::{ChatError, ChatResult, MAX_PINGS, Message};
use crate::model::tournament::{Stage, Tournament};
use crate::model::{ChannelId, Language, MessageId, TournamentId};
use crate::service::{Result, ServiceError};
use crate::store::Subject;
use crate::views::Appearance;
use crate::words::{markup, say};

impl Boards {
    /// Does all that is due. A crash at any point leaves the rest for the next call.
    pub async fn run_tournament(&self, id: TournamentId) -> Result<()> {
        let Some(_turn) = self.senders.turn_for_alarm(Subject::Tournament(id)).await else {
            return Ok(());
        };
        if self.service.advance_tournament(id).await?.is_none() {
            return Ok(());
        }
        self.start_games(id).await?;
        // Saved first: a crash may lose a reminder, but never doubles one.
        let taking = self
            .service
            .change_tournament(id, |tournament, now| Ok(tournament.take_reminder(now)));
        let (tournament, is_reminder_due) = taking.await?;
        if tournament.event.post.is_due(self.service.now().wall) {
            self.show_tournament(&tournament).await?;
        }
        if is_reminder_due {
            self.remind(&tournament).await?;
        }
        Ok(())
    }

    /// Each game's first board then pings its players.
    async fn start_games(&self, id: TournamentId) -> Result<()> {
        let service = &self.service;
        // Threads that have been passed over need no second look.
        let mut tried = Vec::new();
        loop {
            let tournament = service.tournament(id).await?;
            if tournament
                .next_game_start()
                .is_none_or(|at| service.now().wall < at)
            {
                return Ok(());
            }
            let started = match self.free_thread(&tournament, &mut tried).await {
                Ok(Some(thread)) => {
                    let is_public = self.messenger.chat.is_public(id.club(), id.channel);
                    let starting = service.start_pairing(id, thread, is_public);
                    starting.await.map(|_| true)
                }
                found => found.map(|_| false),
            };
            // A busy thread is one where somebody has just started a game of their own.
            if !matches!(started, Ok(true) | Err(ServiceError::ChannelBusy)) {
                service
                    .update_tournament(id, |tournament, now| tournament.put_off_games(now))
                    .await?;
                return started.map(drop);
            }
        }
    }

    /// Discord limits how fast threads are made, so a new one is the last choice.
    async fn free_thread(
        &self,
        tournament: &Tournament,
        tried: &mut Vec<ChannelId>,
    ) -> Result<Option<ChannelId>> {
        let service = &self.service;
        let chat = &self.messenger.chat;
        let id = tournament.event.id;
        let threads = &tournament.event.threads;
        if !chat.is_in(id.club()) {
            return Ok(None);
        }
        let mut usable = threads.len();
        for &thread in threads {
            if tried.contains(&thread) || service.running_game(id.club(), thread)?.is_some() {
                continue;
            }
            tried.push(thread);
            match chat.check_channel(thread).await {
                Ok(()) => return Ok(Some(thread)),
                Err(ChatError::ChannelGone | ChatError::Locked) => {
                    usable -= 1;
                    let drop_it = |tournament: &mut Tournament, _| {
                        tournament.event.threads.retain(|&kept| kept != thread)
                    };
                    service.update_tournament(id, drop_it).await?;
                }
                Err(ChatError::Forbidden) => {}
                Err(_) => return Ok(None),
            }
        }
        let name = say!(
            self.language_of(tournament)?,
            "tournament-thread",
            number = usable + 1
        );
        let opened = chat.open_thread(id.channel, &name).await;
        self.messenger.log_failure("thread", &opened);
        if let Ok(thread) = opened {
            tried.push(thread);
            (service.update_tournament(id, |tournament, _| tournament.event.threads.push(thread)))
                .await?;
        }
        Ok(opened.ok())
    }

    async fn show_tournament(&self, tournament: &Tournament) -> Result<()> {
        let id = tournament.event.id;
        let drawn = tournament.event.post;
        let mut sent = self.send_tournament(tournament, Names::Shown).await;
        if sent == Err(ChatError::Blocked) {
            sent = self.send_tournament(tournament, Names::Hidden).await;
        }
        self.messenger.log_failure("tournament", &sent);
        let is_gone = sent == Err(ChatError::ChannelGone);
        let arrived = sent.ok();
        let record =
            |tournament: &mut Tournament, now| tournament.event.post.record(drawn, arrived, now);
        self.service.update_tournament(id, record).await?;
        let replaced = drawn
            .message
            .filter(|&old| arrived.is_some_and(|new| new != old));
        self.delete(Some(id.channel), replaced);
        if is_gone && !tournament.event.is_over() {
            self.service.stop_posting_in(id.club(), id.channel).await
        } else {
            Ok(())
        }
    }

    async fn send_tournament(
        &self,
        tournament: &Tournament,
        names: Names,
    ) -> ChatResult<MessageId> {
        let event = &tournament.event;
        if !self.messenger.chat.is_in(event.id.club()) {
            return Err(ChatError::Forbidden);
        }
        let appearance =
            Appearance::public(&self.service.store, event.id.club(), event.plan.language);
        let view = TournamentView::new(tournament, appearance.map_err(undrawn)?).with(names);
        let winners = tournament
            .entrants
            .iter()
            .filter(|entrant| entrant.has_won && event.post.is_to_move);
        let pings = self.pingable(
            winners
                .filter_map(|entrant| entrant.player.member())
                .take(MAX_PINGS),
        );
        let message = view.public_message(pings).await.map_err(undrawn)?;

        if let Some(id) = event.post.message.filter(|_| !event.post.is_to_move) {
            match self
                .messenger
                .edit(Some(event.id.channel), id, &message)
                .await
            {
                // One that has ended is not worth a new message.
                Err(ChatError::Uneditable) if !event.is_over() => {}
                edited => return edited.map(|()| id),
            }
        }
        let occasion = (event.id.serial, event.post.message, event.is_over());
        self.post_once(event.id.channel, occasion, message).await
    }

    async fn remind(&self, tournament: &Tournament) -> Result<()> {
        let Stage::Waiting(wait) = tournament.event.stage else {
            return Ok(());
        };
        let language = self.language_of(tournament)?;
        let when = markup::relative(wait.until);
        let members = tournament
            .active_entrants()
            .filter_map(|entrant| entrant.player.member());
        for pings in self.pingable(members).chunks(MAX_PINGS) {
            let who = markup::mentions(pings);
            let round = tournament.round_number().0 + 1;
            let text = say!(language, "tournament-reminder", who, round, when = &when);
            let message = Message::new(text).pinging(pings.to_vec());
            let sent = self
                .messenger
                .post(Some(tournament.event.id.channel), &message)
                .await;
            self.messenger.log_failure("reminder", &sent);
        }
        Ok(())
    }

    fn language_of(&self, Tournament { event, .. }: &Tournament) -> Result<Language> {
        Ok(Appearance::public(&self.service.store, event.id.club(), event.plan.language)?.language)
    }
}
