//! Starting a game.

use lockable::{LockPool, Lockable};

use super::{Actor, MAX_GAMES_BY_VOTE, Quota, REDRAW_GRACE, Result, Service, ServiceError};
use crate::model::{
    Board, Challenge, ChallengeId, ChannelId, ClubId, Game, GameId, Member, Order, Origin, Player,
    Setup, TournamentRound,
};
use crate::store::Start;

pub const MAX_RUNNING_GAMES: usize = 200;

/// What at most one game can come from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Precursor {
    Challenge(ChallengeId),
    Rematch(GameId),
}

pub(super) type Claim<'a> = <LockPool<Precursor> as Lockable<Precursor, ()>>::Guard<'a>;

/// A game that has all its players, and needs only a channel.
///
/// While it exists, its origin is claimed, so that a double tap opens no second thread.
pub struct NewGame<'a> {
    pub setup: Setup,
    /// As it was stored when its last seat was taken.
    pub challenge: Option<Challenge>,
    pub(super) club: ClubId,
    /// The game that it is a rematch of.
    pub(super) follows: Option<GameId>,
    pub(super) tournament: Option<TournamentRound>,
    pub(super) _claim: Option<Claim<'a>>,
}

impl NewGame<'_> {
    /// A tournament cannot wait for a player who has too many games.
    pub(super) fn of_round(round: TournamentRound, setup: Setup) -> Self {
        Self {
            tournament: Some(round),
            ..Self::of_club(round.tournament.club(), setup)
        }
    }

    fn of_club(club: ClubId, setup: Setup) -> Self {
        Self {
            setup,
            challenge: None,
            club,
            follows: None,
            tournament: None,
            _claim: None,
        }
    }
}

impl Service {
    /// It sets any matching computer to where the games of its member, or else its server, have left it.
    pub fn new_game(&self, club: ClubId, mut setup: Setup) -> Result<NewGame<'_>> {
        for member in setup.players.iter().filter_map(Player::member) {
            self.check_room_for_a_game(member)?;
        }
        let mut players = setup.players.iter();
        let member = players.find_map(|player| Some(player.member()?.id));
        for player in &mut setup.players {
            if let Player::MatchingComputer(matching) = player {
                *matching = match member {
                    Some(member) => self.store.person(member)?.matching(setup.terms.variant),
                    None => self.store.club(club)?.matching(setup.terms.variant),
                };
            }
        }
        if setup.is_by_vote() {
            self.check_room_for_a_vote(club)?;
        }
        Ok(NewGame::of_club(club, setup))
    }

    /// Starts a game in a free channel, and in the same write closes its challenge.
    pub async fn start(
        &self,
        new: &NewGame<'_>,
        channel: ChannelId,
        origin: Origin,
    ) -> Result<Game> {
        // A thread that was opened for the game is not the challenge's channel.
        let home = new.challenge.as_ref().map(|challenge| challenge.channel);
        let _home = match home.filter(|&home| home != channel) {
            Some(home) => Some(self.channel_locks.async_lock(home).await),
            None => None,
        };
        let _channel = self.channel_locks.async_lock(channel).await;
        if let Some(challenge) = &new.challenge {
            let stored = self.store.challenge(challenge.id())?;
            if !stored.is_some_and(|stored| stored.has_same_seats(challenge)) {
                return Err(ServiceError::ChallengeGone);
            }
        }
        // The write marks this game as rematched.
        let _earlier = match new.follows {
            Some(id) => Some(self.lock(id).await?),
            None => None,
        };
        let players = new.setup.players.iter();
        let players = players.filter(|_| new.tournament.is_none());
        let mut members: Vec<_> = players.filter_map(Player::member).collect();
        members.sort_unstable_by_key(|member| member.id);
        let mut quotas = Vec::new();
        for member in members {
            quotas.push(self.quotas.async_lock(Quota::Games(member.id)).await);
            self.check_room_for_a_game(member)?;
        }
        if new.setup.is_by_vote() {
            quotas.push(self.quotas.async_lock(Quota::GamesByVote(new.club)).await);
            self.check_room_for_a_vote(new.club)?;
        }
        let start = Start {
            challenge: new.challenge.as_ref().map(Challenge::id),
            follows: new.follows.map(|id| id.number),
            origin: Some(origin),
            has_random_order: new
                .challenge
                .as_ref()
                .is_some_and(|challenge| challenge.order == Order::Random),
            tournament: new.tournament,
            ..Start::new(new.club, channel)
        };
        let now = self.now();
        let redraw_at = match new.tournament {
            // No request is there to show it.
            Some(_) => now.uptime,
            None => now.uptime + REDRAW_GRACE,
        };
        let started = self
            .store
            .start_game(start, new.setup.clone(), now, redraw_at);
        let game = started.await?.ok_or(ServiceError::ChannelBusy)?;
        self.announce(&game, Actor::Bot);
        Ok(game)
    }

    /// Moves a game that gives way from `channel` to a thread, and gives it with the board that it had.
    pub async fn make_way(
        &self,
        id: GameId,
        channel: ChannelId,
        thread: ChannelId,
    ) -> Result<(Game, Board)> {
        let locked = self.lock(id).await?;
        if !locked.game.gives_way() || locked.game.channel != channel {
            return Err(ServiceError::Stale);
        }
        let moving = self.store.move_game(locked.game.clone(), thread);
        let (game, board) = moving.await?.ok_or(ServiceError::ChannelBusy)?;
        self.announce(&game, Actor::Bot);
        Ok((game, board))
    }

    fn check_room_for_a_vote(&self, club: ClubId) -> Result<()> {
        match self.store.count_games_by_vote(club)? {
            MAX_GAMES_BY_VOTE.. => Err(ServiceError::TooManyGamesByVote),
            _ => Ok(()),
        }
    }

    pub(super) fn check_room_for_a_game(&self, member: &Member) -> Result<()> {
        match self.store.count_playing(member.id)? {
            MAX_RUNNING_GAMES.. => Err(ServiceError::TooManyGames(member.clone())),
            _ => Ok(()),
        }
    }
}
