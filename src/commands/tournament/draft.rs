//! Requests that wait for their organiser to say which start they meant.

use quick_cache::sync::Cache;

use crate::model::tournament::Edit;
use crate::model::{RequestId, RoundNumber, Terms, TournamentId};
use crate::words::when::When;

const MAX_DRAFTS: usize = 256;

/// What was asked for, but for its start.
#[derive(Clone)]
pub enum Draft {
    New(NewTournament),
    Edit(TournamentId, Edit),
}

#[derive(Clone)]
pub struct NewTournament {
    pub name: Option<String>,
    pub terms: Terms,
    pub rounds: Option<RoundNumber>,
    pub is_weekly: bool,
    pub typed: Option<String>,
}

/// Each with its choices. One does not fit a button's id, and is not worth storing.
pub struct Drafts(pub Cache<RequestId, (Draft, Vec<When>)>);

impl Default for Drafts {
    fn default() -> Self {
        Self(Cache::new(MAX_DRAFTS))
    }
}
