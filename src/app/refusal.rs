//! Every way that a request is turned down. Each is private, changes nothing, and says what to do.

use std::fmt::Display;

use super::board::Cast;
use super::control::{Control, Purpose};
use super::limits::{MAX_OPEN_CHALLENGES, MAX_RECORD_ACTIONS, MAX_RECORD_BYTES, MAX_RUNNING_GAMES};
use super::words::{self, markup, say};
use super::{Button, Message, Permission};
use crate::engine::{
    IllegalMove, Move, MoveFault, Notation, ParseMoveError, Position, RecordError, Seat,
};
use crate::game::{
    ChallengeRefusal, ChannelId, GameNumber, Language, Member, OfferRefusal, Player, Timestamp,
};
use crate::render::RenderError;
use crate::store::StoreError;

pub(super) type Handled = Result<(), Refusal>;

#[derive(Debug)]
pub(super) enum Refusal {
    // Finding a game.
    NoGame,
    NothingToStudy(Purpose),
    UnknownGame(GameNumber),
    GameOver,
    // Playing.
    NotYourGame,
    OutOfGame,
    NotYourTurn(Seat, Player),
    Stale,
    Unreadable(ParseMoveError),
    Illegal(Box<IllegalAttempt>),
    Offer(OfferRefusal),
    // Starting a game.
    ServersOnly,
    Yourself,
    Bot,
    TakesNoChallenges(Member),
    ChallengeGone,
    Challenge(ChallengeRefusal),
    RematchStarted,
    RematchImpossible,
    WrongChannel(Vec<ChannelId>),
    Lacking(Vec<Permission>),
    Busy(NoThread),
    BusyDirect,
    ThreadRequired(NoThread),
    // Looking back, and coaching.
    SeveralSources,
    RecordTooBig,
    RecordTooLong,
    Record(RecordError),
    DownloadFailed,
    ImportGone,
    NoMovesYet,
    HintInRatedGame,
    ReviewOfRatedGame,
    PuzzleStale,
    // Rights and limits.
    ManagersOnly,
    ModeratorsOnly,
    TooManyChallenges,
    TooManyGames(Member),
    TooOften(Timestamp),
    ReviewsQueued,
    // Not the member's doing.
    Unknown,
    BadOption(&'static str),
    NotDelivered,
    Store(StoreError),
    Internal,
}

#[derive(Debug)]
pub(super) struct IllegalAttempt {
    pub attempt: Notation,
    pub reason: IllegalMove,
    pub position: Position,
    pub cast: Cast,
}

/// Why no thread can be opened.
#[derive(Debug)]
pub(super) enum NoThread {
    NotHere,
    Lacking(Vec<Permission>),
    Failed,
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "the store refused a request");
        Self::Store(error)
    }
}

impl From<RenderError> for Refusal {
    fn from(error: RenderError) -> Self {
        Self::internal(error)
    }
}

impl From<OfferRefusal> for Refusal {
    fn from(refusal: OfferRefusal) -> Self {
        Self::Offer(refusal)
    }
}

impl From<ChallengeRefusal> for Refusal {
    fn from(refusal: ChallengeRefusal) -> Self {
        Self::Challenge(refusal)
    }
}

impl Refusal {
    pub fn illegal(
        attempt: impl Into<Notation>,
        reason: IllegalMove,
        position: Position,
        cast: Cast,
    ) -> Self {
        Self::Illegal(Box::new(IllegalAttempt {
            attempt: attempt.into(),
            reason,
            position,
            cast,
        }))
    }

    /// Logs a bug. The member is told only that there was one.
    pub fn internal(error: impl Display) -> Self {
        tracing::error!(%error, "a request failed");
        Self::Internal
    }

    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Store(_) | Self::Internal | Self::NotDelivered)
    }

    pub fn into_message(self, language: Language) -> Message {
        let way_out = match self {
            Self::NothingToStudy(purpose) => Some(Button::new(
                Control::Paste(purpose),
                say!(language, "button-paste"),
            )),
            _ => None,
        };
        Message::new(self.text(language)).buttons(way_out)
    }

    #[rustfmt::skip]
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::NoGame => say!(language, "refuse-no-game"),
            Self::NothingToStudy(_) => say!(language, "refuse-nothing-to-study"),
            Self::UnknownGame(number) => say!(language, "refuse-unknown-game", number = number.0),
            Self::GameOver => say!(language, "refuse-game-over"),
            Self::NotYourGame => say!(language, "refuse-not-your-game"),
            Self::OutOfGame => say!(language, "refuse-out-of-game"),
            Self::NotYourTurn(seat, player) => {
                let player = format!("{} {}", markup::mark(*seat), Cast::name_of(player, language));
                say!(language, "refuse-not-your-turn", player)
            }
            Self::Stale => say!(language, "refuse-stale"),
            Self::Unreadable(error) => words::unreadable(language, *error),
            Self::Illegal(attempt) => attempt.text(language),
            Self::Offer(refusal) => offer(language, *refusal),
            Self::ServersOnly => say!(language, "refuse-servers-only"),
            Self::Yourself => say!(language, "refuse-yourself"),
            Self::Bot => say!(language, "refuse-bot"),
            Self::TakesNoChallenges(who) => say!(language, "refuse-takes-no-challenges", name = markup::member(who)),
            Self::ChallengeGone => say!(language, "refuse-challenge-gone"),
            Self::Challenge(refusal) => challenge(language, *refusal),
            Self::RematchStarted => say!(language, "refuse-rematch-started"),
            Self::RematchImpossible => say!(language, "refuse-rematch-impossible"),
            Self::WrongChannel(allowed) => say!(language, "refuse-wrong-channel", channels = markup::channels(allowed)),
            Self::Lacking(lacking) => say!(language, "refuse-lacking", permissions = words::permissions(language, lacking)),
            Self::Busy(why) => say!(language, "refuse-busy", why = no_thread(language, why)),
            Self::BusyDirect => say!(language, "refuse-busy-direct"),
            Self::ThreadRequired(why) => say!(language, "refuse-thread-required", why = no_thread(language, why)),
            Self::SeveralSources => say!(language, "refuse-several-sources"),
            Self::RecordTooBig => say!(language, "refuse-record-too-big", kilobytes = MAX_RECORD_BYTES / 1024),
            Self::RecordTooLong => say!(language, "refuse-record-too-long", moves = MAX_RECORD_ACTIONS),
            Self::Record(error) => record(language, error),
            Self::DownloadFailed => say!(language, "refuse-download-failed"),
            Self::ImportGone => say!(language, "refuse-import-gone"),
            Self::NoMovesYet => say!(language, "refuse-no-moves-yet"),
            Self::HintInRatedGame => say!(language, "refuse-hint-rated"),
            Self::ReviewOfRatedGame => say!(language, "refuse-review-rated"),
            Self::PuzzleStale => say!(language, "refuse-puzzle-stale"),
            Self::ManagersOnly => say!(language, "refuse-managers-only"),
            Self::ModeratorsOnly => say!(language, "refuse-moderators-only"),
            Self::TooManyChallenges => say!(language, "refuse-too-many-challenges", limit = MAX_OPEN_CHALLENGES),
            Self::TooManyGames(who) => {
                say!(language, "refuse-too-many-games", name = markup::member(who), limit = MAX_RUNNING_GAMES)
            }
            Self::TooOften(until) => say!(language, "refuse-too-often", when = markup::relative(*until)),
            Self::ReviewsQueued => say!(language, "refuse-reviews-queued"),
            Self::Unknown => say!(language, "refuse-unknown"),
            Self::BadOption(name) => say!(language, "refuse-bad-option", name = *name),
            Self::NotDelivered => say!(language, "refuse-not-delivered"),
            Self::Store(StoreError::DiskFull) => say!(language, "refuse-disk-full"),
            Self::Store(StoreError::Failed(_)) => say!(language, "refuse-store-failed"),
            Self::Store(StoreError::Damaged { .. }) => say!(language, "refuse-damaged"),
            Self::Internal => say!(language, "refuse-internal"),
        }
    }
}

impl IllegalAttempt {
    fn text(&self, language: Language) -> String {
        let why = match (self.reason, self.attempt.literal()) {
            (IllegalMove::Overlaps(other), Some(Move::Wall(wall))) if other == wall => {
                say!(language, "illegal-same-wall")
            }
            (reason, _) => words::illegal(language, reason, |seat| self.cast.label(seat)),
        };
        let way_out = match self.reason {
            IllegalMove::OffBoard if self.attempt.is_wall() => {
                let last = self.position.variant().geometry().slots.into_iter().last();
                say!(
                    language,
                    "way-out-wall-range",
                    last = last.map(markup::code).unwrap_or_default()
                )
            }
            IllegalMove::Overlaps(_) | IllegalMove::Crosses(_) | IllegalMove::SealsIn(_) => {
                say!(language, "way-out-wall")
            }
            _ => {
                let steps = self.position.pawn_targets().into_iter().map(markup::code);
                say!(
                    language,
                    "way-out-step",
                    squares = Vec::from_iter(steps).join(" ")
                )
            }
        };
        say!(
            language,
            "refuse-illegal",
            text = markup::code(self.attempt),
            why,
            way_out
        )
    }
}

fn offer(language: Language, refusal: OfferRefusal) -> String {
    match refusal {
        OfferRefusal::AnotherIsOpen => say!(language, "refuse-offer-open"),
        OfferRefusal::TooSoon => say!(language, "refuse-offer-too-soon"),
        OfferRefusal::TooMany => say!(language, "refuse-offer-too-many"),
        OfferRefusal::NothingToTakeBack => say!(language, "refuse-nothing-to-take-back"),
        OfferRefusal::ComputerPlaysOn => say!(language, "refuse-computer-plays-on"),
        OfferRefusal::Void => say!(language, "refuse-offer-void"),
        OfferRefusal::OwnOffer => say!(language, "refuse-own-offer"),
    }
}

fn challenge(language: Language, refusal: ChallengeRefusal) -> String {
    match refusal {
        ChallengeRefusal::OwnChallenge => say!(language, "refuse-own-challenge"),
        ChallengeRefusal::AlreadySeated => say!(language, "refuse-already-seated"),
        ChallengeRefusal::NotInvited => say!(language, "refuse-not-invited"),
        ChallengeRefusal::NotSeated => say!(language, "refuse-not-seated"),
        ChallengeRefusal::NotChallenger => say!(language, "refuse-not-challenger"),
    }
}

fn no_thread(language: Language, why: &NoThread) -> String {
    match why {
        NoThread::NotHere => say!(language, "no-thread-here"),
        NoThread::Failed => say!(language, "no-thread-failed"),
        NoThread::Lacking(lacking) => {
            say!(
                language,
                "no-thread-lacking",
                permissions = words::permissions(language, lacking)
            )
        }
    }
}

fn record(language: Language, error: &RecordError) -> String {
    match error {
        RecordError::NoMoves => say!(language, "refuse-record-empty"),
        RecordError::Variant(unknown) => {
            say!(
                language,
                "refuse-record-variant",
                name = markup::code(&unknown.0)
            )
        }
        RecordError::Move {
            number,
            round,
            text,
            fault,
        } => {
            let why = match *fault {
                MoveFault::Unreadable(error) => words::unreadable(language, error),
                MoveFault::Illegal(reason) => {
                    words::illegal(language, reason, |seat| words::seat(language, seat))
                }
            };
            let (number, round, text) = (*number, *round, markup::code(text));
            let refusal = say!(language, "refuse-record-move", number, round, text, why);
            // A game of another variant goes wrong at once.
            match (round, fault) {
                (1, MoveFault::Illegal(_)) => {
                    format!("{refusal} {}", say!(language, "way-out-variant"))
                }
                _ => refusal,
            }
        }
    }
}
