use super::*;
use crate::render::text::{TextLine, drawable};

#[test]
fn names_keep_what_can_be_drawn_or_fall_back() {
    for (display, expected) in [
        ("José Ñandú", "José Ñandú"),
        ("Jose\u{301}", "José"),
        ("Nguyễn Дмитрий Ελένη", "Nguyễn Дмитрий Ελένη"),
        ("𝓚𝓲𝓷𝓰 Ｂｏｂ", "King Bob"),
        ("🔥 Ana 🔥", "Ana"),
        ("Ana (🇪🇸)", "Ana"),
        ("👑 | Ana", "Ana"),
        ("小明 Ming", "Ming"),
        ("Z\u{337}\u{322}\u{31b}a\u{301}\u{334}\u{321}lgo", "Zalgo"),
        ("\u{202e}Bo\u{200b}b\u{ad}\u{7}\nLee", "Bob Lee"),
        (":-)", ":-)"),
        ("田中太郎", "username"),
        ("田中太郎x", "username"),
        ("小明2024", "username"),
        ("محمد", "username"),
        ("नमस्ते", "username"),
        ("🎲🎲!", "username"),
        ("\u{3164}\u{2800}\u{fffd}", "username"),
        (" ", "username"),
    ] {
        let name = PlateName::first_drawable([display, "username", "Player 2"]);
        assert_eq!(name.as_str(), expected, "{display:?}");
    }
    assert_eq!(PlateName::first_drawable(["🎲"]).as_str(), "?");
}

#[test]
fn a_name_is_bounded() {
    let name = PlateName::first_drawable(["é".repeat(100_000).as_str()]);
    assert_eq!(name.as_str(), format!("{}…", "é".repeat(40)));
}

#[test]
fn no_character_is_drawn_as_the_missing_glyph_box() {
    let font = include_bytes!("../../../assets/fonts/NotoSans-Bold.ttf");
    let font = ab_glyph::FontRef::try_from_slice(font).unwrap();
    let everything: Vec<char> = ('\0'..='\u{1ffff}').collect();
    for some in everything.chunks(16) {
        for kept in drawable(&String::from_iter(some)).chars() {
            assert_ne!(ab_glyph::Font::glyph_id(&font, kept).0, 0, "{kept:?}");
        }
    }
}

#[test]
fn text_never_exceeds_its_max_width() {
    for max_width in [-5.0, 0.0, 10.0, 60.0, 300.0f32] {
        for length in [0, 1, 10, 12, 5000] {
            let line = TextLine::fitted(&"W".repeat(length), 30.0, max_width);
            let ends = line.glyphs.iter().flat_map(|(right, glyph)| {
                (glyph.runs(-100..100).iter()).map(|run| *right as i16 + run.x + run.length as i16)
            });
            assert!(f32::from(ends.max().unwrap_or(0)) <= max_width.max(0.0) + 1.0);
        }
    }
}

#[test]
fn steps_to_go_are_drawn_clear_of_the_walls_and_the_status() {
    for variant in [Variant::Classic, Variant::Four, Variant::PinkoPallino] {
        let mut scene = scene_of(&History::new(variant));
        let without = Picture::of(&scene);
        for plate in &mut scene.plates {
            plate.steps = Some("28 pasos".to_owned());
        }
        let with = Picture::of(&scene);
        assert!(with.count(Paint::Text) > without.count(Paint::Text) + 400);
        for paint in [Paint::Wall, main_paint(Seat::First)] {
            assert_eq!(with.count(paint), without.count(paint), "{variant}");
        }
    }
}

#[test]
fn long_words_leave_the_wall_counts_alone() {
    for variant in [Variant::Classic, Variant::Four, Variant::PinkoPallino] {
        let mut scene = scene_of(&History::new(variant));
        let pips = Picture::of(&scene).count(Paint::Wall);
        for plate in &mut scene.plates {
            plate.name = PlateName::first_drawable(["W".repeat(32).as_str()]);
            plate.status = Some("M🎲".repeat(500));
        }
        assert!(Picture::of(&scene).count(Paint::Wall) >= pips, "{variant}");
    }
}
