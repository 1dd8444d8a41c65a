//! What the service's long jobs, tournaments and erasures, need of the chat.

use super::Result;
use crate::model::tournament::{Bulletin, Event, Tournament};
use crate::model::{Challenge, ChannelId, ClubId, Game, TournamentId};

/// It does as it is asked, and reports. What follows is for the service to decide.
pub trait Host {
    fn is_in(&self, club: ClubId) -> bool;

    /// Whether everyone in a club can see a channel now.
    fn is_public(&self, club: ClubId, channel: ChannelId) -> bool;

    async fn check_thread(&self, thread: ChannelId) -> ThreadState;

    /// `number` goes in its name.
    async fn open_thread(
        &self,
        tournament: &Tournament,
        number: usize,
    ) -> Result<Option<ChannelId>>;

    /// A thread is named after its first game, which this is.
    async fn rename_thread(&self, game: &Game) -> Result<Renaming>;

    async fn show_tournament(&self, id: TournamentId);

    async fn remind_entrants(&self, tournament: &Tournament) -> Result<()>;

    /// After a crash it may be asked for the same again, which must then show once.
    async fn post_bulletin(&self, event: &Event, bulletin: Bulletin) -> Result<()>;

    /// A member has been taken out of it, and it may have closed for that.
    async fn show_withdrawal(&self, challenge: Challenge, is_closed: bool) -> Result<()>;
}

pub enum ThreadState {
    Usable,
    /// Deleted, or locked.
    Gone,
    Barred,
    Unknown,
}

pub enum Renaming {
    Done,
    Refused,
    WorthRetrying,
}
