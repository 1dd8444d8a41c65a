//! Swiss tournaments: who has entered, who meets whom, and who is ahead.

mod entry;
mod plan;
mod progress;
mod round;
mod season;
mod state;
mod swiss;
#[cfg(test)]
mod tests;

pub use entry::{Admission, MAX_ENTRANTS};
pub use plan::{Edit, MAX_ROUNDS, Plan, Season, Weekly};
pub use round::{EntrantNumber, Mark, PairingResult, Points, Round, Venue};
pub use season::{Edition, SeasonRank, SeriesRecord, close_seasons, season_table};
pub use state::{
    Bulletin, Ending, Entrant, Event, Rank, Stage, Tournament, TournamentRefusal, Wait,
};
