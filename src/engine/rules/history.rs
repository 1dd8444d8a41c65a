use std::fmt;

use crate::engine::{IllegalMove, Key, Move, Position, Seat, Variant};

const REPETITIONS_TO_DRAW: usize = 3;
const PLIES_TO_DRAW: usize = 1000;

/// One entry of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The seat to move made this move.
    Move(Move),
    /// In `four`, this seat resigned or ran out of time. It prints as `out2`.
    Withdrawal(Seat),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Withdrawal(seat) => write!(f, "out{seat}"),
        }
    }
}

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This seat's pawn reached its goal.
    Goal(Seat),
    /// This seat's pawn is the last on the board.
    LastPawn(Seat),
    /// A position occurred for the third time: a draw.
    Repetition,
    /// The game reached its 1,000th ply: a draw.
    MoveLimit,
}

/// A game from its start: every action, and the position after each.
///
/// ```
/// # use quoridor_bot::engine::{Action, History, Notation, Seat, Variant};
/// let mut history = History::new(Variant::Classic);
/// for text in ["e2", "e8", "d7h"] {
///     let played = text.parse::<Notation>()?.to_move(history.position())?;
///     history.play(Action::Move(played))?;
/// }
/// assert_eq!(history.position().to_string(), "d7 / / e2 e8 / 9 10 / 2");
///
/// let (before, last) = history.actions().last().unwrap();
/// assert_eq!(before.turn(), Seat::First);
/// assert_eq!(last.to_string(), "d7h");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Each action, with the position that it was taken in.
    past: Vec<(Position, Action)>,
    position: Position,
}

impl History {
    /// A game in which nobody has moved.
    pub fn new(variant: Variant) -> Self {
        Self::starting_at(Position::new(variant))
    }

    pub(crate) fn starting_at(position: Position) -> Self {
        Self {
            past: Vec::new(),
            position,
        }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Each action in order, with the position that it was taken in.
    pub fn actions(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&Position, Action)> + ExactSizeIterator + Clone {
        self.past.iter().map(|(before, action)| (before, *action))
    }

    /// How the game has ended, if it has.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Action, Ending, History, Notation, Variant};
    /// // Both pawns step out and back twice, so the start occurs for a third time.
    /// let mut history = History::new(Variant::Classic);
    /// for text in ["e2", "e8", "e1", "e9"].repeat(2) {
    ///     assert_eq!(history.ending(), None);
    ///     let played = text.parse::<Notation>()?.to_move(history.position())?;
    ///     history.play(Action::Move(played))?;
    /// }
    /// assert_eq!(history.ending(), Some(Ending::Repetition));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ending(&self) -> Option<Ending> {
        if let Some(seat) = self.position.winner() {
            let alone = self.position.pawns().count() == 1;
            return Some(if alone {
                Ending::LastPawn(seat)
            } else {
                Ending::Goal(seat)
            });
        }
        let repeats = self.past.iter().filter(|(seen, _)| *seen == self.position);
        if repeats.count() + 1 >= REPETITIONS_TO_DRAW {
            Some(Ending::Repetition)
        } else {
            (self.plies() >= PLIES_TO_DRAW).then_some(Ending::MoveLimit)
        }
    }

    /// Takes an action in a game that has not ended, then passes for each player who is stuck.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Action, Ending, History, IllegalMove, Seat, Variant};
    /// let mut history = History::new(Variant::Four);
    /// for seat in [Seat::Third, Seat::First, Seat::Fourth] {
    ///     history.play(Action::Withdrawal(seat))?;
    /// }
    /// assert_eq!(history.ending(), Some(Ending::LastPawn(Seat::Second)));
    /// let too_late = history.play(Action::Withdrawal(Seat::Second));
    /// assert_eq!(too_late, Err(IllegalMove::GameOver));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.push(action)?;
        while self.position.must_pass() && self.ending().is_none() {
            self.push(Action::Move(Move::Pass))?;
        }
        Ok(())
    }

    /// Adds exactly one action, even past a draw, as imported games need.
    pub(crate) fn push(&mut self, action: Action) -> Result<(), IllegalMove> {
        let next = match action {
            Action::Move(candidate) => self.position.play(candidate)?,
            Action::Withdrawal(seat) => self.position.withdraw(seat)?,
        };
        self.past.push((self.position, action));
        self.position = next;
        Ok(())
    }

    /// The position that it began in: its variant's start, unless a record set another.
    pub fn start(&self) -> &Position {
        self.past.first().map_or(&self.position, |(start, _)| start)
    }

    /// Whether it began anywhere but at its variant's start.
    pub(crate) fn has_set_start(&self) -> bool {
        *self.start() != Position::new(self.position.variant())
    }

    /// Whether it goes on after our rules would have drawn it, as an imported game may.
    pub(crate) fn has_played_past_a_draw(&self) -> bool {
        let mut keys: Vec<_> = self.past.iter().map(|(seen, _)| seen.key()).collect();
        keys.sort_unstable();
        let is_drawn = |same: &[Key]| same.len() >= REPETITIONS_TO_DRAW;
        self.plies() > PLIES_TO_DRAW || keys.chunk_by(Key::eq).any(is_drawn)
    }

    /// Undoes all but the first `actions`.
    pub(crate) fn truncate(&mut self, actions: usize) {
        if let Some(&(position, _)) = self.past.get(actions) {
            self.position = position;
            self.past.truncate(actions);
        }
    }

    /// The moves made, passes included, with the seat that made each.
    pub(crate) fn moves(&self) -> impl DoubleEndedIterator<Item = (Seat, Move)> {
        self.actions().filter_map(|(before, action)| match action {
            Action::Move(played) => Some((before.turn(), played)),
            Action::Withdrawal(_) => None,
        })
    }

    pub(crate) fn plies(&self) -> usize {
        self.moves().count()
    }

    /// The number of the round that the next move belongs to.
    pub(crate) fn round(&self) -> usize {
        let movers = self.moves().map(|(seat, _)| seat);
        let followers = self.moves().map(|(seat, _)| seat).skip(1);
        let wraps = movers.zip(followers.chain([self.position.turn()]));
        1 + wraps.filter(|(mover, next)| next <= mover).count()
    }
}
