//! The page's files, which are compiled in.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/web");
const INDEX: &str = "index.html";

/// Of them all.
pub static CHECKSUM: LazyLock<u32> = LazyLock::new(|| {
    let mut checksum = crc32fast::Hasher::new();
    FILES
        .files()
        .for_each(|file| checksum.update(file.contents()));
    checksum.finalize()
});

pub fn is_own_page(html: &str) -> bool {
    FILES.get_file(INDEX).and_then(File::contents_utf8) == Some(html)
}

/// Its media type and its bytes.
pub fn find(path: &str) -> Option<(&'static str, &'static [u8])> {
    let name = match path {
        "/" => INDEX,
        path => path.trim_start_matches('/'),
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    Some((kind, FILES.get_file(name)?.contents()))
}
