//! A game as an animated GIF.

use std::borrow::Cow;

use image::GrayImage;

use super::palette::{Palette, TRANSPARENT_INDEX};
use super::picture::{SIZE, draw};
use super::{RenderError, Scene};

/// Comfortably under what Discord lets a bot attach.
const MAX_BYTES: usize = 8_000_000;

// Times are in hundredths of a second, as GIF counts them.
const SLOWEST_FRAME: usize = 80;
const FASTEST_FRAME: usize = 15;
/// Long games speed up toward this length.
const RUNNING_TIME: usize = 6000;
const FINAL_HOLD: u16 = 400;

/// The scenes as a looping GIF that rests on the last, all in the first one's theme.
///
/// If they would pass 8 MB, evenly spaced frames are left out, though never the last.
pub(crate) fn replay_gif(frames: &[Scene]) -> Result<Vec<u8>, RenderError> {
    encode_within(frames, MAX_BYTES)
}

pub(super) fn encode_within(frames: &[Scene], max_bytes: usize) -> Result<Vec<u8>, RenderError> {
    let (last, earlier) = frames.split_last().ok_or(RenderError::NoFrames)?;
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
    let mut previous: Option<GrayImage> = None;
    for (number, scene) in (1..).zip(scenes) {
        let canvas = draw(scene, theme);
        let picture = canvas.paint(canvas.bounds);
        let mut frame = match &previous {
            Some(previous) => delta_frame(previous, &picture),
            None => gif::Frame {
                width,
                height,
                buffer: Cow::Borrowed(&picture),
                ..gif::Frame::default()
            },
        };
        // Restoring an earlier frame would shrink some deltas, but not every decoder can.
        frame.dispose = gif::DisposalMethod::Keep;
        frame.delay = if number == scenes.len() {
            FINAL_HOLD
        } else {
            delay
        };
        encoder.write_frame(&frame)?;
        previous = Some(picture);
    }
    Ok(encoder.into_inner()?)
}

/// The smallest rectangle around what differs, transparent wherever nothing does.
fn delta_frame(before: &GrayImage, after: &GrayImage) -> gif::Frame<'static> {
    let width = after.width() as usize;
    let row_pairs = || before.chunks(width).zip(after.chunks(width));
    // A frame cannot be empty, so an unchanged picture gets one transparent pixel.
    let top = row_pairs().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = row_pairs().rposition(|(old, new)| old != new).unwrap_or(0);
    let rows = || row_pairs().take(bottom + 1).skip(top);
    let differs = |&x: &usize| rows().any(|(old, new)| old[x] != new[x]);
    let left = (0..width).find(differs).unwrap_or(0);
    let right = (0..width).rfind(differs).unwrap_or(0);

    let mut buffer = Vec::with_capacity((right + 1 - left) * (bottom + 1 - top));
    for (old, new) in rows() {
        // Most rows are equal, and comparing a whole one is much quicker.
        if old == new {
            buffer.resize(buffer.len() + right + 1 - left, TRANSPARENT_INDEX);
            continue;
        }
        let pixels = old[left..=right].iter().zip(&new[left..=right]);
        buffer.extend(pixels.map(|(old, &new)| if *old == new { TRANSPARENT_INDEX } else { new }));
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        transparent: Some(TRANSPARENT_INDEX),
        buffer: Cow::Owned(buffer),
        ..gif::Frame::default()
    }
}
