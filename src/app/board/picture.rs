//! Draws scenes off the async threads, and describes them for those who cannot see them.

use super::Cast;
use crate::app::call::Call;
use crate::app::refusal::Refusal;
use crate::app::words::{self, say};
use crate::app::{App, File};
use crate::game::{ClubId, Game, Language, Theme};
use crate::render::{self, RenderError, Scene, Spotlight};
use crate::store::StoreError;

/// The language and theme of a message.
#[derive(Clone, Copy)]
pub struct Look {
    pub language: Language,
    pub theme: Theme,
}

impl App {
    /// For a public message of something begun in `language`.
    pub(in crate::app) fn public_look(
        &self,
        club: ClubId,
        language: Language,
    ) -> Result<Look, StoreError> {
        let settings = self.store.club(club)?.settings;
        Ok(Look {
            language: settings.language.unwrap_or(language),
            theme: settings.theme,
        })
    }
}

impl Call {
    pub fn theme(&self) -> Result<Theme, StoreError> {
        Ok(self.app.store.club(self.place.club)?.settings.theme)
    }
}

impl Cast {
    pub(in crate::app) fn live_scene(&self, game: &Game, theme: Theme) -> Scene {
        let result = game.finish().map(|finish| finish.outcome.score());
        self.latest_scene(game.history(), result, theme)
    }

    pub(in crate::app) async fn picture(&self, scene: Scene) -> Result<File, Refusal> {
        let alt_text = self.alt_text(&scene);
        draw("board.png", &alt_text, move || render::board_png(&scene)).await
    }

    fn alt_text(&self, scene: &Scene) -> String {
        let (language, position) = (self.language, &scene.position);
        let variant = position.variant();
        let mut sentences = vec![say!(language, "alt-board", size = variant.size())];
        sentences.extend(position.pawns().map(|(seat, square)| {
            let (name, shape) = (self.plain(seat), words::shape(language, seat));
            let (square, walls) = (square.to_string(), position.walls_left(seat));
            let goal = words::heading(language, variant, seat);
            say!(language, "alt-pawn", name, shape, square, walls, goal)
        }));
        let walls = Vec::from_iter(position.walls().map(|wall| wall.to_string()));
        sentences.push(say!(
            language,
            "alt-walls",
            count = walls.len(),
            walls = walls.join(", ")
        ));
        if let Some(last) = scene.last_move {
            sentences.push(say!(
                language,
                "alt-last-move",
                played = last.played.to_string()
            ));
        }
        sentences.extend(match scene.spotlight {
            Spotlight::Mover => Some(say!(
                language,
                "alt-to-move",
                name = self.plain(position.turn())
            )),
            Spotlight::Winner(seat) => Some(say!(language, "alt-winner", name = self.plain(seat))),
            Spotlight::Nobody => None,
        });
        sentences.join(" ")
    }
}

pub async fn draw(
    name: &str,
    alt_text: &str,
    paint: impl FnOnce() -> Result<Vec<u8>, RenderError> + Send + 'static,
) -> Result<File, Refusal> {
    let bytes = tokio::task::spawn_blocking(paint)
        .await
        .map_err(Refusal::internal)??;
    Ok(File::picture(name, bytes, alt_text))
}
