//! Reads records as sites publish them and as people paste and save them.
//!
//! It gives the game that was meant, or else says why it cannot tell which that is.

use super::movetext::{self, Item, WallOrder};
use super::replay::{Failure, replay};
use super::{POSITION_TAG, RESULT_TAG, RecordError, VARIANT_TAG, code, scanner, words};
use crate::engine::{History, Position, PositionError, Record, Score, Variant};

/// No more moves than this make one round of a game for two.
const ROUND: usize = 2;
const SIZE_TAG: &str = "BoardSize";

/// The variants that a text without a `Variant` tag may be of. The first is taken if it fits.
type Candidates<'a> = &'a [Variant];

impl Record {
    /// Reads a record, a bare list of moves, or a position string with any moves after it.
    ///
    /// The game is of `variant` unless a tag says otherwise. Comments, variations and stray text are
    /// passed over. Moves after a draw by repetition or length are kept, as other sites play on.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Record, Score, Seat, Variant};
    /// let text = "[Variant \"mini\"]\n1. c2 b5 {a comment} 2. c3 (2. b2) b4 3. c4 b3 4. c5";
    /// let record = Record::parse(text, Variant::Classic)?;
    /// assert_eq!(record.history().position().variant(), Variant::Mini);
    /// assert_eq!(record.score(), Score::Win(Seat::First));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(text: &str, variant: Variant) -> Result<Self, RecordError> {
        Self::parse_as(text, &[variant])
    }

    /// As [`Self::parse`], for `classic` if that fits, and otherwise for the only variant that does.
    pub(crate) fn parse_any(text: &str) -> Result<Self, RecordError> {
        let mut variants = Variant::ALL.to_vec();
        variants.sort_by_key(|&variant| variant != Variant::Classic);
        Self::parse_as(text, &variants)
    }

    fn parse_as(text: &str, variants: Candidates<'_>) -> Result<Self, RecordError> {
        let read = scanner::scan(text).and_then(|tokens| {
            let [usual, other] = [WallOrder::SquareFirst, WallOrder::OrientationFirst]
                .map(|order| movetext::read(&tokens, order));
            if usual == other {
                return read_items(&usual?, variants);
            }
            match [usual, other].map(|items| read_items(&items?, variants)) {
                [Ok(one), Ok(other)] if one != other => Err(RecordError::UnclearWalls),
                [Ok(record), _] | [_, Ok(record)] => Ok(record),
                [Err(one), Err(other)] => Err(std::cmp::max_by_key(other, one, moves_read)),
            }
        });
        read.or_else(|error| {
            let code = code::read(text).filter(|_| variants.contains(&Variant::Classic));
            let history = code.ok_or(error)??;
            let score = history
                .position()
                .winner()
                .map_or(Score::Undecided, Score::Win);
            Ok(Self::new(history, score))
        })
    }
}

fn moves_read(error: &RecordError) -> usize {
    match error {
        RecordError::Move { number, .. } => *number,
        _ => 0,
    }
}

fn is_move(item: &Item) -> bool {
    matches!(item, Item::Move(_))
}

fn read_items(items: &[Item], variants: Candidates<'_>) -> Result<Record, RecordError> {
    let moves = items
        .iter()
        .position(is_move)
        .zip(items.iter().rposition(is_move));
    let movetext = moves.map_or(&[][..], |(first, last)| &items[first..=last]);
    if movetext.iter().any(|item| matches!(item, Item::Tag(..))) {
        return Err(RecordError::SeveralGames);
    }
    let mut tags = Vec::new();
    let mut other_positions = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let Item::Tag(name, value) = item else {
            continue;
        };
        let is_start =
            name.eq_ignore_ascii_case(POSITION_TAG) && moves.is_none_or(|(first, _)| index < first);
        if is_start || starts(Some(value), Variant::ALL).is_err() {
            tags.push((name.clone(), value.clone()));
        } else if moves.is_some() {
            other_positions.push(value);
        } else {
            tags.push((POSITION_TAG.to_owned(), value.clone()));
        }
    }
    let stated_variant = take_tag(&mut tags, VARIANT_TAG)?
        .map(|name| name.parse())
        .transpose()?;
    let start = take_tag(&mut tags, POSITION_TAG)?;
    let stated_score = take_tag(&mut tags, RESULT_TAG)?;
    if movetext.is_empty() && stated_variant.is_none() && start.is_none() {
        return Err(RecordError::NoMoves);
    }
    let size = take_tag(&mut tags, SIZE_TAG)?;
    let has_size = |variant: &&Variant| {
        size.as_ref()
            .is_none_or(|size| size.split(['x', '×']).next() == Some(&variant.size().to_string()))
    };
    let variants = &match stated_variant {
        Some(variant) => vec![variant],
        None => variants.iter().filter(has_size).copied().collect(),
    };
    if variants.is_empty() {
        return Err(RecordError::UnclearVariant);
    }
    let starts = starts(start.as_deref(), variants)?;

    let parts = parts(movetext, false);
    let is_by_rounds = parts
        .iter()
        .all(|part| part.iter().filter(|word| is_move(word)).count() <= ROUND);
    if !is_by_rounds && are_several_games(&parts, &starts) {
        return Err(RecordError::SeveralGames);
    }
    let (history, score) = match first_fit(items, &starts) {
        Err(_) if are_several_games(&parts, &starts) || are_all_games(movetext, &starts) => {
            return Err(RecordError::SeveralGames);
        }
        Err(_) if !other_positions.is_empty() => return Err(RecordError::UnclearPosition),
        read => read?,
    };
    let position = history.position();
    let is_an_end = |text: &String| {
        Position::parse(position.variant(), text)
            .is_ok_and(|parsed| [history.start(), position].contains(&&parsed))
    };
    if !other_positions.into_iter().all(is_an_end) {
        return Err(RecordError::UnclearPosition);
    }
    let stated_score = stated_score.and_then(|text| words::score(&text, position.variant()));
    let score = position.winner().map(Score::Win).or(score).or(stated_score);
    Ok(Record {
        tags,
        score: score.unwrap_or(Score::Undecided),
        history,
    })
}

/// Two different values belong to two games.
fn take_tag(tags: &mut Vec<(String, String)>, wanted: &str) -> Result<Option<String>, RecordError> {
    let found = tags.extract_if(.., |(name, _)| name.eq_ignore_ascii_case(wanted));
    let mut values: Vec<_> = found.map(|(_, value)| value).collect();
    values.dedup();
    match values.len() {
        0 | 1 => Ok(values.pop()),
        _ => Err(RecordError::SeveralGames),
    }
}

/// The positions that the game may have begun in, the likeliest first.
fn starts(stated: Option<&str>, variants: Candidates<'_>) -> Result<Vec<Position>, RecordError> {
    let Some(text) = stated else {
        return Ok(variants.iter().copied().map(Position::new).collect());
    };
    // A small board's position fits a larger one too, but not with that one's number of walls.
    let has_all_walls = |position: &&Position| {
        let variant = position.variant();
        let seats = position.variant().seats();
        let in_hand: usize = seats
            .iter()
            .map(|&seat| usize::from(position.walls_left(seat)))
            .sum();
        in_hand + position.walls().count() == seats.len() * usize::from(variant.walls_each())
    };
    let read: Vec<_> = variants
        .iter()
        .map(|&variant| Position::parse(variant, text))
        .collect();
    // One with a fault on the usual board is not thereby of another, unless it has more pawns.
    let likeliest =
        (read.iter()).find(|reading| !matches!(reading, Err(PositionError::Players(_))));
    match (
        read.iter().flatten().find(has_all_walls),
        likeliest.or(read.first()),
    ) {
        (Some(&position), _) | (None, Some(&Ok(position))) => Ok(vec![position]),
        (None, Some(Err(error))) => Err(error.clone().into()),
        (None, None) => Err(RecordError::NoMoves),
    }
}

/// The stretches of moves between the places where another game could start.
fn parts(movetext: &[Item], by_line: bool) -> Vec<&[Item]> {
    let parts = movetext.chunk_by(|_, next| match next {
        Item::Break | Item::Result(_) => false,
        Item::Number(number) => number.value != 1 || number.is_resumed,
        Item::LineEnd => !by_line,
        _ => true,
    });
    parts.filter(|part| part.iter().any(is_move)).collect()
}

fn is_a_game(part: &[Item], starts: &[Position]) -> bool {
    let part = &part[usize::from(matches!(part.first(), Some(Item::Result(_))))..];
    let is_played =
        |item: &Item| matches!(item, Item::Move(word) if words::withdrawal(word).is_none());
    part.iter().any(is_played) && starts.iter().any(|&start| replay(start, part).is_ok())
}

fn are_several_games(parts: &[&[Item]], starts: &[Position]) -> bool {
    parts.len() > 1
        && parts
            .iter()
            .filter(|part| is_a_game(part, starts))
            .nth(1)
            .is_some()
}

/// Whether each line is a game of its own.
fn are_all_games(movetext: &[Item], starts: &[Position]) -> bool {
    let lines = parts(movetext, true);
    lines.len() > 1 && lines.iter().all(|line| is_a_game(line, starts))
}

/// From the first start if the moves fit it, and otherwise from the only one that they do.
fn first_fit(items: &[Item], starts: &[Position]) -> Result<(History, Option<Score>), RecordError> {
    let mut readings = starts.iter().map(|&start| replay(start, items));
    let mut failure: Failure = match readings.next().ok_or(RecordError::NoMoves)? {
        Ok(game) => return Ok(game),
        Err(failure) => failure,
    };
    let mut fits = Vec::new();
    for reading in readings {
        match reading {
            Ok(game) => fits.push(game),
            // A whole round further, so it is likely of that variant, and has a slip.
            Err(other) if other.plies >= failure.plies + ROUND => failure = other,
            Err(_) => {}
        }
    }
    match (fits.pop(), fits.is_empty()) {
        (Some(game), true) => Ok(game),
        (Some(_), false) => Err(RecordError::UnclearVariant),
        (None, _) => Err(failure.error),
    }
}
