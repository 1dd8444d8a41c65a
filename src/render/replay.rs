//! A game as an animated GIF.
//!
//! A frame costs as much as the rectangle around it holds. So a scene paints only what differs from
//! the one before, and a change on a name plate gets a brief frame of its own.

use std::borrow::Cow;
use std::ops::Range;

use super::canvas::Canvas;
use super::geometry::Rect;
use super::palette::Palette;
use super::picture::{BOARD_ROWS, SIZE, draw};
use super::{RenderError, Scene};

/// Comfortably under what Discord lets a bot attach.
const MAX_BYTES: usize = 8_000_000;

// Times are in hundredths of a second, as GIF counts them.
const SLOWEST_FRAME: usize = 80;
const FASTEST_FRAME: usize = 15;
/// Long games speed up toward this length.
const RUNNING_TIME: usize = 6000;
const FINAL_HOLD: u16 = 400;
/// Browsers slow a shorter frame down.
const INSTANT: u16 = 2;

/// The upper plates, the lower ones, and the board.
const BANDS: [Range<u32>; 3] = [
    0..BOARD_ROWS.start,
    BOARD_ROWS.end..SIZE.y as u32,
    BOARD_ROWS,
];

/// The scenes as a looping GIF that rests on the last, all in the first one's theme.
///
/// If they would pass 8 MB, evenly spaced scenes are left out, though never the last.
pub(crate) fn replay_gif(scenes: &[Scene]) -> Result<Vec<u8>, RenderError> {
    encode_within(scenes, MAX_BYTES)
}

pub(super) fn encode_within(scenes: &[Scene], max_bytes: usize) -> Result<Vec<u8>, RenderError> {
    let (last, earlier) = scenes.split_last().ok_or(RenderError::NoFrames)?;
    let mut stride = 1;
    loop {
        let shown: Vec<&Scene> = earlier.iter().step_by(stride).chain([last]).collect();
        let bytes = encode(&shown)?;
        if bytes.len() <= max_bytes || stride >= earlier.len() {
            return Ok(bytes);
        }
        stride *= bytes.len().div_ceil(max_bytes);
    }
}

fn encode(scenes: &[&Scene]) -> Result<Vec<u8>, RenderError> {
    let theme = scenes.first().ok_or(RenderError::NoFrames)?.theme;
    let width = SIZE.x as u16;
    let height = SIZE.y as u16;
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &Palette::of(theme).bytes())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let delay = (RUNNING_TIME / scenes.len()).clamp(FASTEST_FRAME, SLOWEST_FRAME) as u16;
    let mut previous: Option<Canvas> = None;
    for (number, scene) in (1..).zip(scenes) {
        let canvas = draw(scene, theme);
        let mut parts = match &previous {
            Some(previous) => changed_parts(previous, &canvas),
            None => vec![canvas.bounds],
        };
        // A frame cannot be empty, and an unchanged scene takes its time too.
        let last = parts.pop().unwrap_or(Rect::FIRST_PIXEL);
        for part in parts {
            encoder.write_frame(&frame(&canvas, part, INSTANT))?;
        }
        let is_final = number == scenes.len();
        let delay = if is_final { FINAL_HOLD } else { delay };
        encoder.write_frame(&frame(&canvas, last, delay))?;
        previous = Some(canvas);
    }
    Ok(encoder.into_inner()?)
}

/// The rectangle around the changes in each band that has any.
fn changed_parts(before: &Canvas, after: &Canvas) -> Vec<Rect> {
    let changes = after.differences(before);
    let changed_part = |rows| {
        let band = after.bounds.with_rows(rows);
        let inside = changes.iter().map(|change| change.intersection(band));
        inside.filter(|part| !part.is_empty()).reduce(Rect::union)
    };
    BANDS.into_iter().filter_map(changed_part).collect()
}

fn frame(canvas: &Canvas, part: Rect, delay: u16) -> gif::Frame<'static> {
    gif::Frame {
        delay,
        dispose: gif::DisposalMethod::Keep,
        left: part.left as u16,
        top: part.top as u16,
        width: part.width() as u16,
        height: part.height() as u16,
        buffer: Cow::Owned(canvas.paint(part).into_raw()),
        ..gif::Frame::default()
    }
}
