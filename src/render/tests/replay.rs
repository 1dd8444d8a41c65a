use super::*;
use crate::render::replay::encode_within;

/// What a viewer shows after each frame, and for how long.
fn play(gif: &[u8]) -> Vec<(Picture, u16)> {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = Picture {
        width,
        palette: decoder.global_palette().unwrap().to_vec(),
        indexes: vec![0; width * usize::from(decoder.height())],
    };
    let mut shown = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        assert!(frame.delay >= 2, "browsers slow a shorter frame down");
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            let under = &mut screen.indexes[y * width + usize::from(frame.left)..];
            for (pixel, &index) in under.iter_mut().zip(row) {
                if Some(index) != frame.transparent {
                    *pixel = index;
                }
            }
        }
        shown.push((screen.clone(), frame.delay));
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    shown
}

#[test]
fn frames_add_up_to_the_same_pixels_as_the_pngs() {
    let mut scenes = random_scenes(Variant::Four, 6);
    // An unchanged frame, then one that changes only a small part.
    scenes.extend([scenes[6].clone(), scenes[6].clone()]);
    scenes[8].suggestion = Some(Move::Wall(wall("d4v")));
    let shown = play(&replay_gif(&scenes).unwrap());
    assert_eq!(shown.len(), scenes.len());
    for (number, (scene, (picture, _))) in scenes.iter().zip(&shown).enumerate() {
        assert!(*picture == Picture::of(scene), "frame {number}");
    }
    assert!(shown[8].1 > 3 * shown[7].1, "the last frame is held");
}

#[test]
fn a_frame_covers_only_what_changed() {
    let plain = scene_of(&game(Variant::Classic, "e2"));
    let hinted = Scene {
        suggestion: Some(Move::Wall(wall("d4v"))),
        ..plain.clone()
    };
    let before = Picture::of(&plain);
    let after = Picture::of(&hinted);
    let (xs, ys): (Vec<u16>, Vec<u16>) = (0..before.indexes.len())
        .filter(|&at| before.indexes[at] != after.indexes[at])
        .map(|at| ((at % before.width) as u16, (at / before.width) as u16))
        .unzip();
    let extent = |all: &[u16]| all.iter().max().unwrap() - all.iter().min().unwrap() + 1;

    let gif = replay_gif(&[plain, hinted.clone(), hinted]).unwrap();
    let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter().skip(1);
    let sizes: Vec<_> = frames
        .map(Result::unwrap)
        .map(|frame| (frame.width, frame.height))
        .collect();
    assert_eq!(sizes, [(extent(&xs), extent(&ys)), (1, 1)]);
}

#[test]
fn sixty_plies_match_their_pngs_and_fit_in_500_kb() {
    let scenes = random_scenes(Variant::Classic, 60);
    let gif = replay_gif(&scenes).unwrap();
    assert!(gif.len() <= 500_000, "{}", gif.len());
    let shown = play(&gif).into_iter().map(|(picture, _)| picture);
    assert!(shown.eq(scenes.iter().map(Picture::of)));
}

#[test]
fn a_replay_that_is_too_large_skips_frames_but_keeps_the_last() {
    let scenes = random_scenes(Variant::Small, 13);
    let limit = replay_gif(&scenes).unwrap().len() * 2 / 3;
    let gif = encode_within(&scenes, limit).unwrap();
    assert!(gif.len() <= limit);
    assert!(play(&gif).pop().unwrap().0 == Picture::of(&scenes[13]));
}

#[test]
fn one_frame_is_a_replay_and_none_is_an_error() {
    let scenes = random_scenes(Variant::Mini, 0);
    assert_eq!(play(&replay_gif(&scenes).unwrap()).len(), 1);
    assert!(matches!(replay_gif(&[]), Err(RenderError::NoFrames)));
}
