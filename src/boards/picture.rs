//! Draws scenes off the async threads, and describes them for those who cannot see them.

use super::PlayerNames;
use crate::chat::File;
use crate::game::{ClubId, Game, Language, Theme};
use crate::render::{self, RenderError, Scene, Spotlight};
use crate::store::{Store, StoreError};
use crate::words::{self, say};

/// The language and theme of a message.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub language: Language,
    pub theme: Theme,
}

impl Appearance {
    /// For a public message of something begun in `language`.
    pub fn public(store: &Store, club: ClubId, language: Language) -> Result<Self, StoreError> {
        let settings = store.club(club)?.settings;
        Ok(Self {
            language: settings.language.unwrap_or(language),
            theme: settings.theme,
        })
    }
}

impl PlayerNames {
    pub fn live_scene(&self, game: &Game, theme: Theme) -> Scene {
        let result = game.finish().map(|finish| finish.outcome.score());
        Scene {
            viewpoint: game.viewpoint(),
            ..self.latest_scene(game.history(), result, theme)
        }
    }

    pub async fn picture(&self, scene: Scene) -> anyhow::Result<File> {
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
            let goal = words::heading(language, variant, seat, scene.viewpoint);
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
) -> anyhow::Result<File> {
    let bytes = tokio::task::spawn_blocking(paint).await??;
    Ok(File::picture(name, bytes, alt_text))
}
