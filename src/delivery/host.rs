//! Does in the chat what a tournament or an erasure asks for.

use std::sync::Arc;

use super::Delivery;
use super::posts::nonce;
use super::stored::{Stored, Work};
use crate::chat::ChatError;
use crate::model::tournament::{Bulletin, Event, Stage, Tournament};
use crate::model::{Challenge, ChannelId, ClubId, Game, Topic, TournamentId};
use crate::service::{Host, Renaming, Result, ThreadState};
use crate::views::PlayerNames;
use crate::words::{self, markup, say};

impl Host for Arc<Delivery> {
    fn is_in(&self, club: ClubId) -> bool {
        self.messenger.chat.is_in(club)
    }

    fn is_public(&self, club: ClubId, channel: ChannelId) -> bool {
        self.messenger.chat.is_public(club, channel)
    }

    async fn check_thread(&self, thread: ChannelId) -> ThreadState {
        match self.messenger.chat.check_channel(thread).await {
            Ok(()) => ThreadState::Usable,
            Err(ChatError::ChannelGone | ChatError::Locked) => ThreadState::Gone,
            Err(ChatError::Forbidden) => ThreadState::Barred,
            Err(_) => ThreadState::Unknown,
        }
    }

    async fn open_thread(
        &self,
        tournament: &Tournament,
        number: usize,
    ) -> Result<Option<ChannelId>> {
        let event = &tournament.event;
        let language = self
            .appearance(event.id.club(), event.plan.language)?
            .language;
        let name = say!(language, "tournament-thread", number);
        let opened = self
            .messenger
            .chat
            .open_thread(event.id.channel, &name)
            .await;
        self.messenger.log_failure("thread", &opened);
        Ok(opened.ok())
    }

    async fn rename_thread(&self, game: &Game) -> Result<Renaming> {
        let language = self.appearance(game.id.club, game.language)?.language;
        let name = PlayerNames::of_game(game, language).thread_name();
        let chat = &self.messenger.chat;
        let renamed = chat.rename_thread(game.id.club, game.channel, &name).await;
        let outcome = match renamed {
            Ok(()) | Err(ChatError::ChannelGone) => return Ok(Renaming::Done),
            Err(ChatError::RateLimited | ChatError::Unconfirmed(_) | ChatError::Suspended) => {
                Renaming::WorthRetrying
            }
            Err(_) => Renaming::Refused,
        };
        self.messenger.log_failure("thread's name", &renamed);
        Ok(outcome)
    }

    async fn show_tournament(&self, id: TournamentId) {
        self.queue(Stored::Tournament(id), Work::Alarm).await;
    }

    async fn remind_entrants(&self, tournament: &Tournament) -> Result<()> {
        let event = &tournament.event;
        let Stage::Waiting(wait) = event.stage else {
            return Ok(());
        };
        let language = self
            .appearance(event.id.club(), event.plan.language)?
            .language;
        let when = markup::relative(wait.until);
        let round = tournament.round_number().0 + 1;
        let entrants = tournament.active_entrants();
        let members = self.pingable(entrants.filter_map(|entrant| entrant.player.member()));
        let text = |who: String| say!(language, "tournament-reminder", who, round, when = &when);
        self.mention(event.id.channel, &members, None, text).await;
        Ok(())
    }

    async fn post_bulletin(&self, event: &Event, bulletin: Bulletin) -> Result<()> {
        let club = event.id.club();
        let channel = event.id.channel;
        let tables = self.service.tables();
        let language = self.appearance(club, event.plan.language)?.language;
        let occasion = Some(nonce(channel, (event.id.serial, bulletin)));
        let Some(record) = tables.series_record(event, 0)? else {
            return Ok(());
        };
        match (bulletin, record.last_season) {
            (Bulletin::Opened, _) => {
                let members = self.with_pings_on(tables.subscribers(club, Topic::Series(channel))?);
                let number = record.number;
                let when = markup::relative(event.plan.starts);
                let text = |who: String| say!(language, "series-opened", who, number, when = &when);
                self.mention(channel, &members, occasion, text).await;
            }
            (Bulletin::SeasonWon, Some((season, winners))) => {
                let members = winners
                    .iter()
                    .filter_map(|winner| Some(winner.member()?.id));
                let members: Vec<_> = members.collect();
                let season = words::season(language, season);
                let count = members.len();
                let text = |who: String| say!(language, "season-won", who, count, season = &season);
                self.mention(channel, &members, occasion, text).await;
            }
            (Bulletin::SeasonWon, None) => {}
        }
        Ok(())
    }

    async fn show_withdrawal(&self, challenge: Challenge, is_closed: bool) -> Result<()> {
        if is_closed {
            let last_words = |language| say!(language, "challenge-closed");
            self.close_challenge(&challenge, None, last_words).await?;
        } else {
            self.show_seats(&challenge, None).await;
        }
        Ok(())
    }
}
