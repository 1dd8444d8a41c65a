//! GIF's LZW compression, made quick for long runs of one colour.
//!
//! Both plates change on most moves, so a replay's frames are nearly full size and nearly all
//! transparent. The `gif` crate's compressor walks them a pixel at a time, which alone uses most of
//! the time allowed for a replay. This one crosses a run in a single step.

const PIXEL_BITS: u8 = 8;
const CLEAR: u16 = 1 << PIXEL_BITS;
const END: u16 = CLEAR + 1;
const MAX_CODES: usize = 1 << 12;

/// The pixels as `gif::Encoder::write_lzw_pre_encoded_frame` takes them.
pub(super) fn compress(mut pixels: &[u8]) -> Vec<u8> {
    let mut output = Bits::default();
    output.bytes.push(PIXEL_BITS);
    let mut dictionary = Dictionary::new();
    output.write(CLEAR, dictionary.code_bits());
    while let Some(&first) = pixels.first() {
        let runs = &dictionary.runs[usize::from(first)];
        let run = run_length(&pixels[..pixels.len().min(runs.len())]);
        let (mut code, mut length) = (runs[run - 1], run);
        while let Some(longer) = pixels
            .get(length)
            .and_then(|&next| dictionary.find(code, next))
        {
            (code, length) = (longer, length + 1);
        }
        output.write(code, dictionary.code_bits());
        pixels = &pixels[length..];
        if dictionary.phrases.len() == MAX_CODES {
            output.write(CLEAR, dictionary.code_bits());
            dictionary = Dictionary::new();
        } else {
            // A decoder counts a new code after the last phrase too, and may widen its codes for it.
            let next = pixels.first().copied().unwrap_or_default();
            let longer = dictionary.add(code, next);
            if length == run && next == first {
                dictionary.runs[usize::from(first)].push(longer);
            }
        }
    }
    output.write(END, dictionary.code_bits());
    output.finish()
}

/// How many pixels at the start equal the first.
fn run_length(pixels: &[u8]) -> usize {
    const STRIDE: usize = 32;
    let same = [pixels[0]; STRIDE];
    let skipped = STRIDE
        * pixels
            .chunks_exact(STRIDE)
            .take_while(|chunk| *chunk == same)
            .count();
    skipped
        + pixels[skipped..]
            .iter()
            .take_while(|&&pixel| pixel == same[0])
            .count()
}

/// A phrase is a shorter one plus a pixel. Those that extend the same phrase form a linked list.
#[derive(Clone, Copy, Default)]
struct Phrase {
    last_pixel: u8,
    first_extension: Option<u16>,
    next_sibling: Option<u16>,
}

struct Dictionary {
    /// By code.
    phrases: Vec<Phrase>,
    /// For each colour, the codes for one pixel of it, two, three and so on.
    runs: Vec<Vec<u16>>,
}

impl Dictionary {
    fn new() -> Self {
        Self {
            phrases: vec![Phrase::default(); usize::from(END) + 1],
            runs: (0..CLEAR).map(|colour| vec![colour]).collect(),
        }
    }

    fn code_bits(&self) -> u32 {
        (self.phrases.len() - 1).ilog2() + 1
    }

    fn find(&self, code: u16, pixel: u8) -> Option<u16> {
        let mut candidate = self.phrases[usize::from(code)].first_extension?;
        while self.phrases[usize::from(candidate)].last_pixel != pixel {
            candidate = self.phrases[usize::from(candidate)].next_sibling?;
        }
        Some(candidate)
    }

    fn add(&mut self, code: u16, pixel: u8) -> u16 {
        let longer = self.phrases.len() as u16;
        let next_sibling = self.phrases[usize::from(code)]
            .first_extension
            .replace(longer);
        self.phrases.push(Phrase {
            last_pixel: pixel,
            first_extension: None,
            next_sibling,
        });
        longer
    }
}

/// Packs codes, low bits first.
#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    pending: u32,
    pending_bits: u32,
}

impl Bits {
    fn write(&mut self, code: u16, bits: u32) {
        self.pending |= u32::from(code) << self.pending_bits;
        self.pending_bits += bits;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.pending_bits -= 8;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.write(0, 7);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round_trip(pixels: &[u8]) -> Vec<u8> {
        let width = pixels.len() as u16;
        let frame = gif::Frame {
            width,
            height: 1,
            buffer: compress(pixels).into(),
            ..gif::Frame::default()
        };
        let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 768]).unwrap();
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let bytes = encoder.into_inner().unwrap();
        let mut decoder = gif::Decoder::new(bytes.as_slice()).unwrap();
        decoder.read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn noise_round_trips_when_it_ends_where_codes_widen_or_run_out() {
        let mut rng = fastrand::Rng::with_seed(1);
        let noise: Vec<u8> = (0..4100).map(|_| rng.u8(..)).collect();
        for length in (1..5).chain(250..265).chain(760..785).chain(3900..4000) {
            assert_eq!(round_trip(&noise[..length]), noise[..length], "{length}");
        }
    }

    #[test]
    fn output_equals_the_gif_crates_up_to_its_end_code() {
        let mut rng = fastrand::Rng::with_seed(3);
        let pixels: Vec<u8> = (0..900).map(|_| rng.u8(200..)).collect();
        for length in 1..pixels.len() {
            let mut frame = gif::Frame {
                buffer: pixels[..length].into(),
                ..gif::Frame::default()
            };
            frame.make_lzw_pre_encoded();
            assert_eq!(compress(&pixels[..length]), *frame.buffer, "{length}");
        }
    }

    #[test]
    fn runs_of_any_length_round_trip() {
        let mut rng = fastrand::Rng::with_seed(2);
        for (colours, longest) in [(0, 9), (1, 3), (3, 40), (255, 5), (255, 3000)] {
            let mut pixels = Vec::new();
            while pixels.len() < 60_000 {
                pixels.resize(pixels.len() + rng.usize(1..=longest), rng.u8(..=colours));
            }
            assert!(round_trip(&pixels) == pixels, "{colours}, {longest}");
        }
    }
}
