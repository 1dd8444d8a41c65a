//! Plays a record's moves from a position, and checks them against its numbers.

use super::error::quoted;
use super::movetext::Item;
use super::scanner::MoveNumber;
use super::{MoveFault, RecordError, words};
use crate::engine::{Action, History, IllegalMove, Move, Notation, Position, Score, Seat, Square};

pub(super) struct Failure {
    /// How many moves were read before it.
    pub plies: usize,
    pub error: RecordError,
}

/// Some records number the rounds and some number every move. Each is allowed until it fails.
struct Numbering {
    /// What the first move's number is, or would be.
    first: usize,
    fits_rounds: bool,
    fits_plies: bool,
    previous: Option<usize>,
}

struct Replay {
    history: History,
    plies: usize,
    /// Of the latest move.
    round: usize,
    is_round_new: bool,
    last_mover: Option<Seat>,
}

/// Gives the game, and the result that closes it.
pub(super) fn replay(start: Position, items: &[Item]) -> Result<(History, Option<Score>), Failure> {
    let mut game = Replay {
        history: History::starting_at(start),
        plies: 0,
        round: 0,
        is_round_new: false,
        last_mover: None,
    };
    match game.play(items) {
        Ok(score) => Ok((game.history, score)),
        Err(error) => Err(Failure {
            plies: game.plies,
            error,
        }),
    }
}

impl Replay {
    fn play(&mut self, items: &[Item]) -> Result<Option<Score>, RecordError> {
        let mut numbering = Numbering::of(items, &self.history);
        let mut number = None;
        let mut score = None;
        for item in items {
            let word = match item {
                Item::Number(next) => {
                    number = Some(*next);
                    continue;
                }
                // One in a title closes nothing.
                Item::Result(_)
                    if self.plies == 0
                        && items.iter().any(|item| matches!(item, Item::Move(_))) =>
                {
                    continue;
                }
                Item::Result(word) => match words::score(word, self.history.position().variant()) {
                    Some(stated) => {
                        score = Some(stated);
                        continue;
                    }
                    None => word,
                },
                Item::Move(word) => word,
                _ => continue,
            };
            if score.is_some() {
                return Err(self.error(word, IllegalMove::GameOver.into()));
            }
            // `e1-e2` is one move, and `e2-e8` is two.
            let is_one = word
                .parse::<Notation>()
                .is_ok_and(|notation| notation.to_move(self.history.position()).is_ok());
            let parts = words::run_together(word).filter(|_| !is_one);
            for part in parts.unwrap_or(vec![word]) {
                if self.push(part)?
                    && let Some((numbering, number)) = numbering.as_mut().zip(number.take())
                {
                    numbering.check(number, self)?;
                }
            }
        }
        Ok(score)
    }

    /// Says whether it was a move, and not a withdrawal.
    fn push(&mut self, word: &str) -> Result<bool, RecordError> {
        let known = self.history.actions().len();
        if let Err(fault) = self.history.push_text(word) {
            return Err(if self.is_upside_down(word) {
                RecordError::OtherNotation
            } else {
                self.error(word, fault)
            });
        }
        let mut has_moved = false;
        for (before, action) in self
            .history
            .actions()
            .rev()
            .take(self.history.actions().len() - known)
            .rev()
        {
            if let Action::Move(_) = action {
                self.is_round_new = self.last_mover.is_none_or(|last| before.turn() <= last);
                self.round += usize::from(self.is_round_new);
                self.plies += 1;
                self.last_mover = Some(before.turn());
                has_moved = true;
            }
        }
        Ok(has_moved)
    }

    /// Whether the game's first step would be legal with the ranks counted from the other end.
    fn is_upside_down(&self, word: &str) -> bool {
        let position = self.history.position();
        let Some(Move::Pawn(to)) = word.parse::<Notation>().ok().and_then(Notation::literal) else {
            return false;
        };
        let rank = position.variant().size().checked_sub(to.rank() + 1);
        let mirrored = rank.and_then(|rank| Square::new(to.file(), rank));
        !self.history.has_set_start()
            && self
                .history
                .moves()
                .all(|(_, played)| matches!(played, Move::Wall(_)))
            && mirrored.is_some_and(|square| position.check(Move::Pawn(square)).is_ok())
    }

    fn error(&self, word: &str, fault: MoveFault) -> RecordError {
        RecordError::Move {
            number: self.history.plies() + 1,
            round: self.history.round(),
            text: quoted(word),
            fault,
        }
    }
}

impl Numbering {
    /// Gives nothing if the numbers say nothing, as in a Markdown list, where all may be 1.
    fn of(items: &[Item], history: &History) -> Option<Self> {
        let mut numbers = items.iter().filter_map(|item| match item {
            Item::Number(number) => Some(number.value),
            _ => None,
        });
        let first = numbers.clone().next()?;
        numbers.any(|number| number != 1).then_some(Self {
            first: if first == 0 || history.has_set_start() {
                first
            } else {
                1
            },
            fits_rounds: true,
            fits_plies: true,
            previous: None,
        })
    }

    /// `number` stood before the latest move.
    fn check(&mut self, number: MoveNumber, game: &Replay) -> Result<(), RecordError> {
        let is_count = |count: usize| number.value.checked_sub(self.first) == Some(count - 1);
        let is_repeated = self.previous.replace(number.value) == Some(number.value);
        self.fits_rounds &=
            is_count(game.round) && (game.is_round_new || number.is_resumed || is_repeated);
        self.fits_plies &= is_count(game.plies);
        if self.fits_rounds || self.fits_plies {
            Ok(())
        } else {
            Err(RecordError::MoveNumber(number.value))
        }
    }
}

impl History {
    /// Adds the action that one word of a record names, and any passes that it leaves out.
    pub(crate) fn push_text(&mut self, word: &str) -> Result<(), MoveFault> {
        if let Some(seat) = words::withdrawal(word) {
            return Ok(self.push(Action::Withdrawal(seat))?);
        }
        let notation: Notation = word.parse()?;
        if notation.literal() != Some(Move::Pass) {
            for _ in self.position().variant().seats() {
                if self.position().must_pass() {
                    self.push(Action::Move(Move::Pass))?;
                }
            }
        }
        let legal = notation.to_move(self.position())?;
        Ok(self.push(Action::Move(legal))?)
    }
}
