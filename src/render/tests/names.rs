use super::*;
use crate::render::text::TextLine;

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
        ("小明 Ming", "小明 Ming"),
        ("🔥 ジョン・スミス", "ジョン・スミス"),
        ("Ana・🔥", "Ana"),
        ("Anabel 🅿️ ❶ 𓆩", "Anabel"),
        ("【公式】スーパーたろう〜", "【公式】スーパーたろう〜"),
        ("\u{1112}\u{1161}\u{11ab}ㅋㅋ", "한ㅋㅋ"),
        ("น้ำฝน", "น้ำฝน"),
        ("ก้้้้้้้้", "ก"),
        ("\u{202e}علی\u{200c}رضا ٧", "علی\u{200c}رضا ٧"),
        ("שָׂרָה", "שָׂרָה"),
        ("लक्ष्मी", "लक्ष्मी"),
        ("Z\u{337}\u{322}\u{31b}a\u{301}\u{334}\u{321}lgo", "Zalgo"),
        ("\u{202e}Bo\u{200b}b\u{ad}\u{7}\nLee", "Bob Lee"),
        (":-)", ":-)"),
        // Few fonts have these rare Han characters.
        ("\u{2ebe0}\u{2ebdf} Ming", "Ming"),
        ("\u{2ebe0}\u{2ebdf}x", "username"),
        ("\u{2ebe0}2024", "username"),
        ("🎲🎲!", "username"),
        ("\u{3164}\u{2800}\u{fffd}", "username"),
        (" ", "username"),
    ] {
        let name = Caption::new([display, "username", "Player 2"]);
        assert_eq!(name.text(), expected, "{display:?}");
    }
    assert_eq!(Caption::new(["🎲"]).text(), "?");
}

#[test]
fn a_name_is_bounded() {
    let name = Caption::new(["é".repeat(100_000).as_str()]);
    assert_eq!(name.text(), format!("{}…", "é".repeat(40)));
}

#[test]
fn right_to_left_names_start_on_the_right_and_arabic_letters_join() {
    // How many separate strokes there are from left to right, and where the ink is highest.
    let ink = |text| {
        let line = TextLine::new(text, 40.0);
        let runs = line.glyphs[0].1.runs(-100..100);
        let columns = runs.iter().flat_map(|run| run.x..run.x + run.length as i16);
        let columns = columns.collect::<std::collections::BTreeSet<_>>();
        let strokes = columns.iter().filter(|&x| !columns.contains(&(x - 1)));
        (strokes.count(), f32::from(runs[0].x) / line.width)
    };
    // Only its first letter rises above the rest.
    let (strokes, tallest) = ink("לחם");
    assert!(strokes == 3 && tallest > 0.6, "{strokes} {tallest}");
    let (strokes, tallest) = ink("لسم");
    assert!(strokes == 1 && tallest > 0.6, "{strokes} {tallest}");
}

#[test]
fn text_never_exceeds_its_max_width() {
    for max_width in [-5.0, 0.0, 10.0, 60.0, 300.0f32] {
        let texts = ["W", "漢", "ש", "س", "कि"]
            .map(|letter| [0, 1, 10, 12, 5000].map(|n| letter.repeat(n)));
        for text in texts.as_flattened() {
            let line = TextLine::fitted(text, 30.0, max_width);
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
            plate.steps = Some(Caption::new(["28 pasos"]));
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
            plate.name = Caption::new(["W".repeat(32).as_str()]);
            plate.status = Some(Caption::new(["M🎲".repeat(500)]));
        }
        assert!(Picture::of(&scene).count(Paint::Wall) >= pips, "{variant}");
    }
}
