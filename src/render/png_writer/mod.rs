//! A canvas as a PNG. The png crate writes the file, but the pixels are compressed here.
//!
//! A general compressor hashes every byte of a picture that is nearly all flat. Under PNG's Up filter
//! that part is zeros, which can be skipped, and what repeats in the rest lies along one row: squares,
//! checks and letters. `docs/performance.md` has what knowing this gains.

mod deflate;
mod huffman;
mod rows;

use image::GrayImage;

use super::RenderError;

/// Each pixel is an index into `palette`.
pub(super) fn encode(indexes: &GrayImage, palette: Vec<u8>) -> Result<Vec<u8>, RenderError> {
    let compressed = rows::compress(indexes, indexes.width() as usize);
    let mut bytes = Vec::with_capacity(compressed.len() + 1024);
    let mut encoder = png::Encoder::new(&mut bytes, indexes.width(), indexes.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &compressed)?;
    writer.finish()?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use proptest::prelude::*;

    use super::*;

    fn assert_reads_back(width: usize, mut pixels: Vec<u8>) {
        pixels.resize(pixels.len().next_multiple_of(width), 0);
        let height = pixels.len() / width;
        let image = GrayImage::from_raw(width as u32, height as u32, pixels).unwrap();
        let file = Cursor::new(encode(&image, vec![0; 768]).unwrap());
        let mut options = png::DecodeOptions::default();
        options.set_ignore_adler32(false);
        let mut reader = png::Decoder::new_with_options(file, options)
            .read_info()
            .unwrap();
        let mut decoded = vec![0; image.len()];
        reader.next_frame(&mut decoded).unwrap();
        reader.finish().unwrap();
        assert!(decoded == *image);
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn any_picture_reads_back_exactly(
            width in prop_oneof![1..12_usize, 250..270_usize, 1..1200_usize],
            runs in prop::collection::vec(
                (prop::collection::vec(prop_oneof![0..2_u8, any::<u8>()], 1..9), prop_oneof![1..4_usize, 1..300_usize]),
                1..60,
            ),
        ) {
            let pixels = runs.iter().flat_map(|(pattern, times)| pattern.repeat(*times));
            assert_reads_back(width, pixels.collect());
        }
    }

    #[test]
    fn a_run_of_any_length_reads_back() {
        for width in 1..800 {
            assert_reads_back(width, [vec![0; width], vec![7; 2 * width]].concat());
        }
    }

    #[test]
    fn a_row_may_be_longer_than_a_match_can_reach() {
        let mut row = vec![0; 40_000];
        row[..4].copy_from_slice(&[1, 2, 3, 4]);
        row[39_000..39_004].copy_from_slice(&[1, 2, 3, 4]);
        assert_reads_back(row.len(), row);
    }
}
