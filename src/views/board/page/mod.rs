//! A game as its live board is told it. The page knows no rule and no words of its own.

mod choices;
mod layout;
mod state;

pub use choices::Action;
pub use layout::Layout;
pub use state::{Clocks, Delay, State};
