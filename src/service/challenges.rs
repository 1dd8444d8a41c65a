//! A challenge's life until it starts, closes or expires. A rematch is one too.

use std::time::Duration;

use super::start::Claim;
use super::{Caller, NewGame, Precursor, Quota, Result, Service, ServiceError, check_button};
use crate::model::{
    Background, Challenge, ChallengeId, ClubId, Game, GameId, Handicap, Level, Member, MemberId,
    MessageId, Order, Player, Terms, Uptime,
};

pub const MAX_OPEN_CHALLENGES: usize = 50;

/// A fast game needs its challenger to be there still when it is accepted.
const FAST_LIFETIME: Duration = Duration::from_secs(15 * 60);

#[derive(Clone, Copy, Debug)]
pub enum ChallengeAnswer<'a> {
    Join(&'a Member),
    /// Joins from another channel. Whoever asks has checked that its own is open to everyone.
    Visit(&'a Member),
    Decline,
    Leave,
    Cancel,
    FillWithComputers,
}

pub enum ChallengeState<'a> {
    Open(Challenge),
    Cancelled(Challenge),
    Declined(Challenge),
    Full(Box<NewGame<'a>>),
}

impl Service {
    /// When a challenge made at `now` expires.
    pub fn challenge_expiry(&self, terms: Terms, now: Uptime) -> Uptime {
        let longest = self.timing.challenge_lifetime;
        now + if terms.clock.is_slow() {
            longest
        } else {
            longest.min(FAST_LIFETIME)
        }
    }

    /// A club's open challenges, the oldest first.
    pub fn open_challenges(&self, club: ClubId, now: Uptime) -> Result<Vec<Challenge>> {
        let mut open = self.store.challenges_in(club)?;
        open.retain(|open| now < open.expires);
        open.sort_by_key(|open| open.request);
        Ok(open)
    }

    /// `reader` is whoever alone is shown it, and might take it.
    pub fn background_of(
        &self,
        challenge: &Challenge,
        reader: Option<MemberId>,
    ) -> Result<Background> {
        let &Challenge { club, terms, .. } = challenge;
        let challenger = challenge.challenger.id;
        let standing = self.store.standing(challenger, club, terms.variant)?;
        let rating = standing.and_then(|standing| standing.rating_at(self.now().wall));
        let gap = match (
            terms.handicap,
            challenge.invited.first().map(|rival| rival.id).or(reader),
        ) {
            (Some(Handicap::Fixed(gap)), _) => Some(gap),
            (Some(Handicap::Auto), Some(rival)) => {
                let rivalry = self
                    .store
                    .rivalry([challenger, rival], club, terms.variant)?;
                Some(rivalry.map(|side| side.gap()).unwrap_or_default())
            }
            _ => None,
        };
        let rematched: Option<Vec<_>> = match &challenge.order {
            Order::Rematch(_, seats) => seats.iter().map(|seat| Some(seat.member()?.id)).collect(),
            _ => None,
        };
        Ok(Background {
            rating: (!club.is_conversation()).then(|| rating.unwrap_or_default().into()),
            score: rematched
                .map(|members| self.store.score(&members, club))
                .transpose()?,
            gap,
        })
    }

    /// Seats the maker of `new` in a like challenge of its club that it `may_meet`, or else opens it.
    pub async fn open_challenge(
        &self,
        new: &Challenge,
        caller: Caller,
        may_meet: impl Fn(&Challenge) -> bool,
    ) -> Result<ChallengeState<'_>> {
        // Held until `new` is saved, so that of two at the same instant one finds the other.
        let _turn = self.search_locks.async_lock(new.club).await;
        self.check_room_for_a_game(&new.challenger)?;
        let mut open = self.open_challenges(new.club, caller.at.uptime)?;
        open.retain(may_meet);
        open.iter()
            .try_for_each(|open| open.check_not_repeated_by(new))?;
        open.retain(|open| open.paired_with(new).is_some());
        // Those who asked for this member come first, and then those who have waited longest.
        open.sort_by_key(|open| !open.is_invited(caller.id));
        for listed in open {
            let _guard = self.channel_locks.async_lock(listed.channel).await;
            if let Some(stored) = self.store.challenge(listed.id())?
                && let Some(paired) = stored.paired_with(new)
                && let Some(claim) = self.claims.try_lock(Precursor::Challenge(stored.id()))
            {
                match self.save_or_fill(stored, paired, claim).await {
                    // Somebody else's limit is no reason to refuse this member.
                    Err(ServiceError::TooManyGames(_)) => {}
                    state => return state,
                }
            }
        }
        self.add_challenge(new).await?;
        Ok(ChallengeState::Open(new.clone()))
    }

    async fn add_challenge(&self, challenge: &Challenge) -> Result<()> {
        let challenger = challenge.challenger.id;
        let _quota = self.quotas.async_lock(Quota::Challenges(challenger)).await;
        if self.store.challenges_by(challenger)?.len() >= MAX_OPEN_CHALLENGES {
            return Err(ServiceError::TooManyChallenges);
        }
        self.check_room_for_a_game(&challenge.challenger)?;
        for member in &challenge.invited {
            if !self.store.person(member.id)?.takes_challenges {
                return Err(ServiceError::TakesNoChallenges(member.clone()));
            }
        }
        Ok(self.store.save_challenge(challenge).await?)
    }

    pub async fn challenge_posted(&self, challenge: &Challenge, message: MessageId) -> Result<()> {
        let _guard = self.channel_locks.async_lock(challenge.channel).await;
        if let Some(mut stored) = self.store.challenge(challenge.id())? {
            stored.message = Some(message);
            self.store.save_challenge(&stored).await?;
        }
        Ok(())
    }

    pub async fn answer_challenge(
        &self,
        id: ChallengeId,
        caller: Caller,
        answer: ChallengeAnswer<'_>,
    ) -> Result<ChallengeState<'_>> {
        let _guard = self.lock_channel_of(id).await?;
        let stored = self.store.challenge(id)?;
        let stored = stored.filter(|open| match answer {
            ChallengeAnswer::Visit(_) => caller.at.uptime < open.expires,
            // A seat can be given up from anywhere.
            ChallengeAnswer::Leave | ChallengeAnswer::Cancel if open.involves(caller.id) => {
                caller.at.uptime < open.expires
            }
            _ => is_open_to(open, caller),
        });
        self.answer(stored.ok_or(ServiceError::ChallengeGone)?, caller, answer)
            .await
    }

    /// Closes a challenge, and gives it if it was open.
    pub async fn close_challenge(&self, id: ChallengeId) -> Result<Option<Challenge>> {
        let _guard = self.lock_channel_of(id).await?;
        let open = self.store.challenge(id)?;
        self.store.delete_challenge(id).await?;
        Ok(open)
    }

    /// Offers a rematch, or accepts the one on offer. `draft` makes the challenge for a new offer.
    pub async fn rematch(
        &self,
        id: GameId,
        caller: Caller,
        member: &Member,
        draft: impl FnOnce(Terms, Order, Vec<Member>) -> Challenge,
    ) -> Result<ChallengeState<'_>> {
        let channel = self.game(id).await?.channel;
        let _guard = self.channel_locks.async_lock(channel).await;
        // Held until the offer is saved, so that it cannot name a member who has just been forgotten.
        let locked = self.lock(id).await?;
        let mut game = locked.game.clone();
        check_button(&game, caller)?;
        game.rename(|member| self.latest_name(id.club, member));
        if game.is_running() || !caller.reaches(game.channel) {
            return Err(ServiceError::Stale);
        }
        if game.seat_of(caller.id).is_none() && game.crowd().is_none() {
            return Err(ServiceError::NotPlaying);
        }
        if game.rematched {
            return Err(ServiceError::RematchStarted);
        }
        if let Some(offer) = self
            .rematch_offer(&game, caller.at.uptime)?
            .filter(|offer| caller.reaches(offer.channel))
        {
            return self
                .answer(offer, caller, ChallengeAnswer::Join(member))
                .await;
        }
        if !game.can_be_rematched() {
            return Err(ServiceError::RematchImpossible);
        }

        let setup = game.rematch_setup();
        let others = game.members().filter(|(_, player)| player.id != caller.id);
        let invited: Vec<_> = others.map(|(_, player)| player.clone()).collect();
        if invited.is_empty() {
            let claim = self.claims.try_lock(Precursor::Rematch(id));
            return Ok(ChallengeState::Full(Box::new(NewGame {
                follows: Some(id),
                _claim: Some(claim.ok_or(ServiceError::AlreadyStarting)?),
                ..self.new_game(id.club, setup)?
            })));
        }
        let mut joined = setup.players.clone();
        joined.retain(Player::is_computer);
        let terms = match setup.players.first() {
            Some(first) if first.is(caller.id) => setup.terms,
            _ => setup.terms.reversed(),
        };
        let order = Order::Rematch(id.number, setup.players);
        let offer = Challenge {
            joined,
            ..draft(terms, order, invited)
        };
        self.add_challenge(&offer).await?;
        Ok(ChallengeState::Open(offer))
    }

    /// The open offer of a rematch of `game`.
    pub fn rematch_offer(&self, game: &Game, now: Uptime) -> Result<Option<Challenge>> {
        for (_, player) in game.members() {
            let is_it = |offer: &Challenge| {
                (offer.club, offer.follows()) == (game.id.club, Some(game.id.number))
                    && now < offer.expires
            };
            if let Some(offer) = self.store.challenges_by(player.id)?.into_iter().find(is_it) {
                return Ok(Some(offer));
            }
        }
        Ok(None)
    }

    async fn lock_channel_of(&self, id: ChallengeId) -> Result<Option<impl Send>> {
        Ok(match self.store.challenge(id)? {
            Some(challenge) => Some(self.channel_locks.async_lock(challenge.channel).await),
            None => None,
        })
    }

    async fn answer(
        &self,
        stored: Challenge,
        caller: Caller,
        answer: ChallengeAnswer<'_>,
    ) -> Result<ChallengeState<'_>> {
        let claim = self.claims.try_lock(Precursor::Challenge(stored.id()));
        let claim = claim.ok_or(ServiceError::AlreadyStarting)?;
        let mut challenge = stored.clone();
        match answer {
            ChallengeAnswer::Join(member) | ChallengeAnswer::Visit(member) => {
                challenge.join(member)?;
                if challenge.terms.rated {
                    self.check_not_banned(challenge.club, member.id)?;
                }
                challenge
                    .visitors
                    .extend((!caller.reaches(challenge.channel)).then_some(member.id));
                self.check_room_for_a_game(member)?;
            }
            ChallengeAnswer::FillWithComputers => {
                challenge.check_challenger(caller.id)?;
                challenge.fill(Level::CASUAL);
            }
            ChallengeAnswer::Leave if caller.id != challenge.challenger.id => {
                challenge.leave(caller.id)?
            }
            ChallengeAnswer::Leave | ChallengeAnswer::Cancel => {
                challenge.check_challenger(caller.id)?;
                self.store.delete_challenge(challenge.id()).await?;
                return Ok(ChallengeState::Cancelled(challenge));
            }
            ChallengeAnswer::Decline => {
                challenge.decline(caller.id)?;
                self.store.delete_challenge(challenge.id()).await?;
                return Ok(ChallengeState::Declined(challenge));
            }
        }
        self.save_or_fill(stored, challenge, claim).await
    }

    /// Saves `challenge`, which is `stored` with other seats, or gives its game if it is full.
    async fn save_or_fill<'a>(
        &'a self,
        stored: Challenge,
        mut challenge: Challenge,
        claim: Claim<'a>,
    ) -> Result<ChallengeState<'a>> {
        challenge.rename(|member| self.latest_name(stored.club, member));
        let due_first = match &challenge.joined[..] {
            [Player::Member(rival)] => {
                let members = [challenge.challenger.id, rival.id];
                let rivalry =
                    self.store
                        .rivalry(members, challenge.club, challenge.terms.variant)?;
                rivalry.and_then(|side| side.due_first())
            }
            _ => None,
        };
        let Some(setup) = challenge.setup(due_first, &mut fastrand::Rng::new()) else {
            self.store.save_challenge(&challenge).await?;
            return Ok(ChallengeState::Open(challenge));
        };
        let club = challenge.club;
        Ok(ChallengeState::Full(Box::new(NewGame {
            follows: challenge.follows().map(|number| GameId { club, number }),
            challenge: Some(stored),
            _claim: Some(claim),
            ..self.new_game(club, setup)?
        })))
    }
}

fn is_open_to(challenge: &Challenge, caller: Caller) -> bool {
    caller.reaches(challenge.channel) && caller.at.uptime < challenge.expires
}
