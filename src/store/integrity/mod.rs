//! The ways in which a store can turn out to have lost something.

pub mod audit;
pub mod sandbox;
pub mod tally;
pub mod verify;

#[derive(Clone, Debug, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Damage {
    #[error("its folder is gone")]
    NoFolder,
    #[error("its file `db` is missing or empty")]
    NoFile,
    #[error("none of its rows are left")]
    NoRows,
    #[error("it holds only {found} of the {saved} commits that were saved")]
    LostCommits { found: u64, saved: u64 },
    #[error("it holds {found} rows where {saved} were saved")]
    LostRows { found: u64, saved: u64 },
    #[error("some of its rows are not as they were saved")]
    ChangedRows,
    #[error("some of its data is missing or cannot be read")]
    Unreadable,
}
