use crate::engine::{IllegalMove, Notation, Seat};
use crate::model::tournament::TournamentRefusal;
use crate::model::{ChallengeRefusal, Game, GameNumber, Member, OfferRefusal, Player, Topic};
use crate::store::StoreError;

pub type Result<T, E = ServiceError> = std::result::Result<T, E>;

/// Why nothing has changed.
#[derive(Debug)]
pub enum ServiceError {
    UnknownGame(GameNumber),
    GameOver,
    /// The mover's time is up, and their flag has yet to be judged.
    OutOfTime,
    NotPlaying,
    /// Their pawn has left a game of four.
    OutOfGame,
    NotTheirTurn(Seat, Player),
    /// The game has changed since the actor saw it.
    Stale,
    PawnsHaveMet,
    Illegal(Notation, IllegalMove, Box<Game>),
    /// Resigning would no longer do what the member agreed to.
    CostChanged,
    Offer(OfferRefusal),
    Challenge(ChallengeRefusal),
    ChallengeGone,
    AlreadyStarting,
    TakesNoChallenges(Member),
    TooManyChallenges,
    TooManyGames(Member),
    TooManySubscribers(Topic),
    TooManyBans,
    /// The caller may play no rated game and no tournament here.
    Banned,
    /// It is running, or has no result between members.
    NothingToVoid,
    TooManyVoters,
    TooManyGamesByVote,
    /// No one member may act for the side.
    PlayedByVote,
    ChannelBusy,
    RematchStarted,
    /// A player has had their data deleted.
    RematchImpossible,
    Tournament(TournamentRefusal),
    /// The computer would be helping in a rated game.
    RatedPosition,
    /// The exercise has moved on, or another has been opened.
    StaleExercise,
    Store(StoreError),
    Bug(anyhow::Error),
}

impl From<StoreError> for ServiceError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<OfferRefusal> for ServiceError {
    fn from(refusal: OfferRefusal) -> Self {
        Self::Offer(refusal)
    }
}

impl From<ChallengeRefusal> for ServiceError {
    fn from(refusal: ChallengeRefusal) -> Self {
        Self::Challenge(refusal)
    }
}

impl From<TournamentRefusal> for ServiceError {
    fn from(refusal: TournamentRefusal) -> Self {
        Self::Tournament(refusal)
    }
}
