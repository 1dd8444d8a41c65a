//! The colours of each theme, by role.

use crate::engine::Seat;
use crate::model::Theme;

/// A colour's role in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Background,
    Panel,
    /// Grid lines, and the places of walls that have been used.
    Faint,
    Text,
    Muted,
    /// The plate of a player who is out.
    Dim,
    Tile,
    Wall,
    /// The side of a wall, which gives it height.
    WallSide,
    Black,
    White,
    Good,
    Bad,
    Gold,
    /// A place for a wall, in a hue that no piece has.
    Mark,
    Seat(Seat, Tone),
}

/// A use of a player's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Main,
    Light,
    Dark,
    GoalTile,
    TrailTile,
    /// Under a chart's line.
    ChartFill,
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour(pub [u8; 3]);

impl Colour {
    const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour at `t` = 0, and `other` at 1.
    pub fn lerp(self, other: Self, t: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let from = f32::from(self.0[channel]);
            let to = f32::from(other.0[channel]);
            (from + (to - from) * t).round() as u8
        }))
    }

    /// A squared distance, weighted roughly as the eye weighs the channels.
    pub fn distance_squared(self, other: Self) -> u32 {
        let squared = |channel: usize| u32::from(self.0[channel].abs_diff(other.0[channel])).pow(2);
        3 * squared(0) + 4 * squared(1) + 2 * squared(2)
    }
}

impl Theme {
    pub(super) fn colour(self, paint: Paint) -> Colour {
        // Night, wood, paper, contrast.
        let codes = match paint {
            Paint::Background => [0x141b2d, 0x2b1a10, 0xdcd3bf, 0x000000],
            Paint::Panel => [0x1f2940, 0x3d2718, 0xf8f5ec, 0x1a1a1a],
            Paint::Faint => [0x46526e, 0x6a4c34, 0xc4baa3, 0x484848],
            Paint::Text => [0xf2f5fb, 0xfdf3e1, 0x23262e, 0xffffff],
            Paint::Muted => [0x9aa8c4, 0xcfb08a, 0x5f5848, 0xe0e0e0],
            Paint::Tile => [0x323f5a, 0x5b402d, 0xfdfbf5, 0x383838],
            Paint::Dim => [0x8492b0, 0xb08f6c, 0x8c8470, 0xc4c4c4],
            Paint::Wall => [0xf7ebcb, 0xfbe6b8, 0x3d3a3a, 0xffffff],
            Paint::WallSide => [0xb5a276, 0xc09a5a, 0x161517, 0xb4b4b4],
            Paint::Black => [0x0a0e19, 0x170d07, 0x161517, 0x000000],
            Paint::White => [0xffffff; 4],
            Paint::Good => [0x3ee6b4, 0x3ee6b4, 0x0cb88a, 0x00ffc8],
            Paint::Bad => [0xff4d79, 0xff4d79, 0xe82a5c, 0xff4080],
            Paint::Gold => [0xffd447, 0xffd447, 0xf5bd14, 0xffe600],
            Paint::Mark => [0xcbb0ff, 0xd2b6ff, 0xb99af7, 0xd9b3ff],
            Paint::Seat(seat, tone) => return self.seat_colour(seat, tone),
        };
        Colour::hex(codes[self as usize])
    }

    /// By the names that the live board's style sheet has for them.
    pub(crate) fn css_colours(self) -> Vec<(String, String)> {
        use Paint::{
            Background, Bad, Black, Faint, Gold, Good, Mark, Muted, Panel, Text, Tile, Wall,
            WallSide,
        };
        let plain = [
            Background, Panel, Faint, Text, Muted, Tile, Wall, WallSide, Black, Good, Bad, Gold,
            Mark,
        ];
        let plain = plain.map(|paint| (format!("{paint:?}"), paint));
        let tones = [
            Tone::Main,
            Tone::Light,
            Tone::Dark,
            Tone::GoalTile,
            Tone::TrailTile,
        ];
        let seats = Seat::ALL.into_iter().flat_map(|seat| {
            tones.map(|tone| {
                (
                    format!("{tone:?}-{}", seat.index()),
                    Paint::Seat(seat, tone),
                )
            })
        });
        let css = |(name, paint): (String, Paint)| {
            (
                name.to_lowercase(),
                format!("#{}", hex::encode(self.colour(paint).0)),
            )
        };
        plain.into_iter().chain(seats).map(css).collect()
    }

    fn seat_colour(self, seat: Seat, tone: Tone) -> Colour {
        // Green is light and red is dark, for those to whom both have the hue of orange.
        let codes = match seat {
            Seat::First => [0x459df8, 0x4aa3f8, 0x2f86e8, 0x38a8ff],
            Seat::Second => [0xff9a2e, 0xff9a26, 0xf58a14, 0xffa000],
            Seat::Third => [0xa6f7b4, 0xa6f7b4, 0x8ee6aa, 0xa8ffb8],
            Seat::Fourth => [0xea3c52, 0xf03c54, 0xd62f4b, 0xf5334b],
        };
        let main = Colour::hex(codes[self as usize]);
        let tint = |paint, t| self.colour(paint).lerp(main, t);
        // Tints start from grey: mixed into slate or wood, the opposite hue would turn to mud.
        let grey = Colour::hex([0x24262e, 0x302620, 0xfdfbf5, 0x141414][self as usize]);
        let strength = [0.37, 0.6, 0.3, 0.38][self as usize];
        match tone {
            Tone::Main => main,
            Tone::Light => tint(Paint::White, 0.45),
            Tone::Dark => tint(Paint::Black, 0.58),
            Tone::GoalTile => grey.lerp(main, strength),
            Tone::TrailTile => grey.lerp(main, strength + 0.16),
            Tone::ChartFill => tint(Paint::Panel, 0.2),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use strum::VariantArray;

    use super::*;

    type Matrix = [[f32; 3]; 3];

    /// Full sight, and then no red, no green and no blue cones, after Machado and others (2009).
    const SIGHTS: [Matrix; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [
            [0.152, 1.053, -0.205],
            [0.115, 0.786, 0.099],
            [-0.004, -0.048, 1.052],
        ],
        [
            [0.367, 0.861, -0.228],
            [0.280, 0.673, 0.047],
            [-0.012, 0.043, 0.969],
        ],
        [
            [1.256, -0.077, -0.179],
            [-0.078, 0.931, 0.148],
            [0.005, 0.691, 0.304],
        ],
    ];
    /// The two halves of Ottosson's Oklab, in which 0.02 is the least difference that is seen.
    const TO_CONES: Matrix = [
        [0.412, 0.536, 0.051],
        [0.212, 0.681, 0.107],
        [0.088, 0.282, 0.630],
    ];
    const TO_OKLAB: Matrix = [
        [0.210, 0.794, -0.004],
        [1.978, -2.429, 0.451],
        [0.026, 0.783, -0.809],
    ];

    fn apply(matrix: Matrix, vector: [f32; 3]) -> [f32; 3] {
        matrix.map(|row| {
            row.iter()
                .zip(vector)
                .map(|(weight, value)| weight * value)
                .sum()
        })
    }

    fn as_seen(colour: Colour, sight: Matrix) -> [f32; 3] {
        let linear = colour
            .0
            .map(|channel| (f32::from(channel) / 255.0).powf(2.2));
        let seen = apply(sight, linear).map(|channel| channel.clamp(0.0, 1.0));
        apply(TO_OKLAB, apply(TO_CONES, seen).map(f32::cbrt))
    }

    #[test]
    fn the_colour_blind_can_tell_every_player_from_the_others() {
        for (&theme, sight) in Theme::VARIANTS.iter().cartesian_product(SIGHTS) {
            let seen = |seat| as_seen(theme.colour(Paint::Seat(seat, Tone::Main)), sight);
            for (one, other) in Seat::ALL.into_iter().tuple_combinations() {
                let gaps = seen(one).into_iter().zip(seen(other));
                let distance = gaps.map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt();
                assert!(
                    distance > 0.12,
                    "{theme}: {one:?} and {other:?}, {distance}"
                );
            }
        }
    }
}
