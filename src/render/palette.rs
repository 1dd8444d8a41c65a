//! A theme's 255 colours, and the nearest of them to any blend.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};

use strum::VariantArray;

use super::mask::Coverage;
use super::theme::{Colour, Paint, Tone};
use crate::engine::Seat;
use crate::model::Theme;

/// The one index that is no colour.
const NO_COLOUR: u8 = u8::MAX;

const PLAIN_PAINTS: [Paint; 15] = [
    Paint::Background,
    Paint::Panel,
    Paint::Faint,
    Paint::Text,
    Paint::Muted,
    Paint::Tile,
    Paint::Dim,
    Paint::Wall,
    Paint::WallSide,
    Paint::Black,
    Paint::White,
    Paint::Good,
    Paint::Bad,
    Paint::Gold,
    Paint::Mark,
];

const TONES: [Tone; 6] = [
    Tone::Main,
    Tone::Light,
    Tone::Dark,
    Tone::GoalTile,
    Tone::TrailTile,
    Tone::ChartFill,
];

/// Every paint exactly, then the blends that smooth the edges between them.
pub(super) struct Palette {
    paints: Vec<Paint>,
    colours: Vec<Colour>,
    /// The result for each paint, coverage and colour beneath. Few are ever needed, so each is
    /// `NO_COLOUR` until it is first worked out.
    blends: Vec<AtomicU8>,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        static PALETTES: [OnceLock<Palette>; Theme::VARIANTS.len()] =
            [const { OnceLock::new() }; Theme::VARIANTS.len()];
        PALETTES[theme as usize].get_or_init(|| Self::new(theme))
    }

    fn new(theme: Theme) -> Self {
        let seats = Seat::ALL.map(|seat| TONES.map(|tone| Paint::Seat(seat, tone)));
        let paints = [&PLAIN_PAINTS, seats.as_flattened()].concat();
        let mut colours: Vec<Colour> = paints.iter().map(|&paint| theme.colour(paint)).collect();
        add_most_distinct(&mut colours, &edge_colours(theme));
        let blends = (0..paints.len() * Coverage::LEVELS * 256)
            .map(|_| AtomicU8::new(NO_COLOUR))
            .collect();
        Self {
            paints,
            colours,
            blends,
        }
    }

    pub fn index(&self, paint: Paint) -> u8 {
        let place = self.paints.iter().position(|&listed| listed == paint);
        place.unwrap_or_default() as u8
    }

    /// The colour nearest to the paint with index `paint` blended over `under`.
    pub fn blend(&self, paint: u8, coverage: Coverage, under: u8) -> u8 {
        let row = paint as usize * Coverage::LEVELS + coverage.level();
        let entry = &self.blends[row * 256 + under as usize];
        let mut index = entry.load(Ordering::Relaxed);
        if index == NO_COLOUR {
            let over = self.colours[paint as usize];
            index = self.nearest(self.colours[under as usize].lerp(over, coverage.alpha()));
            entry.store(index, Ordering::Relaxed);
        }
        index
    }

    /// All 256 entries, as PNG and GIF store them.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.colours.iter().flat_map(|colour| colour.0).collect();
        bytes.resize(3 * 256, 0);
        bytes
    }

    fn nearest(&self, wanted: Colour) -> u8 {
        let indexed = (0..NO_COLOUR).zip(&self.colours);
        let nearest = indexed.min_by_key(|(_, colour)| colour.distance_squared(wanted));
        nearest.map_or(0, |(index, _)| index)
    }
}

/// The blends of the paints that meet in a picture.
fn edge_colours(theme: Theme) -> Vec<Colour> {
    const STEPS: u8 = 15;
    let mut pairs = vec![
        (Paint::Background, Paint::Tile),
        (Paint::Background, Paint::Muted),
        (Paint::Background, Paint::Wall),
        (Paint::Panel, Paint::Text),
        (Paint::Tile, Paint::Black),
        (Paint::Wall, Paint::WallSide),
    ];
    for accent in [Paint::Good, Paint::Bad, Paint::Gold, Paint::Mark] {
        pairs.extend([Paint::Tile, Paint::Background, Paint::Black].map(|under| (under, accent)));
    }
    for seat in Seat::ALL {
        let paint = |tone| Paint::Seat(seat, tone);
        let backdrops = [Paint::Tile, Paint::Background, Paint::Black, Paint::White];
        pairs.extend(backdrops.map(|under| (under, paint(Tone::Main))));
        pairs.extend([
            (paint(Tone::TrailTile), Paint::Black),
            (paint(Tone::TrailTile), Paint::Text),
        ]);
    }
    let ramp = |(from, to)| {
        let from = theme.colour(from);
        let to = theme.colour(to);
        (1..STEPS).map(move |step| from.lerp(to, f32::from(step) / f32::from(STEPS)))
    };
    pairs.into_iter().flat_map(ramp).collect()
}

/// Fills the palette, each time with the candidate that it matches worst.
fn add_most_distinct(colours: &mut Vec<Colour>, candidates: &[Colour]) {
    let mut errors = vec![u32::MAX; candidates.len()];
    for index in 0..usize::from(NO_COLOUR) {
        if index == colours.len() {
            let worst = candidates
                .iter()
                .zip(&errors)
                .max_by_key(|(_, error)| **error);
            colours.extend(worst.map(|(colour, _)| *colour));
        }
        for (candidate, error) in candidates.iter().zip(&mut errors) {
            *error = candidate.distance_squared(colours[index]).min(*error);
        }
    }
}
