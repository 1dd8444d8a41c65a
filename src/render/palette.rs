//! A theme's 255 colours, and the nearest of them to any blend.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};

use super::Theme;
use super::mask::Coverage;
use super::theme::{Colour, Ink, Tone};
use crate::engine::Seat;

/// The one index that is no colour. A GIF frame uses it for pixels that have not changed.
pub(super) const UNUSED_INDEX: u8 = u8::MAX;

const PLAIN_INKS: [Ink; 14] = [
    Ink::Frame,
    Ink::Panel,
    Ink::Faint,
    Ink::Text,
    Ink::Muted,
    Ink::Tile,
    Ink::SquareName,
    Ink::Wall,
    Ink::WallSide,
    Ink::Black,
    Ink::White,
    Ink::Good,
    Ink::Bad,
    Ink::Gold,
];

const TONES: [Tone; 7] = [
    Tone::Main,
    Tone::Light,
    Tone::Dark,
    Tone::GoalTile,
    Tone::GoalName,
    Tone::TrailTile,
    Tone::Wash,
];

/// Every ink exactly, then the blends that smooth the edges between them.
pub(super) struct Palette {
    inks: Vec<Ink>,
    colours: Vec<Colour>,
    /// The result for each ink, coverage and colour beneath. Few are ever needed, so each is
    /// `UNUSED_INDEX` until it is first worked out.
    blends: Vec<AtomicU8>,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        static PALETTES: [OnceLock<Palette>; Theme::ALL.len()] =
            [const { OnceLock::new() }; Theme::ALL.len()];
        PALETTES[theme as usize].get_or_init(|| Self::new(theme))
    }

    fn new(theme: Theme) -> Self {
        let seats = Seat::ALL.map(|seat| TONES.map(|tone| Ink::Seat(seat, tone)));
        let inks = [&PLAIN_INKS, seats.as_flattened()].concat();
        let mut colours: Vec<Colour> = inks.iter().map(|&ink| theme.colour(ink)).collect();
        add_most_distinct(&mut colours, &edge_colours(theme));
        let blends = (0..inks.len() * Coverage::LEVELS * 256)
            .map(|_| AtomicU8::new(UNUSED_INDEX))
            .collect();
        Self {
            inks,
            colours,
            blends,
        }
    }

    pub fn index(&self, ink: Ink) -> u8 {
        let place = self.inks.iter().position(|&listed| listed == ink);
        place.unwrap_or_default() as u8
    }

    /// The colour nearest to the ink with index `ink` laid thinly over `under`.
    pub fn blend(&self, ink: u8, coverage: Coverage, under: u8) -> u8 {
        let row = ink as usize * Coverage::LEVELS + coverage.level();
        let memo = &self.blends[row * 256 + under as usize];
        let mut index = memo.load(Ordering::Relaxed);
        if index == UNUSED_INDEX {
            let over = self.colours[ink as usize];
            index = self.nearest(self.colours[under as usize].mix(over, coverage.share()));
            memo.store(index, Ordering::Relaxed);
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
        let indexed = (0..UNUSED_INDEX).zip(&self.colours);
        let nearest = indexed.min_by_key(|(_, colour)| colour.difference(wanted));
        nearest.map_or(0, |(index, _)| index)
    }
}

/// The blends of the inks that meet in a picture.
fn edge_colours(theme: Theme) -> Vec<Colour> {
    const STEPS: u8 = 15;
    let mut pairs = vec![
        (Ink::Frame, Ink::Tile),
        (Ink::Frame, Ink::Muted),
        (Ink::Frame, Ink::Wall),
        (Ink::Panel, Ink::Text),
        (Ink::Tile, Ink::SquareName),
        (Ink::Tile, Ink::Black),
        (Ink::Wall, Ink::WallSide),
    ];
    for accent in [Ink::Good, Ink::Bad, Ink::Gold] {
        pairs.extend([Ink::Tile, Ink::Frame, Ink::Black].map(|ground| (ground, accent)));
    }
    for seat in Seat::ALL {
        let ink = |tone| Ink::Seat(seat, tone);
        let grounds = [Ink::Tile, Ink::Frame, Ink::Black, Ink::White];
        pairs.extend(grounds.map(|ground| (ground, ink(Tone::Main))));
        pairs.extend([
            (ink(Tone::GoalTile), ink(Tone::GoalName)),
            (ink(Tone::TrailTile), Ink::Black),
            (ink(Tone::TrailTile), Ink::Text),
        ]);
    }
    let ramp = |(from, to)| {
        let (from, to) = (theme.colour(from), theme.colour(to));
        (1..STEPS).map(move |step| from.mix(to, f32::from(step) / f32::from(STEPS)))
    };
    pairs.into_iter().flat_map(ramp).collect()
}

/// Fills the palette, each time with the candidate that it matches worst.
fn add_most_distinct(colours: &mut Vec<Colour>, candidates: &[Colour]) {
    let mut errors = vec![u32::MAX; candidates.len()];
    for index in 0..usize::from(UNUSED_INDEX) {
        if index == colours.len() {
            let worst = candidates
                .iter()
                .zip(&errors)
                .max_by_key(|(_, error)| **error);
            colours.extend(worst.map(|(colour, _)| *colour));
        }
        for (candidate, error) in candidates.iter().zip(&mut errors) {
            *error = candidate.difference(colours[index]).min(*error);
        }
    }
}
