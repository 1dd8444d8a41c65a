//! How a request is turned down. A refusal is private, changes nothing, and says what to do.
//!
//! A command words its own refusals. Those of the service, which knows no words, are worded here.

use std::fmt::Display;

use crate::chat::{Button, ChallengeButton, Control, Message, Restriction};
use crate::engine::{IllegalMove, Move, Notation, Position};
use crate::model::tournament::{MAX_ENTRANTS, TournamentRefusal};
use crate::model::{ChallengeRefusal, Language, MAX_VOTERS, OfferRefusal};
use crate::service::{
    MAX_BANS, MAX_GAMES_BY_VOTE, MAX_OPEN_CHALLENGES, MAX_OPEN_TOURNAMENTS, MAX_RUNNING_GAMES,
    ServiceError,
};
use crate::store::StoreError;
use crate::views::PlayerNames;
use crate::words::{markup, say};

pub type Handled = Result<(), Refusal>;

pub enum Refusal {
    Worded(Box<Message>),
    Service(ServiceError),
    Illegal(IllegalAttempt),
    /// None has been played in this channel.
    NoGame,
    /// A command or a button that this version does not have.
    Unknown,
    NotDelivered,
    Restricted(Restriction),
    Internal,
}

/// A move that cannot be played: how it was put, why not, and what can.
pub struct IllegalAttempt {
    text: String,
    why: String,
    way_out: String,
}

impl IllegalAttempt {
    fn into_text(self, language: Language) -> String {
        let Self { text, why, way_out } = self;
        let text = markup::code(text);
        say!(language, "refuse-illegal", text, why, way_out)
    }
}

impl From<IllegalAttempt> for Refusal {
    fn from(attempt: IllegalAttempt) -> Self {
        Self::Illegal(attempt)
    }
}

impl From<String> for Refusal {
    fn from(text: String) -> Self {
        Self::Worded(Box::new(Message::new(text)))
    }
}

impl From<ServiceError> for Refusal {
    fn from(error: ServiceError) -> Self {
        match &error {
            ServiceError::Bug(bug) => return Self::internal(bug),
            ServiceError::Store(error) => tracing::warn!(%error, "the store refused a request"),
            _ => {}
        }
        Self::Service(error)
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        ServiceError::from(error).into()
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        Self::internal(error)
    }
}

impl Refusal {
    /// Logs a bug. The member is told only that there was one.
    pub fn internal(error: impl Display) -> Self {
        tracing::error!(%error, "a request failed");
        Self::Internal
    }

    pub fn unless_delivered(has_arrived: bool) -> Handled {
        has_arrived.then_some(()).ok_or(Self::NotDelivered)
    }

    /// Has an illegal move quoted as it was typed, and not as it was read.
    pub fn quoting(self, typed: &str, language: Language) -> Self {
        let attempt = match self {
            Self::Illegal(attempt) => attempt,
            Self::Service(ServiceError::Illegal(attempt, reason, game)) => {
                let names = PlayerNames::of_game(&game, language);
                illegal(&names, game.position(), attempt, reason)
            }
            other => return other,
        };
        let text = typed.to_owned();
        Self::Illegal(IllegalAttempt { text, ..attempt })
    }

    /// Whether it is the bot's doing, and not the member's.
    pub fn is_fault(&self) -> bool {
        matches!(
            self,
            Self::Service(ServiceError::Store(_)) | Self::Internal | Self::NotDelivered
        )
    }

    pub fn into_message(self, language: Language) -> Message {
        // The open challenge's own message may be buried, or deleted.
        let cancel = match self {
            Self::Service(ServiceError::Challenge(ChallengeRefusal::StillOpen(id))) => {
                let control = Control::Challenge(id, ChallengeButton::Cancel);
                let label = say!(language, "button-cancel-challenge");
                Some(Button::new(control, label))
            }
            _ => None,
        };
        let message = Message::new(match self {
            Self::Worded(message) => return *message,
            Self::Service(error) => service(language, error),
            Self::Illegal(attempt) => attempt.into_text(language),
            Self::NoGame => say!(language, "refuse-no-game"),
            Self::Unknown => say!(language, "refuse-unknown"),
            Self::NotDelivered => say!(language, "refuse-not-delivered"),
            Self::Restricted(Restriction::Uploads) => say!(language, "refuse-uploads-limited"),
            Self::Restricted(Restriction::NoServerInCommon) => {
                say!(language, "refuse-no-server-in-common")
            }
            Self::Internal => say!(language, "refuse-internal"),
        });
        message.buttons(cancel)
    }
}

fn service(language: Language, error: ServiceError) -> String {
    match error {
        ServiceError::UnknownGame(number) => {
            say!(language, "refuse-unknown-game", number = number.0)
        }
        ServiceError::StaleExercise => say!(language, "refuse-puzzle-stale"),
        ServiceError::RatedPosition => say!(language, "refuse-rated-position"),
        ServiceError::Bug(_) => say!(language, "refuse-internal"),
        ServiceError::GameOver => say!(language, "refuse-game-over"),
        ServiceError::OutOfTime => say!(language, "refuse-out-of-time"),
        ServiceError::NotPlaying => say!(language, "refuse-not-your-game"),
        ServiceError::OutOfGame => say!(language, "refuse-out-of-game"),
        ServiceError::NotTheirTurn(seat, player) => {
            let name = PlayerNames::name_of(&player, language);
            let player = format!("{} {name}", markup::mark(seat));
            say!(language, "refuse-not-your-turn", player)
        }
        ServiceError::Stale | ServiceError::CostChanged | ServiceError::ChannelBusy => {
            say!(language, "refuse-stale")
        }
        ServiceError::Illegal(attempt, reason, game) => illegal(
            &PlayerNames::of_game(&game, language),
            game.position(),
            attempt,
            reason,
        )
        .into_text(language),
        ServiceError::PawnsHaveMet => say!(language, "refuse-pawns-have-met"),
        ServiceError::Offer(refusal) => offer(language, refusal),
        ServiceError::Challenge(refusal) => challenge(language, refusal),
        ServiceError::ChallengeGone => say!(language, "refuse-challenge-gone"),
        ServiceError::AlreadyStarting => say!(language, "refuse-already-starting"),
        ServiceError::TakesNoChallenges(member) => {
            let name = markup::member(&member);
            say!(language, "refuse-takes-no-challenges", name)
        }
        ServiceError::TooManyChallenges => {
            let limit = MAX_OPEN_CHALLENGES;
            say!(language, "refuse-too-many-challenges", limit)
        }
        ServiceError::TooManyGames(member) => {
            let name = markup::member(&member);
            let limit = MAX_RUNNING_GAMES;
            say!(language, "refuse-too-many-games", name, limit)
        }
        ServiceError::TooManySubscribers(topic) => {
            say!(
                language,
                "refuse-too-many-subscribers",
                limit = topic.capacity()
            )
        }
        ServiceError::TooManyBans => say!(language, "refuse-too-many-bans", limit = MAX_BANS),
        ServiceError::Banned => say!(language, "refuse-banned"),
        ServiceError::NothingToVoid => say!(language, "refuse-nothing-to-void"),
        ServiceError::TooManyVoters => say!(language, "refuse-too-many-voters", limit = MAX_VOTERS),
        ServiceError::TooManyGamesByVote => {
            say!(language, "refuse-too-many-votes", limit = MAX_GAMES_BY_VOTE)
        }
        ServiceError::PlayedByVote => say!(language, "refuse-played-by-vote"),
        ServiceError::RematchStarted => say!(language, "refuse-rematch-started"),
        ServiceError::RematchImpossible => say!(language, "refuse-rematch-impossible"),
        ServiceError::Tournament(refusal) => tournament(language, refusal),
        ServiceError::Store(StoreError::DiskFull) => say!(language, "refuse-disk-full"),
        ServiceError::Store(StoreError::Failed(_)) => say!(language, "refuse-store-failed"),
        ServiceError::Store(StoreError::Stalled) => say!(language, "refuse-store-unsettled"),
        ServiceError::Store(StoreError::Unconfirmed) => say!(language, "save-in-doubt"),
        ServiceError::Store(StoreError::Damaged { .. }) => say!(language, "refuse-damaged"),
    }
}

/// Why a move cannot be played, and what can.
pub fn illegal(
    names: &PlayerNames,
    position: &Position,
    attempt: Notation,
    reason: IllegalMove,
) -> IllegalAttempt {
    let language = names.language;
    let why = match (reason, attempt.literal()) {
        (IllegalMove::Overlaps(other), Some(Move::Wall(wall))) if other == wall => {
            say!(language, "illegal-same-wall")
        }
        (reason, _) => names.why_illegal(reason),
    };
    let way_out = match reason {
        IllegalMove::OffBoard if attempt.is_wall() => {
            let last = position.variant().geometry().slots.into_iter().last();
            let last = last.map(markup::code).unwrap_or_default();
            say!(language, "way-out-wall-range", last)
        }
        IllegalMove::Overlaps(_) | IllegalMove::Crosses(_) | IllegalMove::SealsIn(_) => {
            say!(language, "way-out-wall")
        }
        _ => {
            let steps = position.pawn_targets().into_iter().map(markup::code);
            let squares = steps.collect::<Vec<_>>().join(" ");
            say!(language, "way-out-step", squares)
        }
    };
    let text = attempt.to_string();
    IllegalAttempt { text, why, way_out }
}

fn offer(language: Language, refusal: OfferRefusal) -> String {
    match refusal {
        OfferRefusal::AnotherIsOpen => say!(language, "refuse-offer-open"),
        OfferRefusal::TooSoon => say!(language, "refuse-offer-too-soon"),
        OfferRefusal::TooMany => say!(language, "refuse-offer-too-many"),
        OfferRefusal::NothingToTakeBack => say!(language, "refuse-nothing-to-take-back"),
        OfferRefusal::ComputerPlaysOn => say!(language, "refuse-computer-plays-on"),
        OfferRefusal::Void => say!(language, "refuse-offer-void"),
        OfferRefusal::NotTheirOffer => say!(language, "refuse-not-your-offer"),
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
        ChallengeRefusal::NotAccepted => say!(language, "refuse-not-accepted"),
        ChallengeRefusal::StillOpen(_) => say!(language, "refuse-still-open"),
    }
}

fn tournament(language: Language, refusal: TournamentRefusal) -> String {
    match refusal {
        TournamentRefusal::ChannelTaken => say!(language, "refuse-tournament-here"),
        TournamentRefusal::TooManyInServer => {
            let limit = MAX_OPEN_TOURNAMENTS;
            say!(language, "refuse-too-many-tournaments", limit)
        }
        TournamentRefusal::Begun => say!(language, "refuse-tournament-begun"),
        TournamentRefusal::NotWeekly => say!(language, "refuse-not-weekly"),
        TournamentRefusal::Removed => say!(language, "refuse-removed"),
        TournamentRefusal::SeriesOver => say!(language, "refuse-series-over"),
        TournamentRefusal::Gone => say!(language, "refuse-tournament-gone"),
        TournamentRefusal::Over => say!(language, "refuse-tournament-over"),
        TournamentRefusal::Full => say!(language, "refuse-tournament-full", limit = MAX_ENTRANTS),
        TournamentRefusal::EntryClosed => say!(language, "refuse-entry-closed"),
        TournamentRefusal::AlreadyEntered => say!(language, "refuse-already-entered"),
        TournamentRefusal::NotEntered => say!(language, "refuse-not-entered"),
        TournamentRefusal::TooFewPlayers => say!(language, "refuse-too-few-players"),
        TournamentRefusal::RoundUnderWay => say!(language, "refuse-round-under-way"),
    }
}
