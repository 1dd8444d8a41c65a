//! A game as an animated GIF.

use std::borrow::Cow;
use std::ops::Range;

use image::GrayImage;

use super::palette::{Palette, UNUSED_INDEX};
use super::picture::{SIZE, draw};
use super::{RenderError, Scene, lzw};

/// Comfortably under what Discord lets a bot attach.
const MAX_BYTES: usize = 8_000_000;

// Times are in hundredths of a second, as GIF counts them.
const SLOWEST_FRAME: usize = 80;
const FASTEST_FRAME: usize = 15;
/// Long games speed up toward this length.
const RUNNING_TIME: usize = 6000;
const FINAL_HOLD: u16 = 400;

/// Rows are compared in pieces of this many pixels, most of which turn out equal.
const PIECE: usize = 60;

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
    let (width, height) = (SIZE.x as u16, SIZE.y as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &Palette::of(theme).bytes())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let delay = (RUNNING_TIME / scenes.len()).clamp(FASTEST_FRAME, SLOWEST_FRAME) as u16;
    let mut previous: Option<GrayImage> = None;
    for (number, scene) in (1..).zip(scenes) {
        let picture = draw(scene, theme).into_indexes();
        let mut frame = match &previous {
            Some(previous) => changes(previous, &picture),
            None => gif::Frame {
                width,
                height,
                buffer: Cow::Borrowed(&picture),
                ..gif::Frame::default()
            },
        };
        frame.dispose = gif::DisposalMethod::Keep;
        frame.delay = if number == scenes.len() {
            FINAL_HOLD
        } else {
            delay
        };
        frame.buffer = Cow::Owned(lzw::compress(&frame.buffer));
        encoder.write_lzw_pre_encoded_frame(&frame)?;
        previous = Some(picture);
    }
    Ok(encoder.into_inner()?)
}

/// A rectangle around what differs, transparent wherever nothing does.
fn changes(before: &GrayImage, after: &GrayImage) -> gif::Frame<'static> {
    let width = after.width() as usize;
    let mut overlay = vec![UNUSED_INDEX; after.len()];
    let mut bounds: Option<(Range<usize>, Range<usize>)> = None;
    let rows = before.chunks(width).zip(after.chunks(width)).enumerate();
    for (y, (old, new)) in rows.filter(|(_, (old, new))| old != new) {
        for start in (0..width).step_by(PIECE) {
            let end = width.min(start + PIECE);
            if old[start..end] == new[start..end] {
                continue;
            }
            for x in (start..end).filter(|&x| old[x] != new[x]) {
                overlay[y * width + x] = new[x];
            }
            let (columns, rows) = bounds.get_or_insert((start..end, y..y));
            *columns = columns.start.min(start)..columns.end.max(end);
            rows.end = y + 1;
        }
    }
    // A frame cannot be empty, so an unchanged picture gets one transparent pixel.
    let (columns, rows) = bounds.unwrap_or((0..1, 0..1));
    let mut buffer = Vec::with_capacity(columns.len() * rows.len());
    for row in overlay.chunks(width).take(rows.end).skip(rows.start) {
        buffer.extend_from_slice(&row[columns.clone()]);
    }
    gif::Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        transparent: Some(UNUSED_INDEX),
        buffer: Cow::Owned(buffer),
        ..gif::Frame::default()
    }
}
