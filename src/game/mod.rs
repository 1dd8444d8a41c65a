//! A match between people: seats, clocks, offers, outcomes and ratings.
//!
//! Nothing here does I/O, and time is always an argument.

mod agreement;
mod board;
mod challenge;
mod clock;
mod club;
mod erasure;
mod evidence;
mod fingerprint;
mod head_to_head;
mod ids;
mod import;
mod language;
mod leaderboard;
mod level;
mod matching;
mod matching_game;
mod offer;
mod outcome;
mod pairing;
mod person;
mod play;
mod player;
mod post;
mod puzzle_post;
mod puzzles;
mod rating;
mod rematch;
mod seating;
mod standing;
pub mod stored;
#[cfg(test)]
pub mod tests;
mod time;
mod timing;
pub mod tournament;
mod walk;
mod zone;

pub use board::{Board, Ping, Redraw, TurnAlert};
pub use challenge::{Challenge, ChallengeId, ChallengeRefusal, Order, Setup, Terms};
pub use clock::{Pause, TimeControl};
pub use club::{Club, Settings, Theme};
pub use erasure::{Erasure, ErasureStep};
pub use evidence::{Evidence, Obstacle, Outage};
pub use fingerprint::Fingerprint;
pub use head_to_head::HeadToHead;
pub use ids::{
    ChannelId, ClubId, GameId, GameNumber, MemberId, MessageId, RequestId, Revision, RoundNumber,
    ServerId, TournamentId, TournamentRound, TournamentSerial,
};
pub use import::{Import, ImportId, Opening, Source, Spot};
pub use language::Language;
pub use leaderboard::{Leaderboard, Ranked};
pub use level::{Level, Strength};
pub use matching::{Matching, MatchingResult, MatchingStep};
pub use offer::{Offer, OfferKind, OfferRefusal, OfferSerial};
pub use outcome::{AbortReason, DrawReason, Exit, Finish, Outcome, ResignationCost, Victory};
pub use person::{Confirmation, Person};
pub use play::{Audience, Game, Notice, Origin, PlayRefusal, Version};
pub use player::{Member, Player};
pub use post::{Post, Retry};
pub use puzzle_post::{PuzzlePost, Solver};
pub use puzzles::{Attempt, PuzzleId, PuzzleRating, PuzzleRecord, PuzzleStep};
pub use rating::{Rating, RatingChange};
pub use seating::FirstMove;
pub use standing::{RatedGames, Standing, settle};
pub use time::{Day, LastServed, Moment, Timestamp, Uptime};
pub use zone::Zone;
