//! What can be done to a game and by whom, and the lock under which it is done.

use lockable::{LockPool, Lockable};

use super::{Result, Service, ServiceError};
use crate::engine::{Notation, Seat};
use crate::model::{
    AbortReason, ChannelId, ClubId, Evidence, Exit, Game, GameId, Member, MemberId, MessageId,
    Moment, OfferKind, OfferSerial, PlayRefusal, ResignationCost, Revision, Signpost,
};
use crate::store::Durability;

/// A game that nothing else can change. It never leaves the service, so no lock does.
pub(super) struct LockedGame<'a> {
    pub game: Game,
    service: &'a Service,
    _guard: <LockPool<GameId> as Lockable<GameId, ()>>::Guard<'a>,
}

impl LockedGame<'_> {
    async fn apply(&mut self, action: &GameAction, actor: Actor, now: Moment) -> Result<()> {
        let mut game = self.game.clone();
        let acted_at = match actor {
            Actor::Member(caller) => caller.at,
            Actor::Bot => now,
        };
        action.apply(&mut game, actor, acted_at)?;
        if game != self.game {
            let durability = if action.is_repeatable() {
                Durability::Soon
            } else {
                Durability::Synced
            };
            let redraw_at = self
                .service
                .redraw_time(&self.game, &game, actor, now.uptime);
            let store = &self.service.store;
            let was_running = self.game.is_running();
            self.game = store.save_game(game, redraw_at, durability).await?;
            self.service.announce(&self.game, actor);
            if let Some(sequel) = self.game.sequel().filter(|_| was_running) {
                self.service
                    .announce(&self.service.game(sequel).await?, Actor::Bot);
            }
        }
        Ok(())
    }

    async fn anonymize(&mut self, member: MemberId) -> Result<()> {
        let store = &self.service.store;
        self.game = store.anonymize_game(self.game.clone(), member).await?;
        self.service.announce(&self.game, Actor::Bot);
        Ok(())
    }
}

impl Service {
    /// Checks an action, saves the game durably, in the same write outdates its public
    /// board, and announces it.
    pub async fn act(&self, id: GameId, actor: Actor, action: GameAction) -> Result<Game> {
        let mut locked = self.lock(id).await?;
        let now = self.now();
        if let Actor::Member(caller) = actor {
            check_button(&locked.game, caller)?;
            if locked.game.is_out_of_time(caller.at.uptime) {
                return Err(ServiceError::OutOfTime);
            }
        }
        locked.apply(&action, actor, now).await?;
        match action {
            GameAction::Play(..) | GameAction::Walk => drop(self.metrics.moves.inc()),
            // Only now, so that the rivals' ratings follow from the member's own.
            GameAction::Forget(member) => locked.anonymize(member).await?,
            _ => {}
        }

        Ok(locked.game)
    }

    /// Reopens a game that was lost to computers, unless its channel has had another since.
    pub async fn take_back_loss(
        &self,
        id: GameId,
        caller: Caller,
        member: &Member,
        seen: Option<Revision>,
    ) -> Result<Game> {
        let channel = self.game(id).await?.channel;
        let _channel = self.channel_locks.async_lock(channel).await;
        if !caller.reaches(channel) || self.latest_game(id.club, channel)? != Some(id) {
            return Err(ServiceError::GameOver);
        }
        self.check_room_for_a_game(member)?;
        self.act(id, Actor::Member(caller), GameAction::TakeBackLoss(seen))
            .await
    }

    /// A game as it is on disk. The store alone may be ahead of that, while a save is under way.
    pub async fn game(&self, id: GameId) -> Result<Game> {
        Ok(self.lock(id).await?.game)
    }

    /// A channel's running game, or else its last.
    pub fn latest_game(&self, club: ClubId, channel: ChannelId) -> Result<Option<GameId>> {
        Ok(self.store.latest_games(club, channel)?.first().copied())
    }

    /// One that is damaged counts as none, so that it blocks nothing.
    pub fn running_game(&self, club: ClubId, channel: ChannelId) -> Result<Option<Game>> {
        let Some(id) = self.latest_game(club, channel)? else {
            return Ok(None);
        };
        Ok(self.store.readable_game(id)?.filter(Game::is_running))
    }

    pub(super) async fn lock(&self, id: GameId) -> Result<LockedGame<'_>> {
        let _guard = self.game_locks.async_lock(id).await;
        let game = self.store.game(id)?;
        Ok(LockedGame {
            game: game.ok_or(ServiceError::UnknownGame(id.number))?,
            service: self,
            _guard,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Actor {
    Member(Caller),
    /// The bot itself: its computer player, or a deadline.
    Bot,
}

/// A member who acts.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub id: MemberId,
    /// None if they act from outside the chat, where whoever let them in has checked their right to.
    pub channel: Option<ChannelId>,
    /// The message whose button they used.
    pub message: Option<MessageId>,
    /// When they did. Time spent waiting for a lock is not theirs.
    pub at: Moment,
}

impl Caller {
    /// A channel's game and challenges cannot be reached from another channel.
    pub(super) fn reaches(self, channel: ChannelId) -> bool {
        self.channel.is_none_or(|own| own == channel)
    }
}

#[derive(Clone, Debug)]
pub enum GameAction {
    /// With the revision that the move was chosen in, if that is known.
    Play(Notation, Option<Revision>),
    /// With what the member was told it would cost.
    Resign(ResignationCost),
    OfferDraw,
    /// With the revision that it was asked in, if that is known.
    TakeBack(Option<Revision>),
    WithdrawOffer(OfferSerial),
    Accept(OfferSerial),
    Decline(OfferSerial),
    /// Whoever asks holds the channel's lock, and has checked that no later game is there.
    TakeBackLoss(Option<Revision>),
    SetWalking(bool),
    /// The mover's next step, if they are walking home.
    Walk,
    /// Plays the move with most votes, if their time is up.
    ClosePoll,
    /// Whoever asks has checked their right to.
    Abort(AbortReason),
    /// Likewise.
    Void,
    Observe(Evidence),
    Rename(Member),
    NoteSignpost(Signpost),
    /// The computer has given its view of the game.
    NoteHelp,
    /// Resigns for a member if need be, and makes their seat anonymous.
    Forget(MemberId),
}

impl GameAction {
    /// Whether a crash may undo it, as the bot would then only do it again.
    pub(super) fn is_repeatable(&self) -> bool {
        matches!(
            self,
            Self::Observe(Evidence::Shown(_) | Evidence::Outage(_)) | Self::Rename(_)
        )
    }

    pub(super) fn apply(&self, game: &mut Game, actor: Actor, now: Moment) -> Result<()> {
        let seat = |game: &Game| match actor {
            Actor::Member(caller) => seat_in(game, caller.id),
            Actor::Bot => Err(ServiceError::NotPlaying),
        };
        match *self {
            Self::Play(notation, revision) => {
                match actor {
                    Actor::Member(caller) => {
                        check_mover(game, caller, revision)?;
                        game.stop_walking(game.position().turn());
                    }
                    Actor::Bot if revision == Some(game.revision()) => {}
                    Actor::Bot => return Err(ServiceError::Stale),
                }
                let chosen = notation.to_move(game.position());
                let played = chosen.and_then(|chosen| game.play(chosen, now));
                played.map_err(|why| ServiceError::Illegal(notation, why, game.clone().into()))?;
            }
            Self::Resign(agreed) if agreed != game.resignation_cost(seat(game)?) => {
                return Err(ServiceError::CostChanged);
            }
            Self::Resign(_) => game.leave(seat(game)?, Exit::Resignation, now),
            Self::OfferDraw => game.offer(OfferKind::Draw, seat(game)?, now)?,
            // The computer grants it at once, so a double tap would undo two moves.
            Self::TakeBack(Some(seen)) | Self::TakeBackLoss(Some(seen))
                if seen != game.revision() && game.lone_member().is_some() =>
            {
                return Err(ServiceError::Stale);
            }
            Self::TakeBack(_) => game.offer(OfferKind::Takeback, seat(game)?, now)?,
            Self::WithdrawOffer(serial) => game.withdraw_offer(serial, seat(game)?)?,
            Self::TakeBackLoss(_) => match (actor, game.may_take_back_loss()) {
                (Actor::Member(caller), Some(seat)) if game.player(seat).is(caller.id) => {
                    game.take_back_loss(now)
                }
                (_, Some(_)) => return Err(ServiceError::NotPlaying),
                (_, None) => return Err(ServiceError::GameOver),
            },
            Self::SetWalking(true) => game
                .start_walking(seat(game)?)
                .ok_or(ServiceError::PawnsHaveMet)?,
            Self::SetWalking(false) => game.stop_walking(seat(game)?),
            Self::Walk => game.walk(now),
            Self::ClosePoll => game.close_poll(now),
            Self::Accept(serial) => game.accept(serial, seat(game)?, now)?,
            Self::Decline(serial) => game.decline(serial, seat(game)?)?,
            Self::Abort(reason) if game.is_running() => game.abort(reason, now),
            Self::Abort(_) => return Err(ServiceError::GameOver),
            Self::Void => game.void().ok_or(ServiceError::NothingToVoid)?,
            Self::Observe(evidence) => game.observe(evidence, now),
            Self::NoteSignpost(signpost) => game.signpost = Some(signpost),
            Self::NoteHelp => game.note_help(),
            Self::Rename(ref new) => {
                game.rename(|old| if old.id == new.id { new } else { old }.clone())
            }
            Self::Forget(member) => {
                if let Ok(seat) = game.contender(member) {
                    game.leave(seat, Exit::Resignation, now);
                }
            }
        }
        Ok(())
    }
}

/// Checks that the caller's button is not from an earlier game of the same number, which a restore
/// or an erasure can leave behind.
pub fn check_button(game: &Game, caller: Caller) -> Result<()> {
    match caller.message.zip(game.origin) {
        Some((message, origin)) if message.0 < origin.request.0 => Err(ServiceError::Stale),
        _ => Ok(()),
    }
}

/// The seat of a member who is still playing.
pub fn seat_in(game: &Game, member: MemberId) -> Result<Seat> {
    game.contender(member).map_err(|why| match why {
        PlayRefusal::Over => ServiceError::GameOver,
        PlayRefusal::NotPlaying if game.crowd().is_some() => ServiceError::PlayedByVote,
        PlayRefusal::NotPlaying => ServiceError::NotPlaying,
        PlayRefusal::Out => ServiceError::OutOfGame,
    })
}

/// Checks that it is the caller's turn, and that what they saw is the game as it stands.
pub fn check_mover(game: &Game, caller: Caller, seen: Option<Revision>) -> Result<()> {
    let seat = seat_in(game, caller.id)?;
    let turn = game.position().turn();
    if seen.is_some_and(|seen| seen != game.revision()) || !caller.reaches(game.channel) {
        Err(ServiceError::Stale)
    } else if seat != turn {
        Err(ServiceError::NotTheirTurn(turn, game.mover().clone()))
    } else {
        Ok(())
    }
}
