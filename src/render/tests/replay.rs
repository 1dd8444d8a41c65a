use super::*;
use crate::render::replay::encode_within;

/// What a viewer shows after each frame that lasts long enough to be seen, and for how long.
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
            under[..row.len()].copy_from_slice(row);
        }
        if frame.delay > 2 {
            shown.push((screen.clone(), frame.delay));
        }
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    shown
}

/// A random game, marked as a replay is.
fn replay_scenes(variant: Variant, plies: usize) -> Vec<Scene> {
    let marks: Vec<_> = LastMove::through_replay(&random_history(variant, plies)).collect();
    let as_replayed = |(mut scene, last_moves): (Scene, _)| {
        scene
            .plates
            .iter_mut()
            .for_each(|plate| plate.status = None);
        Scene {
            last_moves,
            spotlight: Spotlight::Nobody,
            ..scene
        }
    };
    random_scenes(variant, plies)
        .into_iter()
        .zip(marks)
        .map(as_replayed)
        .collect()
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
fn a_replay_of_any_variant_shows_each_scene_exactly_and_repaints_little() {
    for &variant in Variant::ALL {
        let scenes = replay_scenes(variant, 30);
        let gif = replay_gif(&scenes).unwrap();
        let shown = play(&gif).into_iter().map(|(picture, _)| picture);
        assert!(shown.eq(scenes.iter().map(Picture::of)), "{variant}");

        let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter();
        let areas: Vec<_> = frames.map(|frame| frame.unwrap().buffer.len()).collect();
        let repainted: usize = areas[1..].iter().sum();
        assert!(repainted < areas[0] * 30 / 8, "{variant}: {areas:?}");
    }
}

#[test]
fn a_replay_marks_every_wall_and_each_seats_latest_step() {
    let history = game(Variant::Classic, "e2 e8 a1h h7v e3");
    let last = LastMove::through_replay(&history).last().unwrap();
    let marked: Vec<_> = last.iter().map(|mark| mark.played.to_string()).collect();
    assert_eq!(marked, ["e8", "a1h", "h7v", "e3"]);
}

#[test]
fn sixty_plies_match_their_pngs_and_fit_in_200_kb() {
    let scenes = replay_scenes(Variant::Classic, 60);
    let gif = replay_gif(&scenes).unwrap();
    assert!(gif.len() <= 200_000, "{}", gif.len());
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
