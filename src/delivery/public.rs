//! One delivery of a public board, whatever has become of its last message.

use super::posts::undrawn;
use super::{Boards, Job, Posting, Via, Work};
use crate::chat::{ChatError, ChatResult, Message, Responder};
use crate::model::{
    Board, ChannelId, Evidence, Game, GameId, Member, MemberId, MessageId, Obstacle, TurnAlert,
};
use crate::service::{Result, ServiceError};
use crate::store::{Durability, StoreError};
use crate::views::Appearance;
use crate::views::board::{Alert, View};

struct Delivery<'a> {
    boards: &'a Boards,
    game: &'a Game,
    jobs: &'a [Job],
    /// The board's message so far.
    message: Option<MessageId>,
    on_record: Option<MessageId>,
    can_post: bool,
    alert: Option<Alert>,
}

impl Boards {
    /// Does all that `jobs` ask with one picture, of the game as it now stands.
    pub(super) async fn deliver(&self, id: GameId, jobs: &[Job]) -> Result<Posting> {
        let store = &self.service.store;
        let game = match self.service.game(id).await {
            Err(ServiceError::UnknownGame(_) | ServiceError::Store(StoreError::Damaged { .. })) => {
                store.delete_board(id).await?;
                return Ok(Posting::Allowed);
            }
            game => game?,
        };
        self.private.notify(id);
        self.tell_of_ended_walks(&game);
        let stored = store.board(id)?;
        if stored.is_none() && jobs.iter().any(|job| matches!(job.work, Work::Alarm)) {
            store.delete_board(id).await?;
        }
        let alert = match &stored {
            Some(board) => self.take_alert(&game, board).await?,
            None => None,
        };
        let is_answer = jobs
            .iter()
            .any(|job| job.responder_via(Via::Reply).is_some());
        let in_one_line = alert.filter(|&alert| !is_answer && self.is_one_line(&game, alert));
        let has_board = stored.is_some();
        let board = stored.unwrap_or_else(|| Board::new(id));
        let is_conversation = id.club.is_conversation();
        let pressed = jobs
            .iter()
            .filter_map(|job| job.responder_via(Via::Update)?.pressed_in_public());
        let mut delivery = Delivery {
            boards: self,
            game: &game,
            jobs,
            message: match is_conversation {
                true => {
                    let live = board
                        .message
                        .filter(|&message| self.may_reach(id.club, message));
                    pressed.chain(live).max().or(board.message)
                }
                // A newer board than the one on record arrived unconfirmed, or just before a crash.
                false => pressed.chain(board.message).max().filter(|_| has_board),
            },
            can_post: match latest_request(jobs) {
                _ if is_conversation => false,
                Some(request) => request.postable_channel().is_some(),
                // Only trying can show that a permission is back.
                None => board.can_post || board.is_failing(),
            },
            on_record: board.message,
            alert: alert.filter(|_| in_one_line.is_none()),
        };
        // Without the board's id, a pressed message may be the board itself.
        if let Some(live) = delivery.message {
            let pressed = jobs.iter().filter_map(Job::pressed_board);
            // Those that the board knows to be stale go after the delivery.
            let strays =
                pressed.filter(|message| *message != live && !board.stale.contains(message));
            self.delete(delivery.channel(), strays);
        }
        let mut sent = None;
        if !delivery.is_reachable() {
            delivery.await_press().await?;
        } else if delivery.is_needed(&board) {
            let sent = sent.insert(delivery.attempt(&board).await);
            self.messenger.log_failure("board", sent);
            for responder in jobs.iter().filter_map(Job::responder) {
                responder.note_restriction(sent);
            }
            delivery.record(sent.clone()).await?;
        }
        if let Some(alert) =
            in_one_line.filter(|alert| !alert.comes_with_board() || matches!(sent, Some(Ok(_))))
        {
            delivery.ping_in_one_line(alert).await?;
        }
        Ok(match sent {
            Some(Err(ChatError::ForcedPrivate)) => Posting::ForcedPrivate,
            Some(Err(ChatError::Locked)) => Posting::Forbidden,
            _ if delivery.can_post || is_conversation => Posting::Allowed,
            _ => Posting::Forbidden,
        })
    }

    /// Whom the next message should notify, and why.
    async fn take_alert(&self, game: &Game, board: &Board) -> Result<Option<Alert>> {
        let version = game.version();
        let now = self.service.now().uptime;
        if !game.is_running() {
            // One who has been forgotten counts, as that may be what has ended it.
            let people = game.players().filter(|(_, player)| !player.is_computer());
            return Ok((people.count() > 1).then_some(Alert::End));
        }
        if game.pause().is_some() && !board.has_announced_pause {
            return Ok(Some(Alert::Pause));
        }
        if game
            .open_offer()
            .is_some_and(|offer| board.announced_offer != Some(offer.serial))
        {
            return Ok(Some(Alert::Offer));
        }
        if board.next_alert().is_none_or(|at| now < at) {
            let is_first = board.message.is_none() && game.history().plies() == 0;
            return Ok(is_first.then_some(Alert::Start));
        }
        // Saved first: a crash may lose a ping, but never doubles one.
        let taking = self
            .service
            .store
            .update_board(game.id, Durability::Synced, move |board| {
                board.take_alert(version, now)
            });
        let due: Option<TurnAlert> = taking.await?.flatten();
        let pings = self.pingable(game.mover().member());
        Ok(due.filter(|_| !pings.is_empty()).map(Alert::Turn))
    }

    /// A new board would push away a private one that is about to be used. In a conversation it
    /// would be a reply to the old one, which could then never be deleted.
    fn is_one_line(&self, game: &Game, alert: Alert) -> bool {
        let has_private_board = |seat| self.private.has_any(game.id, seat);
        match alert {
            Alert::Turn(_) | Alert::Offer | Alert::Pause if game.id.club.is_conversation() => true,
            Alert::Turn(_) => has_private_board(game.position().turn()),
            Alert::Offer | Alert::Pause => game.contenders().any(has_private_board),
            Alert::Start | Alert::End => false,
        }
    }
}

impl Delivery<'_> {
    fn is_reachable(&self) -> bool {
        let club = self.game.id.club;
        !club.is_conversation()
            || latest_request(self.jobs).is_some()
            || self
                .message
                .is_some_and(|id| self.boards.may_reach(club, id))
    }

    async fn await_press(&self) -> Result<()> {
        let service = &self.boards.service;
        let version = self.game.version();
        let now = service.now().uptime;
        let waiting = service
            .store
            .update_board(self.game.id, Durability::Soon, move |board| {
                board.await_press(version, now)
            });
        if let Some(alert) = waiting.await?.flatten() {
            let untold = Evidence::NotAlerted(alert, Obstacle::Fault);
            service.report(self.game.id, untold).await?;
        }
        Ok(())
    }

    fn is_needed(&self, board: &Board) -> bool {
        let now = self.boards.service.now().uptime;
        let is_asked = |job: &Job| matches!(job.work, Work::Request { .. } | Work::Refresh);
        self.last_via(Via::Reply).is_some()
            || self.game.id.club.is_conversation() && self.last_via(Via::Update).is_some()
            || matches!(self.alert, Some(Alert::Turn(_)))
            || board.redraw.is_some() && self.jobs.iter().any(is_asked)
            || board.next_redraw().is_some_and(|at| at <= now)
    }

    async fn attempt(&mut self, board: &Board) -> ChatResult<MessageId> {
        if latest_request(self.jobs).is_none() {
            if board.is_failing() {
                self.boards.check_reach(self.game).await?
            } else {
                self.boards.check_presence(self.game)?
            }
        }
        match self.send(self.game).await {
            // A player's name must not be able to stop the game.
            Err(ChatError::Blocked) => {
                let mut nameless = self.game.clone();
                nameless.rename(Member::nameless);
                self.send(&nameless).await
            }
            sent => sent,
        }
    }

    async fn send(&mut self, game: &Game) -> ChatResult<MessageId> {
        let service = &self.boards.service;
        let appearance = Appearance::public(&service.store, game.id.club, game.language);
        let view = View::new(game, appearance.map_err(undrawn)?, service.now());
        let message = view.message().await.map_err(undrawn)?;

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
                Err(error) => self.can_post &= error != ChatError::Forbidden,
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
            self.press_on(id).is_some() || !self.boards.messenger.token_time_left(id).is_zero();
        self.last_via(Via::Reply).is_none()
            && !matches!(self.alert, Some(Alert::Turn(_)))
            && !(self.alert.is_some_and(Alert::comes_with_board) && self.can_post)
            && (self.game.is_running() || is_in_use)
    }

    async fn edit(&self, id: MessageId, message: &Message) -> ChatResult {
        match self.press_on(id) {
            Some(responder) => responder.update(message).await,
            None => {
                self.boards
                    .messenger
                    .edit(self.channel(), id, message)
                    .await
            }
        }
    }

    async fn post(&mut self, message: &Message) -> ChatResult<MessageId> {
        if let Some(responder) = self.last_via(Via::Reply) {
            return responder.reply_publicly(message).await;
        }
        let posted = self.boards.messenger.post(self.channel(), message).await;
        if posted != Err(ChatError::Forbidden) {
            return posted;
        }
        self.can_post = false;
        // A pressed public message may be deleted, so no board may be a reply to it.
        let mut responders = self.jobs.iter().filter_map(Job::responder);
        match responders.rfind(|responder| responder.pressed_in_private()) {
            Some(responder) => responder.follow_up_publicly(message).await,
            None => posted,
        }
    }

    /// Notifies the players of a result that an edit has shown.
    async fn announce_result(&self, view: &View<'_>, board: MessageId) -> ChatResult {
        let pings = self.pings(Alert::End);
        if self.alert != Some(Alert::End) || pings.is_empty() {
            return Ok(());
        }
        let notice = view.with_alert(view.result(), Alert::End, pings);
        match self
            .boards
            .messenger
            .reply(self.channel(), board, &notice)
            .await
        {
            // Trying again might notify them twice.
            Ok(_) | Err(ChatError::Unconfirmed(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// The line goes with the board's next change.
    async fn ping_in_one_line(&self, alert: Alert) -> Result<()> {
        let game = self.game;
        let service = &self.boards.service;
        let messenger = &self.boards.messenger;
        let pings = self.pings(alert);
        if pings.is_empty() {
            return Ok(());
        }
        let appearance = Appearance::public(&service.store, game.id.club, game.language)?;
        let line =
            View::new(game, appearance, service.now()).with_alert(Message::default(), alert, pings);
        let sent = match self.message.filter(|_| game.id.club.is_conversation()) {
            // A reply leads to the board, however far up it is.
            Some(board) => match messenger.reply(None, board, &line).await {
                // No token is left, and a conversation has no other way.
                Err(ChatError::Forbidden) => Err(ChatError::Expired),
                sent => sent.inspect(|&id| messenger.delete_before_expiry(id)),
            },
            None => messenger.post(self.channel(), &line).await,
        };
        messenger.log_failure("ping", &sent);
        match sent {
            Ok(line) => {
                let note = move |board: &mut Board| board.stale.push(line);
                let saving = service.store.update_board(game.id, Durability::Soon, note);
                Ok(saving.await.map(drop)?)
            }
            Err(error) => self.report_lost_alert(Some(alert), &error).await,
        }
    }

    async fn report_lost_alert(&self, alert: Option<Alert>, error: &ChatError) -> Result<()> {
        let Some(Alert::Turn(alert)) = alert else {
            return Ok(());
        };
        let untold = Evidence::NotAlerted(alert, error.obstacle());
        self.boards.service.report(self.game.id, untold).await
    }

    /// Saves what became of the delivery, and only then deletes what it has replaced.
    async fn record(&mut self, sent: ChatResult<MessageId>) -> Result<()> {
        let service = &self.boards.service;
        let id = self.game.id;
        let was_never_seen = sent == Err(ChatError::ForcedPrivate) && self.message.is_none();
        if sent == Err(ChatError::ChannelGone) || was_never_seen {
            service
                .report(id, Evidence::NotShown(Obstacle::Gone))
                .await?;
            return Ok(service.store.delete_board(id).await?);
        }
        if let Err(error) = &sent {
            self.report_lost_alert(self.alert, error).await?;
        }
        self.can_post &= sent != Err(ChatError::Forbidden);
        if let Ok(message) = sent {
            self.message = Some(message);
            if let Some(request) = latest_request(self.jobs).filter(|_| id.club.is_conversation()) {
                // A token has no follow-ups until its request has been answered.
                request.defer().await;
                self.boards
                    .messenger
                    .keep_spare_token(message, &request.token);
            }
        }
        // A crash that lost this would leave two boards, or announce a result twice.
        let durability = match sent {
            Ok(message) if Some(message) != self.on_record || !self.game.is_running() => {
                Durability::Synced
            }
            _ => Durability::Soon,
        };
        let offer = self.game.open_offer().map(|offer| offer.serial);
        let version = self.game.version();
        let can_post = self.can_post;
        let now = service.now().uptime;
        let turn_ping = self.boards.wait_before_ping(id);
        let is_paused = self.game.pause().is_some();
        let evidence = match &sent {
            Ok(_) => self.boards.evidence_of_arrival(self.game),
            Err(error) => Evidence::NotShown(error.obstacle()),
        };
        let change = move |board: &mut Board| {
            board.can_post = can_post;
            match sent {
                Ok(message) => {
                    board.announced_offer = offer;
                    board.has_announced_pause = is_paused;
                    board.delivered(version, message, now, turn_ping)
                }
                Err(_) => {
                    if board.redraw.is_some() {
                        board.failed(version, now);
                    }
                    Vec::new()
                }
            }
        };
        let replaced = service
            .report_delivery(id, evidence, durability, change)
            .await?;
        self.boards
            .delete(self.channel(), replaced.unwrap_or_default());
        Ok(())
    }

    fn pings(&self, alert: Alert) -> Vec<MemberId> {
        let members = self.game.members().map(|(_, member)| member);
        match alert {
            Alert::Turn(_) => self.boards.pingable(self.game.mover().member()),
            Alert::Offer => {
                let awaited = self.game.awaited();
                self.boards
                    .pingable(awaited.filter_map(|seat| self.game.player(seat).member()))
            }
            Alert::Pause => {
                let contenders = self.game.contenders();
                self.boards
                    .pingable(contenders.filter_map(|seat| self.game.player(seat).member()))
            }
            // Whoever caused it is looking already.
            _ => self.boards.pingable(
                members.filter(|member| !self.jobs.iter().any(|job| job.is_from(member.id))),
            ),
        }
    }

    fn channel(&self) -> Option<ChannelId> {
        self.can_post.then_some(self.game.channel)
    }

    fn last_via(&self, via: Via) -> Option<&Responder> {
        self.jobs
            .iter()
            .rev()
            .find_map(|job| job.responder_via(via))
    }

    fn press_on(&self, id: MessageId) -> Option<&Responder> {
        self.last_via(Via::Update)
            .filter(|responder| responder.pressed_in_public() == Some(id))
    }
}

fn latest_request(jobs: &[Job]) -> Option<&Responder> {
    jobs.iter().rev().find_map(Job::responder)
}
