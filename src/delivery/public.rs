//! One delivery of a public board, whatever has become of its last message.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::stored::{Job, Work};
use super::{Delivery, Posting, Via, or_without_names, paint, undrawn};
use crate::chat::{ChatError, ChatResult, Message, Responder};
use crate::model::{
    Board, BoardReport, ChannelId, ClubId, Evidence, Game, GameId, Member, MemberId, MessageId,
    Obstacle, Route,
};
use crate::service::{Result, ServiceError};
use crate::store::StoreError;
use crate::views::{Alert, Appearance, BoardView, Names};

struct Sending<'a> {
    delivery: &'a Delivery,
    game: &'a Game,
    jobs: &'a [Job],
    /// The board's message so far.
    message: Option<MessageId>,
    is_barred: AtomicBool,
    alert: Option<Alert>,
}

impl Delivery {
    /// Nobody can press a button in a locked thread. One that is open again needs its board at once.
    pub async fn thread_changed(
        self: &Arc<Self>,
        club: ClubId,
        thread: ChannelId,
        is_locked: bool,
    ) -> Result<()> {
        if let Some(game) = self.service.running_game(club, thread)? {
            // A delivery that is under way must be reported first.
            self.refresh(game.id).await;
            if is_locked {
                let locked = Evidence::NotShown(ChatError::Locked.obstacle());
                self.service.report(game.id, locked).await?;
            }
        }
        Ok(())
    }

    /// Does all that `jobs` ask with one picture, of the game as it now stands.
    pub(super) async fn deliver_board(
        self: &Arc<Self>,
        id: GameId,
        jobs: &[Job],
    ) -> Result<Posting> {
        let game = match self.service.game(id).await {
            Err(ServiceError::UnknownGame(_) | ServiceError::Store(StoreError::Damaged { .. })) => {
                self.service.drop_board(id).await?;
                return Ok(Posting::Allowed);
            }
            game => game?,
        };
        let stored = self.service.tables().board(id)?;
        if stored.is_none() && jobs.iter().any(|job| matches!(job.work, Work::Alarm)) {
            self.service.drop_board(id).await?;
        }
        let alert = match &stored {
            Some(board) => self.take_alert(&game, board).await?,
            None => None,
        };
        let is_answer = jobs
            .iter()
            .any(|job| job.responder_via(Via::Reply).is_some());
        let in_one_line = alert.filter(|&alert| !is_answer && self.is_one_line(&game, alert));
        let message = self.live_message(&game, stored.as_ref(), jobs);
        let board = stored.unwrap_or_else(|| Board::new(id));
        let mut sending = Sending {
            delivery: self,
            game: &game,
            jobs,
            message,
            is_barred: AtomicBool::new(match latest_request(jobs) {
                Some(request) => request.place.route() == Route::Barred,
                // Only trying can show that a permission is back.
                None => !board.can_post && !board.is_failing(),
            }),
            alert: alert.filter(|_| in_one_line.is_none()),
        };
        sending.delete_strays(&board);
        let mut sent = None;
        if !sending.is_reachable() {
            self.service.report_board_out_of_reach(&game).await?;
        } else if sending.is_needed(&board) {
            let sent = sent.insert(sending.run(&board).await);
            self.messenger.log_failure("board", sent);
            for responder in jobs.iter().filter_map(Job::responder) {
                responder.note_restriction(sent);
            }
            self.finish_signpost(&game).await?;
            sending.report(sent).await?;
        }
        if let (Some(Ok(result)), Some(sequel)) = (&sent, game.sequel()) {
            self.show_sequel(sequel, *result);
        }
        let has_arrived = matches!(sent, Some(Ok(_)));
        if let Some(alert) = in_one_line.filter(|alert| has_arrived || !alert.comes_with_board()) {
            sending.ping_in_one_line(alert).await?;
        }
        Ok(match (sent, sending.route()) {
            (Some(Err(ChatError::ForcedPrivate)), _) => Posting::ForcedPrivate,
            (Some(Err(ChatError::Locked)), _) | (_, Route::Barred) => Posting::Forbidden,
            _ => Posting::Allowed,
        })
    }

    /// What the arrival of a board of `game` shows. It is of no use while its presses go unheard.
    pub(super) fn evidence_of_arrival(&self, game: &Game) -> Evidence {
        if self.messenger.chat.hears(game.id.club) {
            Evidence::Shown(game.version())
        } else {
            Evidence::NotShown(Obstacle::Fault)
        }
    }

    /// A newer board than the one on record may have arrived unconfirmed, or just before a crash.
    fn live_message(&self, game: &Game, board: Option<&Board>, jobs: &[Job]) -> Option<MessageId> {
        let on_record = board.and_then(|board| board.message);
        let in_reach = on_record.filter(|&id| self.messenger.reaches(game.route(), id));
        let pressed = jobs
            .iter()
            .filter_map(|job| job.responder_via(Via::Update)?.pressed_in_public());
        // A result that has been shown stays. With tokens alone, the pressed board may have missed it.
        let is_open = board.is_some() || game.route() == Route::Tokens;
        let newest = pressed.chain(in_reach).max().or(on_record);
        newest.filter(|_| is_open)
    }
}

impl Sending<'_> {
    fn route(&self) -> Route {
        self.game
            .route()
            .barred_if(self.is_barred.load(Ordering::Relaxed))
    }

    fn note_refusal(&self, error: &ChatError) {
        self.is_barred
            .fetch_or(*error == ChatError::Forbidden, Ordering::Relaxed);
    }

    fn delete_strays(&self, board: &Board) {
        // Without the board's id, a pressed message may be the board itself.
        let Some(live) = self.message else { return };
        let pressed = self.jobs.iter().filter_map(Job::pressed_board);
        // Those that the board knows to be stale go after the delivery.
        let strays = pressed.filter(|id| *id != live && !board.stale.contains(id));
        self.delivery.delete(self.route(), strays);
    }

    fn is_reachable(&self) -> bool {
        let is_in_reach = |id| self.delivery.messenger.reaches(self.route(), id);
        self.route() != Route::Tokens
            || latest_request(self.jobs).is_some()
            || self.result_above().is_some()
            || self.message.is_some_and(is_in_reach)
    }

    fn is_needed(&self, board: &Board) -> bool {
        let now = self.delivery.service.now().uptime;
        let is_asked = |job: &Job| matches!(job.work, Work::Request { .. } | Work::Refresh);
        self.last_via(Via::Reply).is_some()
            || self.result_above().is_some()
            || self.route() == Route::Tokens && self.last_via(Via::Update).is_some()
            || matches!(self.alert, Some(Alert::Turn(_)))
            || board.redraw.is_some() && self.jobs.iter().any(is_asked)
            || board.next_redraw().is_some_and(|at| at <= now)
    }

    async fn run(&self, board: &Board) -> ChatResult<MessageId> {
        if latest_request(self.jobs).is_none() {
            self.check_reach(board).await?;
        }
        or_without_names(|names| self.send(names)).await
    }

    /// Whether the board is worth drawing. Discord is asked only if it has been failing.
    async fn check_reach(&self, board: &Board) -> ChatResult {
        let chat = &self.delivery.messenger.chat;
        if !chat.hears(self.game.id.club) {
            return Err(ChatError::Other(
                "its shard or its server is down".to_owned(),
            ));
        } else if !chat.is_in(self.game.id.club) {
            return Err(ChatError::Forbidden);
        }
        let Some(channel) = self.game.route().channel().filter(|_| board.is_failing()) else {
            return Ok(());
        };
        match chat.check_channel(channel).await {
            // Messages have limits of their own.
            Err(ChatError::RateLimited) => Ok(()),
            checked => checked,
        }
    }

    fn view<'a>(&self, game: &'a Game, names: Names) -> Result<BoardView<'a>> {
        let tables = self.delivery.service.tables();
        let settings = tables.club(game.id.club)?.settings;
        let appearance = match (game.id.club, game.members().next()) {
            (ClubId::Direct(_), Some((_, reader))) => {
                Appearance::private(&settings, game.language, &tables.person(reader.id)?)
            }
            _ => Appearance::public(&settings, game.language),
        };
        let mut voters = match game.crowd() {
            Some(_) if !game.is_running() => tables.keenest_voters(game.id)?,
            _ => Vec::new(),
        };
        for ballot in voters.iter_mut().filter(|_| names == Names::Hidden) {
            ballot.member = ballot.member.nameless();
        }
        Ok(self
            .delivery
            .board_view(game, appearance)
            .with_voters(voters))
    }

    async fn send(&self, names: Names) -> ChatResult<MessageId> {
        let nameless = (names == Names::Hidden).then(|| {
            let mut game = self.game.clone();
            game.rename(Member::nameless);
            game
        });
        let view = self
            .view(nameless.as_ref().unwrap_or(self.game), names)
            .map_err(undrawn)?;
        let message = paint(view.view()).await.map_err(undrawn)?;

        if let Some(id) = self.message.filter(|&id| self.stays_in_place(id)) {
            match self.edit(id, &message).await {
                Ok(()) => return self.announce_result(&view, id).await.map(|()| id),
                Err(
                    error @ (ChatError::ChannelGone
                    | ChatError::Locked
                    | ChatError::RateLimited
                    | ChatError::Restricted(_)
                    | ChatError::Blocked),
                ) => {
                    return Err(error);
                }
                Err(error) => self.note_refusal(&error),
            }
        }
        let message = match self.alert {
            Some(alert) => view.with_alert(message, alert, self.pings(alert)),
            None => message,
        };
        self.post(&message).await
    }

    /// An edit notifies nobody, and may be far up the channel.
    fn stays_in_place(&self, id: MessageId) -> bool {
        let is_in_use =
            self.press_on(id).is_some() || !self.delivery.messenger.token_time_left(id).is_zero();
        let notifies = matches!(self.alert, Some(Alert::Turn(_)))
            || self.alert.is_some_and(Alert::comes_with_board) && self.route().channel().is_some();
        // Nobody is pinged for a vote, so each new one comes to the bottom.
        let is_new_vote = self.game.awaits_votes() && self.game.poll_closes().is_none();
        let must_move = self.last_via(Via::Reply).is_some() || notifies || is_new_vote;
        !must_move && (self.game.is_running() || is_in_use || self.game.has_lapsed())
    }

    async fn edit(&self, id: MessageId, message: &Message) -> ChatResult {
        match self.press_on(id) {
            Some(responder) => responder.update(message).await,
            None => {
                self.delivery
                    .messenger
                    .edit(self.route(), id, message)
                    .await
            }
        }
    }

    async fn post(&self, message: &Message) -> ChatResult<MessageId> {
        if let Some(responder) = self.last_via(Via::Reply) {
            return responder.reply_publicly(message).await;
        }
        let messenger = &self.delivery.messenger;
        let posted = match (self.route(), self.result_above()) {
            (Route::Tokens, Some(result)) => messenger.reply(Route::Tokens, result, message).await,
            (route, _) => messenger.post(route, message).await,
        };
        if posted != Err(ChatError::Forbidden) {
            return posted;
        }
        self.note_refusal(&ChatError::Forbidden);
        // A pressed public message may be deleted, so no board may be a reply to it.
        let mut responders = self.jobs.iter().filter_map(Job::responder);
        match responders.rfind(|responder| responder.pressed_in_private()) {
            Some(responder) => responder.follow_up_publicly(message).await,
            None => posted,
        }
    }

    /// Notifies the players of a result that an edit has shown.
    async fn announce_result(&self, view: &BoardView<'_>, board: MessageId) -> ChatResult {
        let pings = self.pings(Alert::End);
        if self.alert != Some(Alert::End) || pings.is_empty() {
            return Ok(());
        }
        let notice = view.with_alert(view.result(), Alert::End, pings);
        match self
            .delivery
            .messenger
            .reply(self.route(), board, &notice)
            .await
        {
            // Trying again might notify them twice.
            Ok(_) | Err(ChatError::Unconfirmed(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    async fn ping_in_one_line(&self, alert: Alert) -> Result<()> {
        let pings = self.pings(alert);
        if pings.is_empty() || alert == Alert::Offer && self.is_offer_in_sight() {
            return Ok(());
        }
        let line = self
            .view(self.game, Names::Shown)?
            .with_alert(Message::default(), alert, pings);
        let messenger = &self.delivery.messenger;
        let sent = messenger.ping(self.route(), self.message, &line).await;
        messenger.log_failure("ping", &sent);
        match sent {
            Ok(line) => self.delivery.service.report_ping(self.game.id, line).await,
            Err(error) => self.report_lost_alert(Some(alert), &error).await,
        }
    }

    /// A line that comes and goes below a board would then only move its buttons.
    fn is_offer_in_sight(&self) -> bool {
        let game = self.game;
        let is_in_use = |seat| self.delivery.private.is_in_use(game, seat);
        game.awaited().all(is_in_use)
            || !game.time_control().is_slow() && game.contenders().any(is_in_use)
    }

    async fn report_lost_alert(&self, alert: Option<Alert>, error: &ChatError) -> Result<()> {
        let Some(Alert::Turn(alert)) = alert else {
            return Ok(());
        };
        let untold = Evidence::NotAlerted(alert, error.obstacle());
        self.delivery.service.report(self.game.id, untold).await
    }

    /// Only once that is saved does it delete what it has replaced.
    async fn report(&mut self, sent: &ChatResult<MessageId>) -> Result<()> {
        let Delivery {
            service, messenger, ..
        } = self.delivery;
        let evidence = match *sent {
            Err(ChatError::ChannelGone) => return service.report_board_gone(self.game.id).await,
            Err(ChatError::ForcedPrivate) if self.message.is_none() => {
                return service.report_board_gone(self.game.id).await;
            }
            Err(ref error) => {
                self.report_lost_alert(self.alert, error).await?;
                self.note_refusal(error);
                Evidence::NotShown(error.obstacle())
            }
            Ok(message) => {
                self.message = Some(message);
                if let (Route::Tokens, Some(request)) = (self.route(), latest_request(self.jobs)) {
                    // A token has no follow-ups until its request has been answered.
                    request.defer().await;
                    messenger.keep_spare_token(message, &request.token);
                }
                self.delivery.evidence_of_arrival(self.game)
            }
        };
        let report = BoardReport::new(self.game, self.route(), sent.clone().ok());
        let replaced = service.report_board(self.game.id, report, evidence).await?;
        self.delivery.delete(self.route(), replaced);
        Ok(())
    }

    fn pings(&self, alert: Alert) -> Vec<MemberId> {
        let is_looking = |member| self.jobs.iter().any(|job| job.is_from(member));
        self.delivery.those_to_alert(self.game, alert, is_looking)
    }

    /// Of the first game of its match, while this one has no board.
    fn result_above(&self) -> Option<MessageId> {
        self.jobs.iter().find_map(|job| match job.work {
            Work::Below(result) if self.message.is_none() => Some(result),
            _ => None,
        })
    }

    fn last_via(&self, via: Via) -> Option<&Responder> {
        let mut latest_first = self.jobs.iter().rev();
        latest_first.find_map(|job| job.responder_via(via))
    }

    fn press_on(&self, id: MessageId) -> Option<&Responder> {
        self.last_via(Via::Update)
            .filter(|responder| responder.pressed_in_public() == Some(id))
    }
}

fn latest_request(jobs: &[Job]) -> Option<&Responder> {
    jobs.iter().rev().find_map(Job::responder)
}
