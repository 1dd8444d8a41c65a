//! Where a run keeps its games and networks. A file is there whole or not at all, so a run that is
//! stopped at any moment can go on.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::data::Game;
use super::{Generation, TrainingOptions};
use crate::ai::network::Network;
use crate::engine::Variant;
use crate::files::write_whole;

pub(super) struct Folder {
    path: PathBuf,
    variant: Variant,
}

impl Folder {
    /// Refuses a folder that was begun with other options.
    pub fn open(path: &Path, options: TrainingOptions) -> anyhow::Result<Self> {
        let folder = Self {
            path: path.into(),
            variant: options.variant,
        };
        let options_file = path.join("recipe.txt");
        let options = options.to_string();
        match read(&options_file)?.filter(|saved| !saved.trim_ascii().is_empty()) {
            None => {
                ensure!(
                    !folder.of(Generation(1)).exists(),
                    "{} is missing or empty, so these games may be of other options: write theirs in it, as `{options}`, or give another --folder",
                    options_file.display()
                );
                save(&options_file, format!("{options}\n").as_bytes())?;
            }
            Some(saved) => {
                let saved = String::from_utf8_lossy(&saved);
                ensure!(
                    saved.trim() == options,
                    "{} was begun with `{}`: give the same options, or another --folder",
                    path.display(),
                    saved.trim()
                );
            }
        }
        Ok(folder)
    }

    pub fn network_path(&self, generation: Generation) -> PathBuf {
        self.of(generation).join(format!("{}.net", self.variant))
    }

    pub fn network(&self, generation: Generation) -> anyhow::Result<Option<Network>> {
        let path = self.network_path(generation);
        let network = read(&path)?
            .map(|bytes| Network::read(self.variant, &bytes))
            .transpose();
        network.with_context(|| damaged(&path))
    }

    pub fn save_network(&self, generation: Generation, bytes: &[u8]) -> anyhow::Result<()> {
        save(&self.network_path(generation), bytes)
    }

    pub fn has_games(&self, generation: Generation, batch: u32) -> bool {
        self.games_path(generation, batch).exists()
    }

    pub fn games(
        &self,
        generation: Generation,
        batch: u32,
        count: usize,
    ) -> anyhow::Result<Vec<Game>> {
        let path = self.games_path(generation, batch);
        let text = fs::read_to_string(&path).with_context(|| cannot_read(&path))?;
        parse_games(self.variant, &text, count).with_context(|| damaged(&path))
    }

    pub fn save_games(
        &self,
        generation: Generation,
        batch: u32,
        games: &[Game],
    ) -> anyhow::Result<()> {
        let text: String = games.iter().map(|game| format!("{game}\n")).collect();
        save(&self.games_path(generation, batch), text.as_bytes())
    }

    fn games_path(&self, generation: Generation, batch: u32) -> PathBuf {
        self.of(generation).join(format!("games-{batch:04}.txt"))
    }

    fn of(&self, Generation(number): Generation) -> PathBuf {
        self.path.join(format!("{number:02}"))
    }
}

fn parse_games(variant: Variant, text: &str, count: usize) -> anyhow::Result<Vec<Game>> {
    let whole_lines = text.matches('\n').count();
    ensure!(
        whole_lines == count,
        "it should have {count} lines, but has {whole_lines}"
    );
    let parse =
        |(line, number)| Game::parse(variant, line).with_context(|| format!("line {number}"));
    text.lines().zip(1..).map(parse).collect()
}

fn damaged(path: &Path) -> String {
    let path = path.display();
    format!("{path} is damaged (delete it to have it made again)")
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

fn read(path: &Path) -> anyhow::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some).with_context(|| cannot_read(path)),
    }
}

fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || {
        path.parent().map(fs::create_dir_all).transpose()?;
        write_whole(path, |file| file.write_all(bytes))
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
