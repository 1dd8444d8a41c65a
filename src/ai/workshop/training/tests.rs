use std::fs;

use super::data::Choice;
use super::model::F32Vector;
use super::*;
use crate::ai::chances::sigmoid;
use crate::ai::network::layout::ROWS;
use crate::ai::network::{Accumulator, POINTS_PER_LOG_ODDS, Policy, WIDTH};
use crate::engine::{Notation, PathState, Position, SearchState, Variant};

const OPTIONS: TrainingOptions = TrainingOptions {
    variant: Variant::Classic,
    seed: 1,
    games: NonZeroU32::new(2).unwrap(),
    nodes: 150,
};

fn run(options: TrainingOptions, generations: u16, folder: &Path) -> anyhow::Result<Vec<u8>> {
    let generations = generations.try_into()?;
    Ok(fs::read(train(
        options,
        generations,
        folder,
        &ProgressBar::hidden(),
    )?)?)
}

fn some_samples(variant: Variant) -> Vec<Sample> {
    let game = |seed| {
        Game::play(
            &mut Computer::new(),
            TrainingOptions { variant, ..OPTIONS },
            seed,
        )
        .unwrap()
    };
    [game(1), game(2)].iter().flat_map(samples).collect()
}

#[test]
fn a_resumed_run_makes_the_same_network_and_another_seed_does_not() {
    let [straight, resumed, other] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let network = run(OPTIONS, 2, straight.path()).unwrap();

    let first = run(OPTIONS, 1, resumed.path()).unwrap();
    assert!(first != network);
    fs::remove_file(resumed.path().join("01/games-0000.txt")).unwrap();
    assert!(run(OPTIONS, 2, resumed.path()).unwrap() == network);
    fs::rename(
        resumed.path().join("02/classic.net"),
        resumed.path().join("02/classic.draft"),
    )
    .unwrap();
    assert!(run(OPTIONS, 2, resumed.path()).unwrap() == network);

    assert!(run(TrainingOptions { seed: 2, ..OPTIONS }, 1, other.path()).unwrap() != first);
}

#[test]
fn a_folder_refuses_other_options_and_names_what_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let failure = |options| format!("{:#}", run(options, 2, folder.path()).unwrap_err());
    run(OPTIONS, 1, folder.path()).unwrap();
    assert!(
        failure(TrainingOptions {
            nodes: 9,
            ..OPTIONS
        })
        .contains("begun with `--variant classic --seed 1 --games 2 --nodes 150`")
    );

    fs::write(
        folder.path().join("01/games-0000.txt"),
        "e2 e8:5\ne2 e5:7\n",
    )
    .unwrap();
    assert!(failure(OPTIONS).contains(
        "games-0000.txt is damaged (delete it to have it made again): line 2: cannot read `e5:7`"
    ));

    fs::write(folder.path().join("01/games-0000.txt"), "e2 e8:5\ne2 e8:1").unwrap();
    assert!(failure(OPTIONS).ends_with("it should have 2 lines, but has 1"));

    fs::write(folder.path().join("01/classic.net"), "short").unwrap();
    assert!(failure(OPTIONS).ends_with("but this has 5"));

    fs::remove_file(folder.path().join("recipe.txt")).unwrap();
    assert!(failure(OPTIONS).contains("recipe.txt is missing"));
}

#[test]
fn a_game_reads_back_from_its_text() {
    for variant in [Variant::Small, Variant::Four] {
        let game = Game::play(
            &mut Computer::new(),
            TrainingOptions { variant, ..OPTIONS },
            3,
        )
        .unwrap();
        assert!(
            game.turns
                .iter()
                .any(|turn| matches!(turn.choice, Choice::Searched(_)))
        );
        assert_eq!(Game::parse(variant, &game.to_string()).unwrap(), game);
    }
    let text = "e2 b5:? out3 h5:1,2,-20000,4";
    assert_eq!(Game::parse(Variant::Four, text).unwrap().to_string(), text);
}

#[test]
fn a_sample_learns_from_what_follows_it_but_not_past_a_random_move() {
    let game = Game::parse(Variant::Classic, "e2:0 e8 e3:0 e7:-29000").unwrap();
    let chances: Vec<f32> = samples(&game)
        .map(|sample| sample.chances[sample.position.turn().index()])
        .collect();
    assert_eq!(chances, [0.0, 0.875, 0.5]);
}

#[test]
fn the_model_evaluates_and_ranks_as_the_network_does() {
    for variant in [Variant::Small, Variant::Four] {
        let network = &Network::shipped(variant).unwrap();
        let model = Model::of(network);
        assert!(Network::read(variant, &model.to_bytes()).unwrap().rows() == network.rows());
        let mut gradients = vec![F32Vector::ZERO; ROWS];
        for sample in some_samples(variant) {
            let state = PathState::new(sample.position);
            let move_gen = &state.move_gen();
            let (chances, ranked): (_, Vec<_>) = if variant == Variant::Four {
                let mut accumulator = Accumulator::<4>::new(network, &state);
                let chances = accumulator.evaluate(network, &{ accumulator }, &state);
                (
                    chances,
                    Policy::new(network, &accumulator, move_gen)
                        .ranked()
                        .collect(),
                )
            } else {
                let mut accumulator = Accumulator::<2>::new(network, &state);
                let points = accumulator
                    .evaluate(network, &{ accumulator }, &state)
                    .points();
                let chance = sigmoid(points as f32 / POINTS_PER_LOG_ODDS as f32);
                (
                    [chance; 4],
                    Policy::new(network, &accumulator, move_gen)
                        .ranked()
                        .collect(),
                )
            };
            let losses = model.backpropagate(&Sample { chances, ..sample }, false, &mut gradients);
            assert!(losses.value.abs() < 0.02, "{}", sample.position);
            if let Some((cost, _)) = ranked.iter().find(|ranked| Some(ranked.1) == sample.best) {
                let gap = cost.hundredths() as f32 / 100.0 - losses.policy;
                assert!(gap.abs() < 0.25, "{gap} in {}", sample.position);
            }
        }
    }
}

#[test]
fn a_mirrored_sample_is_the_sample_of_the_mirrored_position() {
    let model = Model::random(Variant::Classic, &mut fastrand::Rng::with_seed(1));
    let losses = |position, best: &str, is_mirrored| {
        let position = Position::parse(Variant::Classic, position).unwrap();
        let best = Some(
            best.parse::<Notation>()
                .unwrap()
                .to_move(&position)
                .unwrap(),
        );
        let sample = Sample {
            position,
            chances: [0.5, 0.5, 0.0, 0.0],
            best,
        };
        let losses = model.backpropagate(&sample, is_mirrored, &mut vec![F32Vector::ZERO; ROWS]);
        [losses.value, losses.policy]
    };
    let alike =
        |one: [f32; 2], other: [f32; 2]| (0..2).all(|at| (one[at] - other[at]).abs() < 1e-5);
    for (best, its_image) in [("b7h", "g7h"), ("a4v", "h4v"), ("d5", "f5")] {
        let image = losses("c3e3 / f6 / e3 f6 / 8 9 / 2", its_image, false);
        let position = "d3f3 / c6 / e3 d6 / 8 9 / 2";
        assert!(alike(losses(position, best, true), image), "{best}");
        assert!(!alike(losses(position, best, false), image), "{best}");
    }
}

#[test]
fn a_step_against_the_gradient_lowers_both_losses() {
    [Variant::Classic, Variant::Four]
        .into_iter()
        .for_each(check_gradient);
}

fn check_gradient(variant: Variant) {
    let samples = some_samples(variant);
    let losses = |model: &Model, gradients: &mut [F32Vector]| {
        let each = samples
            .iter()
            .map(|sample| model.backpropagate(sample, false, gradients));
        each.fold([0.0; 2], |[value, policy], losses| {
            [value + losses.value.powi(2), policy + losses.policy]
        })
    };
    let mut model = Model::random(variant, &mut fastrand::Rng::with_seed(1));
    let mut gradients = vec![F32Vector::ZERO; ROWS];
    let before = losses(&model, &mut gradients);
    for (row, gradients) in model.rows.iter_mut().zip(&gradients) {
        (0..WIDTH).for_each(|lane| row.0[lane] -= 0.00005 * gradients.0[lane]);
    }
    let after = losses(&model, &mut gradients);
    assert!(
        after[0] < before[0] && after[1] < before[1],
        "{before:?} to {after:?}"
    );
}
