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
fn sixty_plies_fit_in_a_megabyte() {
    let gif = replay_gif(&random_scenes(Variant::Classic, 60)).unwrap();
    assert!(gif.len() <= 1_000_000, "{}", gif.len());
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
