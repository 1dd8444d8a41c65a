use std::fs;

use super::games::Turn;
use super::reals::Reals;
use super::*;
use crate::ai::chances::chance;
use crate::ai::network::layout::ROWS;
use crate::ai::network::{POINTS_PER_LOG_ODDS, Question, View, WIDTH};
use crate::engine::{Chart, Notation, Position, Variant};

const RECIPE: Recipe = Recipe {
    seed: 1,
    games: NonZeroU32::new(2).unwrap(),
    nodes: 150,
};

fn run(recipe: Recipe, generations: u16, folder: &Path) -> anyhow::Result<Vec<u8>> {
    let generations = generations.try_into()?;
    Ok(fs::read(train(
        recipe,
        generations,
        folder,
        &ProgressBar::hidden(),
    )?)?)
}

fn some_lessons() -> Vec<Lesson> {
    let game = |seed| Game::play(&mut Thinker::new(), 150, seed).unwrap();
    [game(1), game(2)].iter().flat_map(lessons).collect()
}

#[test]
fn a_resumed_run_makes_the_same_network_and_another_seed_does_not() {
    let [straight, resumed, other] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let network = run(RECIPE, 2, straight.path()).unwrap();

    let first = run(RECIPE, 1, resumed.path()).unwrap();
    assert!(first != network);
    fs::remove_file(resumed.path().join("01/games-0000.txt")).unwrap();
    assert!(run(RECIPE, 2, resumed.path()).unwrap() == network);
    fs::rename(
        resumed.path().join("02/classic.net"),
        resumed.path().join("02/classic.draft"),
    )
    .unwrap();
    assert!(run(RECIPE, 2, resumed.path()).unwrap() == network);

    assert!(run(Recipe { seed: 2, ..RECIPE }, 1, other.path()).unwrap() != first);
}

#[test]
fn a_folder_refuses_another_recipe_and_names_what_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let failure = |recipe| format!("{:#}", run(recipe, 2, folder.path()).unwrap_err());
    run(RECIPE, 1, folder.path()).unwrap();
    assert!(
        failure(Recipe { nodes: 9, ..RECIPE })
            .contains("begun with `--seed 1 --games 2 --nodes 150`")
    );

    fs::write(
        folder.path().join("01/games-0000.txt"),
        "e2 e8:5\ne2 e5:7\n",
    )
    .unwrap();
    assert!(failure(RECIPE).contains(
        "games-0000.txt is damaged (delete it to have it made again): line 2: cannot read `e5:7`"
    ));

    fs::write(folder.path().join("01/games-0000.txt"), "e2 e8:5\ne2 e8:1").unwrap();
    assert!(failure(RECIPE).ends_with("it should have 2 lines, but has 1"));

    fs::write(folder.path().join("01/classic.net"), "short").unwrap();
    assert!(failure(RECIPE).ends_with("but this has 5"));

    fs::remove_file(folder.path().join("recipe.txt")).unwrap();
    assert!(failure(RECIPE).contains("recipe.txt is missing"));
}

#[test]
fn a_game_reads_back_from_its_text() {
    let game = Game::play(&mut Thinker::new(), 150, 3).unwrap();
    assert!(game.turns.iter().any(|turn: &Turn| turn.points.is_some()));
    assert_eq!(Game::parse(&game.to_string()).unwrap(), game);
}

#[test]
fn a_lesson_learns_from_what_follows_it_but_not_past_a_random_move() {
    let game = Game::parse("e2:0 e8 e3:0 e7:-29000").unwrap();
    let chances: Vec<f32> = lessons(&game).map(|lesson| lesson.chance).collect();
    assert_eq!(chances, [0.0, 0.875, 0.5]);
}

#[test]
fn the_model_judges_and_ranks_as_the_network_does() {
    let network = Network::shipped().unwrap();
    let model = Model::of(&network);
    assert!(Network::read(&model.to_bytes()).unwrap().rows() == network.rows());
    let mut slopes = vec![Reals::ZERO; ROWS];
    for lesson in some_lessons() {
        let chart = Chart::new(lesson.position);
        let mut view = View::new(&network, &chart);
        let points = view.judge(&network, &{ view }, &chart).points();
        let lesson = Lesson {
            chance: chance(points as f32 / POINTS_PER_LOG_ODDS as f32),
            ..lesson
        };
        let errors = model.study(&lesson, false, &mut slopes);
        assert!(errors.chance.abs() < 0.02, "{}", lesson.position);

        let (network, view, choices) = (&*network, &view, &chart.choices());
        let mut ranked = Question {
            network,
            view,
            choices,
        }
        .ranked();
        if let Some((doubt, _)) = ranked.find(|ranked| Some(ranked.1) == lesson.best) {
            let gap = doubt.hundredths() as f32 / 100.0 - errors.surprise;
            assert!(gap.abs() < 0.25, "{gap} in {}", lesson.position);
        }
    }
}

#[test]
fn a_mirrored_lesson_is_the_lesson_of_the_mirrored_position() {
    let model = Model::random(&mut fastrand::Rng::with_seed(1));
    let errors = |position, best: &str, is_mirrored| {
        let position = Position::parse(Variant::Classic, position).unwrap();
        let best = Some(
            best.parse::<Notation>()
                .unwrap()
                .to_move(&position)
                .unwrap(),
        );
        let lesson = Lesson {
            position,
            chance: 0.5,
            best,
        };
        let errors = model.study(&lesson, is_mirrored, &mut vec![Reals::ZERO; ROWS]);
        [errors.chance, errors.surprise]
    };
    let alike =
        |one: [f32; 2], other: [f32; 2]| (0..2).all(|at| (one[at] - other[at]).abs() < 1e-5);
    for (best, its_image) in [("b7h", "g7h"), ("a4v", "h4v"), ("d5", "f5")] {
        let image = errors("c3e3 / f6 / e3 f6 / 8 9 / 2", its_image, false);
        let position = "d3f3 / c6 / e3 d6 / 8 9 / 2";
        assert!(alike(errors(position, best, true), image), "{best}");
        assert!(!alike(errors(position, best, false), image), "{best}");
    }
}

#[test]
fn a_step_against_the_slope_lessens_both_errors() {
    let lessons = some_lessons();
    let errors = |model: &Model, slopes: &mut [Reals]| {
        let each = lessons
            .iter()
            .map(|lesson| model.study(lesson, false, slopes));
        each.fold([0.0; 2], |[chance, surprise], errors| {
            [chance + errors.chance.powi(2), surprise + errors.surprise]
        })
    };
    let mut model = Model::random(&mut fastrand::Rng::with_seed(1));
    let mut slopes = vec![Reals::ZERO; ROWS];
    let before = errors(&model, &mut slopes);
    for (row, slopes) in model.rows.iter_mut().zip(&slopes) {
        (0..WIDTH).for_each(|lane| row.0[lane] -= 0.002 * slopes.0[lane]);
    }
    let after = errors(&model, &mut slopes);
    assert!(
        after[0] < before[0] && after[1] < before[1],
        "{before:?} to {after:?}"
    );
}
