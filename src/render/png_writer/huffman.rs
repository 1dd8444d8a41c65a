//! Canonical Huffman codes, within deflate's limit on their length.

const MAX_LENGTH: u32 = 15;

/// Bits in the order that they are written, the lowest first.
#[derive(Clone, Copy, Default)]
pub struct Code {
    bits: u32,
    length: u32,
}

impl Code {
    pub fn new(bits: u32, length: u32) -> Self {
        Self { bits, length }
    }

    /// A Huffman code is written from its highest bit.
    pub fn reversed(bits: u32, length: u32) -> Self {
        Self::new(bits.reverse_bits() >> (u32::BITS - length), length)
    }

    pub fn then(self, next: Self) -> Self {
        Self::new(
            self.bits | next.bits << self.length,
            self.length + next.length,
        )
    }

    pub fn bits(self) -> u32 {
        self.bits
    }

    pub fn length(self) -> u32 {
        self.length
    }
}

/// A code for each symbol that occurs.
pub fn codes(counts: &[u32]) -> Vec<Code> {
    // Decoders want a whole tree, which takes two symbols.
    let mut symbols = Vec::from_iter((0..counts.len()).filter(|&it| it < 2 || counts[it] > 0));
    symbols.sort_unstable_by_key(|&symbol| counts[symbol]);
    let mut weights = Vec::from_iter(symbols.iter().map(|&symbol| counts[symbol].max(1)));
    let lengths = loop {
        let lengths = depths(&weights);
        if lengths.iter().all(|&length| length <= MAX_LENGTH) {
            break lengths;
        }
        // More even weights make a flatter tree.
        weights.iter_mut().for_each(|it| *it = it.div_ceil(2));
    };

    let mut in_order = Vec::from_iter(lengths.into_iter().zip(symbols));
    in_order.sort_unstable();
    let (mut codes, mut taken) = (vec![Code::default(); counts.len()], 0);
    for (length, symbol) in in_order {
        codes[symbol] = Code::reversed(taken >> (MAX_LENGTH - length), length);
        taken += 1 << (MAX_LENGTH - length);
    }
    codes
}

/// Of each leaf in a Huffman tree. The weights rise, and so do those of the branches as they are made.
fn depths(leaves: &[u32]) -> Vec<u32> {
    let (mut weights, nodes) = (leaves.to_vec(), 2 * leaves.len() - 1);
    let mut parents = vec![0; nodes];
    let (mut leaf, mut branch) = (0, leaves.len());
    for parent in leaves.len()..nodes {
        let mut weight = 0;
        for _ in 0..2 {
            let is_leaf =
                leaf < leaves.len() && (branch == parent || weights[leaf] <= weights[branch]);
            let lightest = if is_leaf { &mut leaf } else { &mut branch };
            parents[*lightest] = parent;
            weight += weights[*lightest];
            *lightest += 1;
        }
        weights.push(weight);
    }
    let mut depths = vec![0; nodes];
    for node in (0..nodes - 1).rev() {
        depths[node] = depths[parents[node]] + 1;
    }
    depths.truncate(leaves.len());
    depths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_uneven_counts_still_get_a_whole_tree_of_short_codes() {
        let counts = Vec::from_iter((0..30).map(|power| 1 << power));
        let lengths = Vec::from_iter(codes(&counts).into_iter().map(Code::length));
        assert_eq!((lengths[0], lengths[29]), (MAX_LENGTH, 1));
        let shares = lengths.iter().map(|length| 1 << (MAX_LENGTH - length));
        assert_eq!(shares.sum::<u32>(), 1 << MAX_LENGTH);
    }
}
