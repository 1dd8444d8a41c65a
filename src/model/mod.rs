//! What the bot knows, and the rules that change it: games, challenges, tournaments, ratings and exercises.
//!
//! Nothing here does I/O, and time is always an argument.

mod challenge;
mod club;
mod computer;
mod exercise;
mod game;
mod ids;
mod member;
mod post;
mod rating;
pub mod stored;
mod study;
mod terms;
#[cfg(test)]
pub mod tests;
mod time;
pub mod tournament;
mod usage;
mod zone;

pub use challenge::{Background, Challenge, ChallengeId, ChallengeRefusal, Home, Order};
pub use club::{Ban, Club, Language, PUZZLE_HOUR, SettingChange, Settings, Theme};
pub use computer::{Level, Matching, MatchingResult, MatchingStep, Matchings, Strength};
pub use exercise::lesson::{Lesson, LessonId, Stage};
pub use exercise::mistakes::{Mistake, Mistakes, SeenGame};
pub use exercise::progress::{Analysing, Attempt, Progress};
pub use exercise::reason::Reason;
pub use exercise::{Exercise, ExerciseStep, Judge, PuzzleId, PuzzleRating, Task};
pub use game::clock::{Pause, TimeControl};
pub use game::evidence::{Evidence, Obstacle, Outage};
pub use game::legs::Leg;
pub use game::offer::{Offer, OfferKind, OfferRefusal, OfferSerial};
pub use game::origin::{Audience, Origin, Signpost};
pub use game::outcome::{AbortReason, DrawReason, Exit, Finish, Outcome, ResignationCost, Victory};
pub use game::poll::{Ballot, Candidate, MAX_VOTERS, VOTERS_NAMED};
pub use game::rivalry::{HeadToHead, Rivalry};
pub use game::seats::PlayRefusal;
pub use game::{Game, Notice, Version};
pub use ids::{
    ChannelId, ClubId, GameId, GameNumber, ImportId, MemberId, MessageId, RequestId, Revision,
    RoundNumber, ServerId, Source, Spot, TournamentId, TournamentRound, TournamentSerial,
};
pub use member::erasure::{Erasure, ErasureStep};
pub use member::link::{LINK_GRACE, Link, LinkDigest};
pub use member::subscription::{MAX_TOLD_OF_A_CHALLENGE, Subscription, Topic};
pub use member::{Confirmation, Member, Person, Player, VoteTime};
pub use post::board::{Board, BoardReport, Ping, Redraw, TurnAlert};
pub use post::puzzle::{PuzzlePost, Solver};
pub use post::{Post, Retry, Route};
pub use rating::leaderboard::{Listed, Ranked, Section};
pub use rating::standing::{RatedGames, Standing, settle};
pub use rating::{Rating, RatingChange, ShownRating};
pub use study::fingerprint::Fingerprint;
pub use study::openings::OpeningName;
pub use study::{Import, Opening};
pub use terms::{Games, Handicap, Setup, Terms, WallGap};
pub use time::{Day, LastServed, Moment, Timestamp, Uptime};
pub use usage::{DAYS_OF_USAGE, GameHeading, Usage};
pub use zone::Zone;
