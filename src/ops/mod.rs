//! What runs beside the bot: backups, the control socket, status, health and the log.

pub mod backups;
pub mod control;
pub mod log;
pub mod recovery;
pub mod status;
pub mod upkeep;
