//! Swiss tournaments: who has entered, who meets whom, and who is ahead.

mod entry;
mod progress;
mod round;
mod state;
mod swiss;
#[cfg(test)]
mod tests;

pub use entry::{Admission, MAX_ENTRANTS};
pub use round::{EntrantNumber, Mark, PairingResult, Points, Round, Venue};
pub use state::{
    Ending, Entrant, Event, MAX_ROUNDS, Plan, Rank, Stage, Tournament, TournamentRefusal, Wait,
    Weekly,
};
