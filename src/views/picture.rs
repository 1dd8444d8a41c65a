//! Pictures, and their descriptions for those who cannot see them.

use itertools::Itertools;

use super::{PlayerNames, caption};
use crate::chat::File;
use crate::engine::{Position, Seat};
use crate::model::{Game, Theme, Uptime};
use crate::render::{self, Caption, LastMove, RenderError, Scene, Spotlight};
use crate::words::{self, say};

/// Of a vote. More would crowd the board.
pub(super) const LEADERS_SHOWN: usize = 5;

type Png = Result<Vec<u8>, RenderError>;

/// Painting takes a millisecond or so, and is left to whoever has a thread to spare.
pub struct Picture {
    name: &'static str,
    /// What its numbers stand for.
    legend: Option<String>,
    pub(super) description: String,
    paint: Box<dyn FnOnce() -> Png + Send + Sync>,
}

impl Picture {
    pub fn new(
        name: &'static str,
        description: String,
        paint: impl FnOnce() -> Png + Send + Sync + 'static,
    ) -> Self {
        let paint = Box::new(paint);
        Self {
            name,
            legend: None,
            description,
            paint,
        }
    }

    pub fn paint(self) -> Result<File, RenderError> {
        // The legend comes first, as a long text is cut short and the buttons mean nothing without it.
        let alt_text = self.legend.into_iter().chain([self.description]).join(" ");
        Ok(File::picture(self.name, (self.paint)()?, &alt_text))
    }
}

impl PlayerNames {
    /// A game as its players follow it, with all that the mover has missed.
    pub fn live_scene(&self, game: &Game, theme: Theme, now: Uptime) -> Scene {
        let result = game.finish().map(|finish| finish.outcome.score());
        let mut scene = Scene {
            viewpoint: game.viewpoint(),
            last_moves: LastMove::since_movers_turn(game.history()),
            votes: game
                .poll()
                .leaders()
                .filter(|_| game.is_running())
                .take(LEADERS_SHOWN)
                .collect(),
            ..self.scene(game.position(), result, theme)
        };
        let shows_clocks = game.is_running() && !game.time_control().is_slow();
        for (seat, plate) in Seat::ALL.into_iter().zip(&mut scene.plates) {
            let rating = game
                .rating(seat)
                .map(|rating| words::rating(rating.points, rating.provisional));
            plate.rating = rating.map(|rating| Caption::new([rating]));
            if shows_clocks && game.position().pawn(seat).is_some() {
                let time = words::time_on_clock(game.time_on_clock(seat, now));
                plate.clock = Some(Caption::new([time]));
            }
        }
        // In a rated game, the players count for themselves.
        if result.is_none() && !game.is_rated() {
            self.add_steps(&mut scene, game.position());
        }
        scene
    }

    /// Draws each pawn's shortest path in `position`, and counts its steps.
    pub fn add_paths(&self, scene: &mut Scene, position: &Position) {
        scene.paths = position
            .pawns()
            .map(|(seat, _)| (seat, position.shortest_path(seat)))
            .collect();
        if scene.position == *position {
            self.add_steps(scene, position);
        }
    }

    pub fn add_steps(&self, scene: &mut Scene, position: &Position) {
        for (seat, plate) in Seat::ALL.into_iter().zip(&mut scene.plates) {
            let steps = position.steps_to_go(seat);
            plate.steps = steps.map(|steps| {
                caption(self.language, |language| {
                    say!(language, "plate-steps", steps)
                })
            });
        }
    }

    pub fn picture(&self, scene: Scene) -> Picture {
        let legend = (!scene.marks.is_empty()).then(|| {
            let numbered = (1..).zip(&scene.marks);
            let marks = numbered
                .map(|(number, wall)| format!("{number}: {wall}"))
                .join(", ");
            say!(self.language, "alt-marks", marks)
        });
        let description = self.describe(&scene);
        Picture {
            legend,
            ..Picture::new("board.png", description, move || render::board_png(&scene))
        }
    }

    fn describe(&self, scene: &Scene) -> String {
        let language = self.language;
        let position = &scene.position;
        let variant = position.variant();
        let mut sentences = Vec::new();
        if let Some(ghost) = scene.ghost {
            sentences.push(say!(language, "alt-ghost", wall = ghost.wall.to_string()));
        }
        sentences.push(say!(language, "alt-board", size = variant.size()));
        for (seat, square) in position.pawns() {
            let name = self.plain(seat);
            let shape = words::shape(language, seat);
            let square = square.to_string();
            let walls = position.walls_left(seat);
            let goal = words::heading(language, variant, seat, scene.viewpoint);
            let person = self.person(seat);
            sentences.push(say!(
                language, "alt-pawn", person, name, shape, square, walls, goal
            ));
            let plate = scene.plates.get(seat.index());
            if plate.is_some_and(|plate| plate.steps.is_some())
                && let Some(steps) = position.steps_to_go(seat)
            {
                sentences.push(say!(language, "alt-steps", steps));
            }
        }
        let walls: Vec<_> = position.walls().map(|wall| wall.to_string()).collect();
        let count = walls.len();
        sentences.push(say!(language, "alt-walls", count, walls = walls.join(", ")));
        let played = scene.last_moves.iter().map(|last| last.played.to_string());
        let played: Vec<_> = played.collect();
        if !played.is_empty() {
            let count = played.len();
            let played = played.join(", ");
            sentences.push(say!(language, "alt-last-move", count, played));
        }
        sentences.extend(match scene.spotlight {
            Spotlight::Mover => {
                let person = self.person(position.turn());
                let name = self.plain(position.turn());
                Some(say!(language, "alt-to-move", person, name))
            }
            Spotlight::Winner(seat) => {
                let person = self.person(seat);
                let name = self.plain(seat);
                Some(say!(language, "alt-winner", person, name))
            }
            Spotlight::Nobody => None,
        });
        sentences.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Orientation, Square, Variant, Wall};
    use crate::model::tests::{at, play, setup};
    use crate::model::{
        AbortReason, ChannelId, ClubId, GameId, GameNumber, Language, ServerId, ShownRating,
        TimeControl,
    };

    fn timed_game(variant: Variant, clock: TimeControl, rated: bool) -> Game {
        let id = GameId {
            club: ClubId::Server(ServerId(1)),
            number: GameNumber(1),
        };
        let mut setup = setup(variant, clock);
        setup.terms.rated = rated;
        Game::new(id, ChannelId(1), setup, at(0))
    }

    fn game(variant: Variant, rated: bool, moves: &str) -> Game {
        let mut game = timed_game(variant, TimeControl::OneDay, rated);
        for text in moves.split_whitespace() {
            play(&mut game, text, 0);
        }
        game
    }

    #[test]
    fn plates_have_the_clocks_of_a_fast_game_and_the_ratings_of_a_rated_one() {
        let plates = |clock: &str, rated| {
            let mut game = timed_game(Variant::Classic, clock.parse().unwrap(), rated);
            let rating = ShownRating {
                points: 1620,
                provisional: true,
            };
            game.opening_ratings = vec![Some(rating); 2];
            let names = PlayerNames::of_game(&game, Language::ENGLISH);
            let plate = names
                .live_scene(&game, Theme::Night, at(0).uptime)
                .plates
                .remove(1);
            [plate.clock, plate.rating]
                .into_iter()
                .flatten()
                .map(|caption| caption.text())
                .join(" ")
        };
        assert_eq!(plates("5+3", true), "5:00 1620?");
        assert_eq!(plates("5+3", false), "5:00");
        assert_eq!(plates("3d", true), "1620?");
    }

    #[test]
    fn only_a_running_unrated_game_tells_the_steps_to_go() {
        let told = |game: &Game, language| {
            let names = PlayerNames::of_game(game, language);
            let scene = names.live_scene(game, Theme::Night, at(0).uptime);
            let plates = scene.plates.iter().filter_map(|plate| plate.steps.as_ref());
            let mut plates = plates.map(|steps| steps.text());
            (plates.join(", "), names.describe(&scene))
        };
        let mut unrated = game(Variant::Mini, false, "c2 c4 c3 b1h");
        let (plates, alt_text) = told(&unrated, Language::ENGLISH);
        assert_eq!(plates, "2 steps, 4 steps");
        assert!(
            alt_text.contains("3 walls left. 2 steps to go."),
            "{alt_text}"
        );
        assert_eq!(
            told(&unrated, words::language_of("es")).0,
            "2 pasos, 4 pasos"
        );

        unrated.abort(AbortReason::TooEarly, at(1));
        for game in [unrated, game(Variant::Mini, true, "c2")] {
            let (plates, alt_text) = told(&game, Language::ENGLISH);
            assert!(plates.is_empty() && !alt_text.contains("to go"));
        }
    }

    #[test]
    fn the_alt_text_of_four_has_every_number_and_missed_move() {
        let game = game(Variant::Four, false, "e2 b5 c7h h5");
        let names = PlayerNames::of_game(&game, Language::ENGLISH);
        let squares = (0..20).filter_map(|index| Square::new(index % 5, index / 5));
        let scene = Scene {
            marks: squares
                .map(|at| Wall::new(at, Orientation::Vertical))
                .collect(),
            ..names.live_scene(&game, Theme::Night, at(0).uptime)
        };
        let alt_text = names.picture(scene).paint().unwrap().alt_text.unwrap();
        assert!(!alt_text.ends_with('…'));
        assert!(alt_text.contains("1: a1v, 2: b1v, ") && alt_text[..250].contains("20: e4v."));
        assert!(alt_text.contains("The last moves were b5, c7h, h5."));
    }
}
