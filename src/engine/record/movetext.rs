//! Tells a record's moves from the words around them.
//!
//! A word is dropped only where it cannot have been meant as a move. Where it may have been, it is
//! kept, and then refused as one.

use super::RecordError;
use super::error::quoted;
use super::scanner::{MoveNumber, Token};
use super::words::{
    is_hedge, is_move, is_result, is_wall_word, may_follow_a_game, orientation, resembles_a_move,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Tag(String, String),
    Number(MoveNumber),
    Move(String),
    Result(String),
    Prose(String),
    /// Another game may start here.
    Break,
    LineEnd,
}

/// Where a wall that is written in two words has its orientation.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum WallOrder {
    SquareFirst,
    OrientationFirst,
}

/// The items hold no prose.
pub(super) fn read(tokens: &[Token], order: WallOrder) -> Result<Vec<Item>, RecordError> {
    let lines = tokens.split(|token| *token == Token::LineEnd);
    let lines: Vec<_> = lines
        .map(|line| classify(&join_walls(line, order)))
        .collect();
    Ok(without_prose(&without_mentions(lines)?))
}

fn join_walls(line: &[Token], order: WallOrder) -> Vec<Token> {
    let mut joined = Vec::new();
    for token in line {
        if let (Some(Token::Word(before)), Token::Word(word)) = (joined.last_mut(), token) {
            let (square, way) = match order {
                WallOrder::SquareFirst => (&*before, word),
                WallOrder::OrientationFirst => (word, &*before),
            };
            let wall = format!("{before} {word}");
            if (orientation(way).is_some() && is_move(square) || is_wall_word(before))
                && is_move(&wall)
            {
                *before = wall;
                continue;
            }
        }
        joined.push(token.clone());
    }
    joined
}

fn classify(line: &[Token]) -> Vec<Item> {
    let mut items = Vec::new();
    for token in line {
        match token.clone() {
            Token::Tag(name, value) => items.push(Item::Tag(name, value)),
            Token::Number(number) => items.push(Item::Number(number)),
            Token::Word(word) if is_result(&word) => items.push(Item::Result(word)),
            Token::Word(word)
                if is_move(&word) || orientation(&word).is_some() && has_move_last(&items) =>
            {
                items.push(Item::Move(word))
            }
            Token::Word(word) => items.push(Item::Prose(word)),
            Token::Colon => drop_label(&mut items),
            Token::ListEnd => items.push(Item::Break),
            Token::Comma | Token::LineEnd => {}
        }
    }
    items
}

fn has_move_last(items: &[Item]) -> bool {
    matches!(items.last(), Some(Item::Move(_) | Item::Number(_)))
}

/// Such as `Otter:` or `game_17 =`.
fn drop_label(items: &mut Vec<Item>) {
    let is_label = |item: &Item| matches!(item, Item::Prose(word) if !resembles_a_move(word));
    let is_remark = items
        .iter()
        .any(|item| matches!(item, Item::Prose(word) if is_hedge(word)));
    if items.last().is_some_and(is_label) && !is_remark {
        while items
            .pop_if(|item| matches!(item, Item::Prose(_)))
            .is_some()
        {}
        items.push(Item::Break);
    }
}

/// Drops the lines that only talk about moves, and refuses those that may.
fn without_mentions(lines: Vec<Vec<Item>>) -> Result<Vec<Item>, RecordError> {
    let first_move = |line: &[Item]| {
        line.iter().find_map(|item| match item {
            Item::Move(word) => Some(word.clone()),
            _ => None,
        })
    };
    let opens_game = |item: &Item| {
        matches!(
            item,
            Item::Tag(..) | Item::Number(MoveNumber { value: 1, .. })
        )
    };
    let opening_line = lines.iter().position(|line| line.iter().any(opens_game));
    let mut kept = Vec::new();
    let mut has_begun = false;
    let mut is_over = false;
    for (index, line) in lines.into_iter().enumerate() {
        let count = |is_it: fn(&Item) -> bool| line.iter().filter(|item| is_it(item)).count();
        let moves = count(|item| matches!(item, Item::Move(_)));
        let prose = count(|item| matches!(item, Item::Prose(_)));
        let is_numbered = count(|item| matches!(item, Item::Number(_))) > 0;
        let is_hedged =
            has_begun && count(|item| matches!(item, Item::Prose(word) if is_hedge(word))) > 0;
        let is_mixed = count(|item| matches!(item, Item::Prose(word) if !resembles_a_move(word)))
            > 0
            && (!is_numbered || is_hedged || (moves == 1 || has_begun) && prose > 1);
        let ends_game = matches!(line.first(), Some(Item::Move(_) | Item::Number(_)))
            && (moves > 1 || is_numbered)
            && !is_hedged
            && line
                .iter()
                .any(|item| matches!(item, Item::Prose(word) if may_follow_a_game(word)));
        let mention = first_move(&line).filter(|_| is_mixed && !ends_game);
        match &mention {
            Some(_) if is_over || !has_begun && opening_line > Some(index) => continue,
            Some(word) if has_begun || moves == 1 => {
                return Err(RecordError::MoveInProse(quoted(word)));
            }
            _ => {}
        }
        has_begun |= moves > 0;
        is_over |= has_begun && count(|item| matches!(item, Item::Result(_))) > 0;
        kept.extend(line);
        kept.extend(mention.map(|_| Item::Break));
        kept.push(Item::LineEnd);
    }
    Ok(kept)
}

fn without_prose(items: &[Item]) -> Vec<Item> {
    let is_gap = |item: &Item| matches!(item, Item::Prose(_) | Item::LineEnd | Item::Break);
    let runs: Vec<_> = items.chunk_by(|a, b| is_gap(a) == is_gap(b)).collect();
    let mut kept = Vec::new();
    let mut is_amid_moves = false;
    for (index, &run) in runs.iter().enumerate() {
        let words: Vec<_> = run
            .iter()
            .filter_map(|item| match item {
                Item::Prose(word) => Some(word),
                _ => None,
            })
            .collect();
        let Some(&first) = words.first() else {
            is_amid_moves = run
                .iter()
                .rfind(|item| !is_gap(item))
                .map_or(is_amid_moves, |item| {
                    matches!(item, Item::Move(_) | Item::Number(_))
                });
            kept.extend_from_slice(run);
            continue;
        };
        let next = runs.get(index + 1).and_then(|item| item.first());
        let is_inline = matches!(run.last(), Some(Item::Prose(_)));
        let follows_on = matches!(run.first(), Some(Item::Prose(_)));
        let is_harmless = match next {
            _ if words.iter().any(|word| resembles_a_move(word)) && words.len() == 1 => {
                may_follow_a_game(first)
            }
            _ if follows_on && first.contains(char::is_numeric) && resembles_a_move(first) => false,
            // The number shows whether a move is missing.
            Some(Item::Number(_)) => true,
            Some(Item::Move(_)) => !is_inline && words.len() > 1,
            _ => words.len() > 1 || may_follow_a_game(first),
        };
        if words.iter().all(|word| resembles_a_move(word)) && is_amid_moves && words.len() > 1 {
            kept.extend(words.into_iter().cloned().map(Item::Move));
        } else if is_amid_moves && !is_harmless {
            kept.push(Item::Move(first.clone()));
        } else {
            kept.push(Item::Break);
        }
    }
    kept
}
