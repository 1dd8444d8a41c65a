//! A game, and the moves and exits that change it.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::offer::Offers;
use super::{
    AbortReason, ChannelId, DrawReason, Exit, Finish, GameId, Language, Member, MemberId, Moment,
    Outcome, Player, Revision, Setup, Showing, Terms, Timestamp, Uptime, Victory, stored,
};
use crate::engine::{Action, Ending, History, IllegalMove, Move, Position, Seat, Variant};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub id: GameId,
    pub channel: ChannelId,
    /// The challenger's.
    pub language: Language,
    pub started: Timestamp,
    /// A rematch of it has started.
    pub rematched: bool,
    pub showing: Showing,
    rated: bool,
    players: Vec<Player>,
    #[serde(with = "stored::history")]
    pub(super) history: History,
    pub(super) clock: Clock,
    pub(super) offers: Offers,
    revision: Revision,
    pub(super) notice: Option<Notice>,
    pub(super) finish: Option<Finish>,
}

/// The latest change, when it was not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Left(#[serde(with = "stored::seat")] Seat, Exit),
    TookBack(#[serde(with = "stored::seat")] Seat),
}

/// Why a member may not act in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayRefusal {
    Over,
    NotPlaying,
    /// Their pawn has left a game of four.
    Out,
    NotTheirTurn,
}

impl Game {
    pub fn new(id: GameId, channel: ChannelId, setup: Setup, now: Moment) -> Self {
        let all_members = setup.players.iter().all(|player| player.member().is_some());
        Self {
            id,
            channel,
            language: setup.language,
            started: now.wall,
            rematched: false,
            showing: Showing::new(now.uptime),
            rated: setup.terms.rated && all_members,
            players: setup.players,
            history: History::new(setup.terms.variant),
            clock: Clock::new(setup.terms.clock, now.uptime),
            offers: Offers::default(),
            revision: Revision::default(),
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
        }
    }

    /// Whether it changes ratings, or did. A game on rated terms may end without doing so.
    pub fn is_rated(&self) -> bool {
        self.finish().map_or(self.rated, |finish| {
            finish.ratings.iter().any(Option::is_some)
        })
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

    pub fn player(&self, seat: Seat) -> &Player {
        self.players.get(seat.index()).unwrap_or(&Player::Anonymous)
    }

    /// The player to move.
    pub fn mover(&self) -> &Player {
        self.player(self.position().turn())
    }

    pub fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        let seats = self.variant().seats().iter();
        seats.map(|&seat| (seat, self.player(seat)))
    }

    pub fn members(&self) -> impl Iterator<Item = (Seat, &Member)> {
        self.players()
            .filter_map(|(seat, player)| Some((seat, player.member()?)))
    }

    /// The seats whose pawns are on the board.
    pub fn contenders(&self) -> impl Iterator<Item = Seat> {
        self.position().pawns().map(|(seat, _)| seat)
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        let seated = self.players().find(|(_, player)| player.is(member));
        seated.map(|(seat, _)| seat)
    }

    /// The seat of a member who is still playing.
    pub fn contender(&self, member: MemberId) -> Result<Seat, PlayRefusal> {
        if !self.is_running() {
            return Err(PlayRefusal::Over);
        }
        let seat = self.seat_of(member).ok_or(PlayRefusal::NotPlaying)?;
        self.position().pawn(seat).ok_or(PlayRefusal::Out)?;
        Ok(seat)
    }

    pub fn check_turn(&self, member: MemberId) -> Result<(), PlayRefusal> {
        if self.contender(member)? == self.position().turn() {
            Ok(())
        } else {
            Err(PlayRefusal::NotTheirTurn)
        }
    }

    /// Plays a move for the seat to move.
    pub fn play(&mut self, candidate: Move, now: Moment) -> Result<(), IllegalMove> {
        if !self.is_running() {
            return Err(IllegalMove::GameOver);
        }
        let (mover, index) = (self.position().turn(), self.history.actions().len());
        self.history.play(Action::Move(candidate))?;
        self.clock.press(index, now.uptime);
        self.offers.moved(mover);
        self.changed(None, now.uptime);
        self.showing.new_turn();
        self.end_by_rule(Victory::Goal, now);
        Ok(())
    }

    /// Takes a seat out of the game. In a game of four, the others play on.
    pub fn leave(&mut self, seat: Seat, exit: Exit, now: Moment) {
        if !self.is_running() || self.position().pawn(seat).is_none() {
            return;
        }
        let rivals: Vec<Seat> = self.contenders().filter(|&other| other != seat).collect();
        let (mover, too_early) = (self.position().turn(), self.awaits_a_first_move());
        // Refused with two seats, where the pawn stays for the final picture.
        let _ = self.history.play(Action::Withdrawal(seat));
        if self.position().turn() != mover {
            self.clock.rewind(self.history.actions().len(), now.uptime);
            self.showing.new_turn();
        }
        self.changed(Some(Notice::Left(seat, exit)), now.uptime);

        let by = Victory::Forfeit(exit);
        let deserted = rivals
            .iter()
            .all(|&rival| self.player(rival).member().is_none());
        match rivals[..] {
            [_] if too_early => self.end(Outcome::Aborted(AbortReason::TooEarly), now),
            [winner] => self.end(Outcome::Won { winner, by }, now),
            _ if deserted => self.end(Outcome::Aborted(AbortReason::Deserted), now),
            _ => self.end_by_rule(by, now),
        }
    }

    /// Lets the mover's flag fall if its time has come, and says whether it did.
    pub fn check_flag(&mut self, now: Moment) -> bool {
        let fallen = self.is_running() && self.deadline() <= now.uptime;
        if fallen {
            self.leave(self.position().turn(), Exit::Time, now);
        }
        fallen
    }

    pub fn abort(&mut self, reason: AbortReason, now: Moment) {
        if self.is_running() {
            self.changed(None, now.uptime);
            self.end(Outcome::Aborted(reason), now);
        }
    }

    /// Removes every trace of a member, whose pawn has stopped playing.
    pub fn anonymize(&mut self, member: MemberId) {
        let Some(seat) = self.seat_of(member) else {
            return;
        };
        self.players[seat.index()] = Player::Anonymous;

        if let Some(finish) = &mut self.finish {
            finish.ratings[seat.index()] = None;
        }
    }

    /// The same terms, with every seat moved up by one.
    pub fn rematch_setup(&self) -> Setup {
        let mut players: Vec<Player> = self.players().map(|(_, player)| player.clone()).collect();
        players.rotate_left(1);
        Setup {
            terms: self.terms(),
            language: self.language,
            players,
        }
    }

    pub(super) fn has_moved(&self, seat: Seat) -> bool {
        self.history.moves().any(|(mover, _)| mover == seat)
    }

    pub(super) fn awaits_a_first_move(&self) -> bool {
        self.contenders().any(|seat| !self.has_moved(seat))
    }

    /// Outdates the board, its buttons and any offer.
    pub(super) fn changed(&mut self, notice: Option<Notice>, now: Uptime) {
        self.revision = self.revision.next();
        self.notice = notice;
        self.showing.outdate(now);
        self.showing.litter.extend(self.offers.void());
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
        self.finish = Some(Finish {
            outcome,
            at: now.wall,
            ratings: [None; 4],
        });
    }
}
