//! Text files as people save them.

/// Bytes that [`decode`] would have to guess at.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the text is not UTF-8; save it as UTF-8")]
pub struct NotUtf8;

/// Reads UTF-8, or UTF-16 that starts with a byte order mark. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, NotUtf8> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 with no mark passes for UTF-8 that is full of NULs.
    if is_malformed || text.contains('\0') {
        return Err(NotUtf8);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn utf8_and_marked_utf16_read_the_same() {
        let marked = "\u{feff}año \u{fffd}\r\n1. e2\r\n";
        for bytes in [
            "año \u{fffd}\r1. e2\r".into(),
            marked.into(),
            utf16(marked, u16::to_le_bytes),
            utf16(marked, u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes).unwrap(), "año \u{fffd}\n1. e2\n");
        }
    }

    #[test]
    fn other_encodings_are_refused() {
        for bytes in [
            b"[Player1 \"Jos\xe9\"]\r\n1. e2".to_vec(),
            // Read lossily, this record would lose its draw.
            b"1. e2 e8 \xbd-\xbd".to_vec(),
            utf16("1. e2", u16::to_le_bytes),
            utf16("1. e2", u16::to_be_bytes),
            // UTF-32, whose mark starts as UTF-16's does.
            b"\xff\xfe\0\0e\0\0\x002\0\0\0".to_vec(),
        ] {
            assert_eq!(decode(&bytes), Err(NotUtf8), "{bytes:?}");
        }
    }
}
