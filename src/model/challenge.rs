//! A game that is waiting for its players, and how a new challenge meets those that are open.

use serde::{Deserialize, Serialize};

use super::{
    Audience, ChannelId, ClubId, GameNumber, HeadToHead, Language, Level, Member, MemberId,
    MessageId, Player, RequestId, Setup, ShownRating, Terms, Uptime, WallGap,
};

/// The challenger, and the request that made the challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ChallengeId(pub MemberId, pub RequestId);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    ChallengerFirst,
    ChallengerLast,
    Random,
    /// The seats of the game that follows this one.
    Rematch(GameNumber, Vec<Player>),
}

impl Order {
    /// Seats players, who come in joining order.
    pub fn seat(&self, mut players: Vec<Player>, rng: &mut fastrand::Rng) -> Vec<Player> {
        match self {
            Self::ChallengerFirst => {}
            Self::ChallengerLast => players.rotate_left(1),
            Self::Random => rng.shuffle(&mut players),
            Self::Rematch(_, seats) => return seats.clone(),
        }
        players
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub request: RequestId,
    pub club: ClubId,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    pub expires: Uptime,
    pub terms: Terms,
    pub language: Language,
    pub order: Order,
    pub challenger: Member,
    /// Those who have taken a seat since, in joining order.
    pub joined: Vec<Player>,
    /// Those for whom a seat is kept.
    pub invited: Vec<Member>,
    /// Those of formats 1 and 2 have none, and so stay in their channel.
    #[serde(default)]
    pub home: Option<Home>,
    /// Those who have taken a seat from another channel, as its own was open to everyone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub visitors: Vec<MemberId>,
    /// Its maker has named all three rivals, so no seat ever opens to anyone else.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_among_friends: bool,
}

/// A challenge's channel, as much as a request from another needs to know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Home {
    pub audience: Audience,
    /// The bot can open threads there.
    pub has_threads: bool,
}

/// What its players' earlier games add to a challenge.
#[derive(Clone, Copy, Default)]
pub struct Background {
    /// The challenger's. A conversation has none.
    pub rating: Option<ShownRating>,
    /// By the seats of a rematch.
    pub score: Option<HeadToHead>,
    /// The challenger's, as the terms or the pair's results set it, if the pair is known.
    pub gap: Option<WallGap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeRefusal {
    OwnChallenge,
    AlreadySeated,
    NotInvited,
    NotSeated,
    NotChallenger,
    /// They would take back an acceptance that they have not given.
    NotAccepted,
    /// They have posted this very challenge already.
    StillOpen(ChallengeId),
}

impl Challenge {
    pub fn id(&self) -> ChallengeId {
        ChallengeId(self.challenger.id, self.request)
    }

    /// The game that this is a rematch of.
    pub fn follows(&self) -> Option<GameNumber> {
        match self.order {
            Order::Rematch(number, _) => Some(number),
            _ => None,
        }
    }

    /// Whether members come and go, as they do before a new game of four.
    pub fn is_lobby(&self) -> bool {
        self.terms.variant.seats().len() > 2 && !self.keeps_every_seat()
    }

    /// Whether a seat is kept for its member even once it has been taken.
    fn keeps_every_seat(&self) -> bool {
        self.is_among_friends || self.follows().is_some()
    }

    /// Seats that are neither taken nor kept.
    pub fn open_seats(&self) -> usize {
        let spoken_for = 1 + self.joined.len() + self.invited.len();
        self.terms.variant.seats().len().saturating_sub(spoken_for)
    }

    /// Whether this member could take a seat in it, and has none yet.
    pub fn is_open_to(&self, member: MemberId) -> bool {
        self.is_invited(member) || self.open_seats() > 0 && !self.involves(member)
    }

    pub fn is_full(&self) -> bool {
        self.open_seats() == 0 && self.invited.is_empty()
    }

    pub fn has_joined(&self, member: MemberId) -> bool {
        self.joined.iter().any(|player| player.is(member))
    }

    pub fn is_invited(&self, member: MemberId) -> bool {
        self.invited.iter().any(|invited| invited.id == member)
    }

    pub fn has_same_seats(&self, other: &Self) -> bool {
        self.joined == other.joined && self.invited == other.invited
    }

    pub fn rename(&mut self, renamed: impl Fn(&Member) -> Member) {
        for member in self.invited.iter_mut().chain([&mut self.challenger]) {
            *member = renamed(member);
        }
        self.joined
            .iter_mut()
            .for_each(|player| player.rename(&renamed));
        if let Order::Rematch(_, seats) = &mut self.order {
            seats.iter_mut().for_each(|player| player.rename(&renamed));
        }
    }

    /// Its maker, and all who have joined it or been invited.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        let joined = self.joined.iter().filter_map(Player::member);
        let seated = [&self.challenger].into_iter().chain(joined);
        seated.chain(&self.invited)
    }

    pub fn involves(&self, member: MemberId) -> bool {
        self.members().any(|involved| involved.id == member)
    }

    pub fn check_challenger(&self, member: MemberId) -> Result<(), ChallengeRefusal> {
        if self.challenger.id == member {
            Ok(())
        } else {
            Err(ChallengeRefusal::NotChallenger)
        }
    }

    pub fn join(&mut self, member: &Member) -> Result<(), ChallengeRefusal> {
        if self.has_joined(member.id) {
            return Err(ChallengeRefusal::AlreadySeated);
        }
        match self.decline(member.id) {
            Err(ChallengeRefusal::NotInvited) if self.open_seats() > 0 => {}
            answered => answered?,
        }
        self.joined.push(Player::Member(member.clone()));
        Ok(())
    }

    /// Gives up a kept seat.
    pub fn decline(&mut self, member: MemberId) -> Result<(), ChallengeRefusal> {
        if self.challenger.id == member {
            return Err(ChallengeRefusal::OwnChallenge);
        }
        if self.keeps_every_seat() && self.has_joined(member) {
            self.leave(member)?;
        }
        let kept = self.invited.iter().position(|invited| invited.id == member);
        self.invited
            .remove(kept.ok_or(ChallengeRefusal::NotInvited)?);
        Ok(())
    }

    /// Gives up a seat in a lobby, taken or kept, or elsewhere takes back an acceptance.
    pub fn leave(&mut self, member: MemberId) -> Result<(), ChallengeRefusal> {
        if !self.involves(member) {
            return Err(ChallengeRefusal::NotSeated);
        }
        let taken = self.joined.iter().position(|player| player.is(member));
        self.visitors.retain(|&visitor| visitor != member);
        match taken.map(|at| self.joined.remove(at)) {
            Some(player) if self.keeps_every_seat() => {
                self.invited.extend(player.member().cloned())
            }
            None if self.keeps_every_seat() => return Err(ChallengeRefusal::NotAccepted),
            Some(_) => {}
            None => self.decline(member)?,
        }
        Ok(())
    }

    /// Gives every seat that is not taken to a computer.
    pub fn fill(&mut self, level: Level) {
        self.invited.clear();
        let computers = vec![Player::Computer(level); self.open_seats()];
        self.joined.extend(computers);
    }

    /// The game to start, once every seat is taken. A random order begins with `due_first`, if it is
    /// anyone's turn to.
    pub fn setup(&self, due_first: Option<MemberId>, rng: &mut fastrand::Rng) -> Option<Setup> {
        if !self.is_full() {
            return None;
        }
        let mut players = vec![Player::Member(self.challenger.clone())];
        players.extend(self.joined.iter().cloned());
        let order = match (&self.order, due_first) {
            (Order::Random, Some(first)) if first == self.challenger.id => &Order::ChallengerFirst,
            (Order::Random, Some(_)) => &Order::ChallengerLast,
            (order, _) => order,
        };
        let players = order.seat(players, rng);
        Some(Setup {
            terms: if players.first()?.is(self.challenger.id) {
                self.terms
            } else {
                self.terms.reversed()
            },
            language: self.language,
            players,
            start: None,
        })
    }

    /// Refuses `new` if its maker has posted it in the same channel, or has a seat in it already.
    pub fn check_not_repeated_by(&self, new: &Self) -> Result<(), ChallengeRefusal> {
        if !self.offers_what(new) {
            return Ok(());
        }
        let maker = new.challenger.id;
        let has_same_guests = self.invited.iter().all(|guest| new.involves(guest.id));
        let is_the_same = self.channel == new.channel && self.order == new.order && has_same_guests;
        if self.challenger.id == maker && is_the_same {
            Err(ChallengeRefusal::StillOpen(self.id()))
        } else if self.has_joined(maker) {
            Err(ChallengeRefusal::AlreadySeated)
        } else {
            Ok(())
        }
    }

    /// This challenge with the maker of `new` seated, if that gives both what they asked for.
    pub fn paired_with(&self, new: &Self) -> Option<Self> {
        let mut paired = self.offers_what(new).then(|| self.clone())?;
        paired.join(&new.challenger).ok()?;
        paired
            .visitors
            .extend((new.channel != self.channel).then_some(new.challenger.id));
        let is_seated_as_asked = match (&new.order, &self.order) {
            (Order::Random, Order::Random) => true,
            (Order::ChallengerFirst, Order::ChallengerLast) => self.joined.is_empty(),
            (Order::ChallengerLast, Order::ChallengerFirst) => paired.is_full(),
            _ => false,
        };
        is_seated_as_asked.then_some(paired)
    }

    /// Whether it is a new game on the terms of `new`, with everyone whom `new` names.
    fn offers_what(&self, new: &Self) -> bool {
        let terms = if new.challenger.id == self.challenger.id {
            new.terms
        } else {
            new.terms.reversed()
        };
        self.follows().is_none()
            && self.terms == terms
            && new.invited.iter().all(|guest| self.involves(guest.id))
    }
}
