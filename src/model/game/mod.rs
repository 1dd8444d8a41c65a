//! A game, and the moves and exits that change it.

pub mod clock;
pub mod evidence;
pub mod legs;
mod matching;
pub mod offer;
pub mod origin;
pub mod outcome;
pub mod poll;
mod rematch;
pub mod rivalry;
pub mod seats;
mod walk;

use serde::{Deserialize, Serialize};

use super::{
    ChannelId, GameId, GameNumber, Games, Handicap, Language, MatchingStep, Member, MemberId,
    Moment, Player, Revision, Route, Setup, ShownRating, Terms, Timestamp, TournamentRound, stored,
};
use crate::engine::{Action, Ending, History, IllegalMove, Move, Position, Seat, Variant};
use clock::Clock;
use legs::Leg;
use offer::Offers;
use origin::{Origin, Signpost};
use outcome::{AbortReason, DrawReason, Exit, Finish, Outcome, ResignationCost, Victory};
use poll::Poll;
use rivalry::HeadToHead;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub id: GameId,
    pub channel: ChannelId,
    /// The challenger's.
    pub language: Language,
    pub started: Timestamp,
    /// A rematch of it has started.
    pub rematched: bool,
    /// Which game that is. Formats 1 and 2 do not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch: Option<GameNumber>,
    /// Games of format 1 have none.
    #[serde(default)]
    pub origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signpost: Option<Signpost>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leg: Option<Leg>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    handicap: Option<Handicap>,
    /// The score of these members' games in its club, as it was when this one ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score_before: Option<HeadToHead>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentRound>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub matching_step: Option<MatchingStep>,
    /// Its seats were left to the bot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_random_order: bool,
    /// Its lone member has had a hint, the computer's analysis or a takeback.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_assisted: bool,
    rated: bool,
    /// By seat, as they were at the start of a rated game, until it ends.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opening_ratings: Vec<Option<ShownRating>>,
    players: Vec<Player>,
    #[serde(with = "stored::history")]
    pub(super) history: History,
    clock: Clock,
    offers: Offers,
    #[serde(default, skip_serializing_if = "Poll::is_unused")]
    poll: Poll,
    revision: Revision,
    /// Where the next revision and the next offer's serial start from, at the least.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    counters_floor: Option<u32>,
    /// By seat: who is walking home.
    #[serde(default, skip_serializing_if = "is_nobody")]
    walkers: [bool; 4],
    /// By seat: who has shown by a press that they have come to a tournament's game.
    #[serde(default, skip_serializing_if = "is_nobody")]
    arrived: [bool; 4],
    notice: Option<Notice>,
    pub(super) finish: Option<Finish>,
}

fn is_nobody(seats: &[bool; 4]) -> bool {
    !seats.contains(&true)
}

/// Tells apart all the states of a game that a board shows differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version(Revision, u32);

/// The latest change, when it was not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Left(#[serde(with = "stored::seat")] Seat, Exit),
    TookBack(#[serde(with = "stored::seat")] Seat),
    /// With, by seat, who else had a move undone.
    TookBackWithOthers(#[serde(with = "stored::seat")] Seat, [bool; 4]),
}

impl Game {
    pub fn new(id: GameId, channel: ChannelId, setup: Setup, now: Moment) -> Self {
        let rated = setup.is_rated();
        Self {
            id,
            channel,
            language: setup.language,
            started: now.wall,
            rematched: false,
            rematch: None,
            origin: None,
            signpost: None,
            leg: (setup.terms.games == Games::Two).then_some(Leg::First { sequel: None }),
            handicap: setup.terms.handicap,
            score_before: None,
            tournament: None,
            matching_step: None,
            has_random_order: false,
            is_assisted: false,
            rated,
            opening_ratings: Vec::new(),
            players: setup.players,
            history: setup
                .start
                .map_or(History::new(setup.terms.variant), History::starting_at),
            clock: Clock::new(setup.terms.clock, now.uptime),
            offers: Offers::default(),
            poll: Poll::default(),
            revision: Revision::default(),
            counters_floor: None,
            walkers: [false; 4],
            arrived: [false; 4],
            notice: None,
            finish: None,
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn variant(&self) -> Variant {
        self.position().variant()
    }

    pub fn terms(&self) -> Terms {
        Terms {
            variant: self.variant(),
            clock: self.time_control(),
            rated: self.rated,
            games: self.leg.map_or(Games::One, |_| Games::Two),
            handicap: self.handicap,
        }
    }

    /// Whether it changes ratings, or did. A game on rated terms may end without doing so.
    pub fn is_rated(&self) -> bool {
        let is_on_course = self.rated && self.early_leaver().is_none();
        self.finish().map_or(is_on_course, |finish| {
            finish.ratings.iter().any(Option::is_some)
        })
    }

    /// Whether the computer must give no advice in it now.
    pub fn bars_advice(&self) -> bool {
        self.is_running() && (self.is_rated() || self.crowd().is_some())
    }

    /// A player's rating in a rated game: as it began, or as it has left it.
    pub fn rating(&self, seat: Seat) -> Option<ShownRating> {
        let Some(finish) = self.finish() else {
            let opening = self.opening_ratings.get(seat.index())?;
            return opening.filter(|_| self.is_rated());
        };
        finish.ratings[seat.index()].map(|change| ShownRating {
            points: change.after,
            provisional: change.provisional,
        })
    }

    /// Whoever has made a rated game of four unrated, by leaving before their first move.
    pub fn early_leaver(&self) -> Option<Seat> {
        let has_left_early =
            |&seat: &Seat| self.position().pawn(seat).is_none() && !self.has_moved(seat);
        let mut seats = self.variant().seats().iter().copied();
        seats.find(has_left_early).filter(|_| self.rated)
    }

    /// Those who never came, if a tournament's game has ended on that.
    pub fn no_shows(&self) -> Vec<Seat> {
        let late = match self.notice {
            Some(Notice::Left(seat, Exit::Time)) if !self.has_moved(seat) => seat,
            _ => return Vec::new(),
        };
        let seats = self.players().map(|(seat, _)| seat);
        let absent = seats.filter(|&seat| seat == late || self.awaits_arrival_of(seat));
        absent.filter(|_| self.tournament.is_some()).collect()
    }

    pub fn version(&self) -> Version {
        let arrivals = self.arrived.map(u32::from).into_iter();
        let changes = arrivals.chain([self.offers.changes, self.clock.changes, self.poll.changes]);
        Version(self.revision, changes.fold(0, u32::wrapping_add))
    }

    pub fn route(&self) -> Route {
        Route::to(self.id.club, self.channel)
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    pub fn finish(&self) -> Option<&Finish> {
        self.finish.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.finish.is_none()
    }

    /// Plays a move for the seat to move.
    pub fn play(&mut self, candidate: Move, now: Moment) -> Result<(), IllegalMove> {
        if !self.is_running() {
            return Err(IllegalMove::GameOver);
        }
        let mover = self.position().turn();
        let index = self.history.actions().len();
        self.history.play(Action::Move(candidate))?;
        self.clock.press(index, now.uptime);
        if !self.player(mover).is_computer() {
            self.clock.pause = None;
        }
        self.offers
            .moved(mover, self.player(mover).member().is_some());
        self.review_walks(candidate);
        self.changed(None);
        self.end_by_rule(Victory::Goal, now);
        Ok(())
    }

    /// Takes a seat out of the game. In a game of four, the others play on.
    pub fn leave(&mut self, seat: Seat, exit: Exit, now: Moment) {
        if !self.is_running() || self.position().pawn(seat).is_none() {
            return;
        }
        let rivals: Vec<Seat> = self.contenders().filter(|&other| other != seat).collect();
        let mover = self.position().turn();
        let too_early = self.is_too_early_to_end();
        // Refused with two seats, where the pawn stays for the final picture.
        let _ = self.history.play(Action::Withdrawal(seat));
        if self.position().turn() != mover {
            self.clock.rewind(self.history.actions().len(), now.uptime);
        }
        self.changed(Some(Notice::Left(seat, exit)));

        let by = Victory::Forfeit(exit);
        let deserted = rivals
            .iter()
            .all(|&rival| self.player(rival).member().is_none());
        match rivals[..] {
            [rival] if too_early || exit == Exit::Time && self.awaits_arrival_of(rival) => {
                self.end(Outcome::Aborted(AbortReason::TooEarly), now)
            }
            [winner] => self.end(Outcome::Won { winner, by }, now),
            _ if deserted => self.end(Outcome::Aborted(AbortReason::Deserted), now),
            _ => self.end_by_rule(by, now),
        }
    }

    pub fn resignation_cost(&self, seat: Seat) -> ResignationCost {
        let mut after = self.clone();
        after.leave(seat, Exit::Resignation, Moment::default());
        match after.finish().map(|finish| finish.outcome) {
            Some(Outcome::Aborted(_)) => ResignationCost::Abort,
            Some(_) => ResignationCost::Loss,
            None => ResignationCost::Withdrawal,
        }
    }

    pub fn abort(&mut self, reason: AbortReason, now: Moment) {
        if self.is_running() {
            self.changed(None);
            self.end(Outcome::Aborted(reason), now);
        }
    }

    /// Strikes out the result of a game that counts.
    pub fn void(&mut self) -> Option<()> {
        let counts = self.counts();
        let finish = self.finish.as_mut().filter(|_| counts)?;
        finish.outcome = Outcome::Aborted(AbortReason::Voided);
        finish.ratings = [None; 4];
        self.changed(None);
        Some(())
    }

    pub fn is_voided(&self) -> bool {
        self.finish()
            .is_some_and(|finish| finish.outcome == Outcome::Aborted(AbortReason::Voided))
    }

    /// Removes every trace of a member, whose pawn has stopped playing.
    pub fn anonymize(&mut self, member: MemberId) {
        let Some(seat) = self.seat_of(member) else {
            return;
        };
        self.players[seat.index()] = Player::Anonymous;
        if let Some(rating) = self.opening_ratings.get_mut(seat.index()) {
            *rating = None;
        }

        if let Some(finish) = &mut self.finish {
            finish.ratings[seat.index()] = None;
        } else {
            // Its boards still name them.
            self.advance_revision();
        }
    }

    /// Whether it would keep members from their channel for days, and can wait elsewhere as well.
    pub fn gives_way(&self) -> bool {
        self.is_running() && self.lone_member().is_some() && self.time_control().is_slow()
    }

    /// Takes it to a thread that was opened for it.
    pub fn move_to(&mut self, thread: ChannelId) {
        self.channel = thread;
        if let Some(origin) = &mut self.origin {
            origin.opened_thread = true;
        }
    }

    pub fn note_help(&mut self) {
        self.is_assisted |= self.is_unaided_against_computers();
    }

    /// Whether it is running, and help would keep a win from counting as a level beaten.
    pub fn is_unaided_against_computers(&self) -> bool {
        !self.is_assisted && self.is_running() && self.lone_member().is_some()
    }

    pub fn rename(&mut self, renamed: impl Fn(&Member) -> Member) {
        self.players
            .iter_mut()
            .for_each(|player| player.rename(&renamed));
    }

    /// After a restore, buttons of the lost moves and offers are still in the channel. No game
    /// changes as often as once a second, so counting on from the time never meets theirs.
    pub fn skip_counters(&mut self, now: Timestamp) {
        self.counters_floor = u32::try_from(now.0).ok();
    }

    pub fn has_moved(&self, seat: Seat) -> bool {
        self.history.moves().any(|(mover, _)| mover == seat)
    }

    pub(super) fn has_everyone_moved(&self) -> bool {
        self.players().all(|(seat, _)| self.has_moved(seat))
    }

    /// A tournament needs a result even from a game that was not played, and so does a match that is half over.
    pub(super) fn is_too_early_to_end(&self) -> bool {
        self.tournament.is_none()
            && !self.is_second_leg()
            && self.contenders().any(|seat| !self.has_moved(seat))
    }

    /// Outdates every board. Anything but a move also ends all offers and walks.
    pub(super) fn changed(&mut self, notice: Option<Notice>) {
        self.advance_revision();
        self.notice = notice;
        self.offers.declined = None;
        if notice.is_some() {
            self.end_offers_and_walks();
        }
    }

    fn end_offers_and_walks(&mut self) {
        self.offers.close();
        self.walkers = [false; 4];
    }

    fn advance_revision(&mut self) {
        self.revision = Revision(self.revision.next().0.max(self.counters_floor.unwrap_or(0)));
    }

    fn end_by_rule(&mut self, by: Victory, now: Moment) {
        let outcome = match self.history.ending() {
            None => return,
            Some(Ending::Goal(winner) | Ending::LastPawn(winner)) => Outcome::Won { winner, by },
            Some(Ending::Repetition) => Outcome::Drawn(DrawReason::Repetition),
            Some(Ending::MoveLimit) => Outcome::Drawn(DrawReason::MoveLimit),
        };
        self.end(outcome, now);
    }

    pub(super) fn end(&mut self, outcome: Outcome, now: Moment) {
        self.end_offers_and_walks();
        self.opening_ratings.clear();
        self.finish = Some(Finish {
            outcome,
            at: now.wall,
            ratings: [None; 4],
        });
    }
}
