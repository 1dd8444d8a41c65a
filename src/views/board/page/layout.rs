//! A live board's squares, colours and words.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use crate::engine::{Bitboard, Orientation, Seat, Wall};
use crate::model::Language;
use crate::views::board::BoardView;
use crate::words::say;

/// What stays the same for the whole of a game.
#[derive(Serialize)]
pub struct Layout {
    language: Language,
    words: BTreeMap<&'static str, String>,
    colours: Vec<(String, String)>,
    /// Names by rows from the top, as the reader sees the board.
    squares: Vec<String>,
    horizontal: Vec<String>,
    vertical: Vec<String>,
    /// By seat: the way to its goal, as steps to the right and up.
    headings: Vec<(i8, i8)>,
    /// The one whose home is at the bottom.
    viewpoint: usize,
}

impl BoardView<'_> {
    /// `reader` is the seat of whoever has the page, if they have one.
    pub fn page_layout(&self, reader: Option<Seat>) -> Layout {
        let variant = self.game.variant();
        let viewpoint = reader.unwrap_or(self.game.viewpoint());
        let perspective = variant.perspective(viewpoint);
        let in_order = |squares: Bitboard| {
            squares
                .into_iter()
                .sorted_by_key(|&square| perspective.reading_order(square))
        };
        let slots = |shown| {
            let slots = in_order(variant.geometry().slots);
            slots
                .map(|slot| Wall::new(slot, perspective.orient(shown)).to_string())
                .collect()
        };
        let squares = in_order(variant.geometry().squares);
        let seats = variant.seats().iter();
        Layout {
            language: self.appearance.language,
            words: page_words(self.appearance.language),
            colours: self.appearance.theme.css_colours(),
            squares: squares.map(|square| square.to_string()).collect(),
            horizontal: slots(Orientation::Horizontal),
            vertical: slots(Orientation::Vertical),
            headings: seats
                .map(|&seat| perspective.turn(variant.heading(seat).offset()))
                .collect(),
            viewpoint: viewpoint.index(),
        }
    }
}

fn page_words(language: Language) -> BTreeMap<&'static str, String> {
    BTreeMap::from([
        ("board", say!(language, "button-live-board")),
        ("horizontal", say!(language, "button-wall-horizontal-words")),
        ("vertical", say!(language, "button-wall-vertical-words")),
        ("more", say!(language, "button-more")),
        ("place", say!(language, "button-place")),
        ("cancel", say!(language, "button-cancel")),
        ("close", say!(language, "button-close")),
        ("moves", say!(language, "page-moves")),
        ("walls", say!(language, "page-walls")),
        ("aim", say!(language, "page-aim")),
        ("drag", say!(language, "page-drag")),
        ("wait", say!(language, "picker-waiting")),
        ("spent", say!(language, "illegal-no-walls")),
        ("legal", say!(language, "page-legal")),
        ("illegal", say!(language, "page-illegal")),
        ("premove", say!(language, "page-premove")),
        ("type", say!(language, "page-type")),
        ("play", say!(language, "page-play")),
        ("keys", say!(language, "page-keys")),
        ("offline", say!(language, "page-offline")),
    ])
}
