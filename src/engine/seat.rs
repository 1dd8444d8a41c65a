use std::fmt;

/// A place in the turn order. It prints as its number, 1 to 4.
///
/// ```
/// # use quoridor_bot::engine::Seat;
/// let names = ["Ana", "Ben"];
/// assert_eq!(names[Seat::Second.index()], "Ben");
/// assert_eq!(Seat::Second.to_string(), "2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seat {
    /// Moves first, from rank 1.
    First,
    /// Moves second.
    Second,
    /// Moves third, in `four`.
    Third,
    /// Moves fourth, in `four`.
    Fourth,
}

impl Seat {
    pub(crate) const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// The seat's place in the turn order, counted from 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Reads the number that a seat prints as.
    pub(crate) fn from_number(text: &str) -> Option<Self> {
        let number: usize = text.parse().ok()?;
        Self::ALL.get(number.checked_sub(1)?).copied()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
