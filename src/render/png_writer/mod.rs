//! A canvas as a PNG, put together from tiles that were compressed for earlier pictures.
//!
//! Nearly all of any board has been drawn before, if only in another game. A compression library
//! cannot make use of that, so the pixels are compressed here, and the png crate writes the rest.

mod deflate;
mod tile;

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, LazyLock};

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::canvas::Canvas;
use super::geometry::Rect;
use super::palette::Palette;
use super::{RenderError, cached};
use deflate::Stream;
use tile::Tile;

/// A third of a board, which keeps the names apart from the rest of their plates.
const TILE_WIDTH: i32 = 260;
const _: () = assert!(TILE_WIDTH as usize <= deflate::MAX_DISTANCE);
const TILE_HEIGHT: i32 = 12;
const CACHE_BYTES: u64 = 2 << 20;
/// What the cache and the allocator add to each tile.
const ENTRY_BYTES: u64 = 128;
const USUAL_TILE_BYTES: u64 = 400;

/// Stands for a tile's place, and all that is drawn there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Digest(u64);

#[derive(Clone)]
struct BySize;

impl Weighter<Digest, Arc<Tile>> for BySize {
    fn weight(&self, _: &Digest, tile: &Arc<Tile>) -> u64 {
        tile.size_in_memory() as u64 + ENTRY_BYTES
    }
}

static TILES: LazyLock<Cache<Digest, Arc<Tile>, BySize>> = LazyLock::new(|| {
    Cache::with_weighter(
        (CACHE_BYTES / USUAL_TILE_BYTES) as usize,
        CACHE_BYTES,
        BySize,
    )
});
/// Random, so that nobody can choose a name whose tiles are taken for others.
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);

impl Canvas {
    pub fn to_png(&self) -> Result<Vec<u8>, RenderError> {
        let width = self.bounds.width();
        let pixels = compress(self);
        let mut bytes = Vec::with_capacity(pixels.len() + 1024);
        let mut encoder = png::Encoder::new(&mut bytes, width as u32, self.bounds.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(Palette::of(self.theme).bytes());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}

fn compress(canvas: &Canvas) -> Vec<u8> {
    let bounds = canvas.bounds;
    let mut stream = Stream::new();
    let mut band = Vec::new();
    for (row, digests) in (0..).zip(digests(canvas)) {
        let first = Rect {
            right: bounds.left + TILE_WIDTH,
            bottom: bounds.top + TILE_HEIGHT,
            ..bounds
        };
        let part = |column| {
            first
                .moved(column * TILE_WIDTH, row * TILE_HEIGHT)
                .intersection(bounds)
        };
        band.clear();
        band.extend(
            (0..).zip(digests).map(|(column, digest)| {
                cached(&TILES, &digest, || Tile::new(canvas, part(column)))
            }),
        );
        for line in 0..part(0).height() {
            band.iter().for_each(|tile| stream.write(tile.line(line)));
        }
        band.iter()
            .for_each(|tile| stream.checksum += tile.checksum);
    }
    stream.finish((bounds.width() + 1) * bounds.height())
}

/// For each band of tiles, from the left.
fn digests(canvas: &Canvas) -> Vec<Vec<Digest>> {
    let bounds = canvas.bounds;
    let columns = bounds.width().div_ceil(TILE_WIDTH as usize);
    let rows = bounds.height().div_ceil(TILE_HEIGHT as usize);
    let whole = Digest(HASHER.hash_one((canvas.theme, bounds)));
    let blank = |row| {
        (0..columns)
            .map(|column| whole.then((row * columns + column) as u64))
            .collect()
    };
    let mut digests: Vec<Vec<Digest>> = (0..rows).map(blank).collect();
    for fill in canvas.fills() {
        // A line is stored as its difference from the one above, so a fill reaches one further down.
        let touched = fill.bounds.union(fill.bounds.moved(0, 1));
        let reach = touched.intersection(bounds);
        if reach.is_empty() {
            continue;
        }
        let reach = reach.moved(-bounds.left, -bounds.top);
        let hash = HASHER.hash_one(fill);
        for row in reach.top / TILE_HEIGHT..=(reach.bottom - 1) / TILE_HEIGHT {
            for column in reach.left / TILE_WIDTH..=(reach.right - 1) / TILE_WIDTH {
                let digest = &mut digests[row as usize][column as usize];
                *digest = digest.then(hash);
            }
        }
    }
    digests
}

impl Digest {
    /// The order counts, as a later fill covers an earlier one.
    fn then(self, hash: u64) -> Self {
        let mixed = (self.0 ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(mixed.rotate_left(29))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use image::GrayImage;
    use proptest::prelude::*;

    use super::*;
    use crate::model::Theme;
    use crate::render::geometry::point;
    use crate::render::mask::Mask;
    use crate::render::sprite::Sprite;
    use crate::render::theme::Paint;

    fn assert_reads_back(canvas: &Canvas) {
        let mut options = png::DecodeOptions::default();
        options.set_ignore_adler32(false);
        let file = Cursor::new(canvas.to_png().unwrap());
        let mut reader = png::Decoder::new_with_options(file, options)
            .read_info()
            .unwrap();
        let mut decoded = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut decoded).unwrap();
        reader.finish().unwrap();
        assert!(decoded == *canvas.paint(canvas.bounds));
    }

    proptest! {
        #![proptest_config(crate::seeded(60))]

        /// Each step leaves tiles in the cache that the next must not be fooled by.
        #[test]
        fn a_picture_reads_back_exactly_after_every_change(
            width in prop_oneof![1..8_u16, 255..266_u16, 1..800_u16],
            height in 2..40_u16,
            fills in prop::collection::vec((-20..800_i16, -20..50_i16, 1..600_u16, 1..30_u16, 0..4_usize), 1..8),
        ) {
            let mut canvas = Canvas::new(point(width.into(), height.into()), Theme::Night);
            for (x, y, length, thickness, paint) in fills {
                let shape = Sprite::rounded_rect(point(length.into(), thickness.into()), 4.0);
                let paint = [Paint::Wall, Paint::Tile, Paint::Gold, Paint::Background][paint];
                canvas.sprite(shape, point(x.into(), y.into()), paint);
                assert_reads_back(&canvas);
            }
            assert_reads_back(&canvas.clone().cropped(1..height.into()));
            canvas.theme = Theme::Paper;
            assert_reads_back(&canvas);
        }
    }

    #[test]
    fn a_fill_that_ends_just_above_a_tile_changes_it() {
        let mut canvas = Canvas::new(point(8.0, 2.0 * TILE_HEIGHT as f32), Theme::Night);
        assert_reads_back(&canvas);
        let square = Sprite::rounded_rect(point(4.0, 4.0), 0.0);
        canvas.sprite(square, point(4.0, TILE_HEIGHT as f32 - 2.0), Paint::Wall);
        assert_reads_back(&canvas);
    }

    #[test]
    fn noise_in_runs_of_every_length_reads_back() {
        let mut rng = fastrand::Rng::with_seed(1);
        let width = 2 * TILE_WIDTH as u32;
        let mut canvas = Canvas::new(point(width as f32, 300.0), Theme::Wood);
        for paint in [Paint::White, Paint::Bad, Paint::Good] {
            let noise = |x, y| [if x < y { 0 } else { rng.u8(..) }].into();
            let mask = Mask::from_image(&GrayImage::from_fn(width, 300, noise), (0, 0), 15);
            canvas.fill_mask(mask, point(0.0, 0.0), paint);
        }
        assert_reads_back(&canvas);
    }
}
