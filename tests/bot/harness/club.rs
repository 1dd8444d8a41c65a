//! A bot and its stand-in.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;

use super::{LYNX, OTTER, Process, binary, fetch, finish};
use crate::stand_in::{Actor, Discord, GENERAL, Message, SERVER, TOKEN, User, World};

/// A stand-in, and a bot that is connected to it. Dropping it checks how the bot behaved.
pub struct Club {
    pub discord: Discord,
    pub bot: Process,
    folder: TempDir,
}

impl Club {
    pub async fn open() -> Self {
        Self::with_config("").await
    }

    pub async fn with_config(config: &str) -> Self {
        Self::at(Discord::start().await, config).await
    }

    /// With User Install on, and the app added to Otter's account.
    pub async fn with_user_install(config: &str) -> Self {
        let discord = Discord::start().await;
        discord.change(|world| (world.has_user_install, world.installer) = (true, Some(OTTER.id)));
        Self::at(discord, config).await
    }

    /// Puts users in a new DM or group DM.
    pub fn friends<const N: usize>(&self, users: [User; N]) -> [Actor; N] {
        let ids = users.map(|user| user.id);
        let channel = self.discord.change(|world| world.add_conversation(&ids));
        users.map(|user| self.discord.actor(user, channel))
    }

    pub async fn at(discord: Discord, config: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("config.toml"), config).unwrap();
        let bot = Process::spawn(&mut bot_command(&discord, folder.path()));
        let club = Self {
            discord,
            bot,
            folder,
        };
        club.is_up().await;
        club
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self) -> Command {
        let mut command = bot_command(&self.discord, self.folder.path());
        self.put_on_its_machine(&mut command);
        command
    }

    pub async fn is_up(&self) {
        self.bot.logs("clocks are running").await;
        self.bot.logs("registered the slash commands").await;
    }

    pub async fn start(&mut self) {
        self.check_log();
        self.bot = Process::spawn(&mut self.command());
        self.is_up().await;
    }

    pub async fn stop(&mut self) {
        self.bot.signal("TERM").await;
        assert!(self.bot.exit().await.success(), "{}", self.bot.log());
    }

    pub async fn kill_and_restart(&mut self) {
        self.bot.kill().await;
        self.start().await;
    }

    /// Stops the bot, and gives the rows of a backup.
    pub async fn stop_and_dump(&mut self) -> Vec<Value> {
        self.stop().await;
        self.dump().await
    }

    pub async fn dump(&self) -> Vec<Value> {
        let file = self.path("dump.jsonl");
        let (succeeded, output) = finish(self.command().arg("backup").arg(&file)).await;
        assert!(succeeded, "{output}");
        let text = std::fs::read_to_string(&file).unwrap();
        std::fs::remove_file(file).unwrap();
        let lines = text
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines.filter(|line| line["table"].is_string()).collect()
    }

    /// Restarts the bot with each row of a table changed.
    pub async fn edit_rows(&mut self, table: &str, edit: impl Fn(&mut Value)) {
        self.stop().await;
        self.rewrite_rows(table, edit).await;
        self.start().await;
    }

    /// Changes each row of a table while the bot is stopped, by editing a backup.
    pub async fn rewrite_rows(&self, table: &str, edit: impl Fn(&mut Value)) {
        let mut rows = self.dump().await;
        for line in rows.iter_mut().filter(|it| it["table"] == table) {
            edit(&mut line["row"]);
        }
        self.restore(&rows).await;
    }

    pub async fn restore(&self, rows: &[Value]) {
        std::fs::write(self.path("later.jsonl"), backup_of(3, rows)).unwrap();
        let (succeeded, output) =
            finish(
                self.command()
                    .args(["restore", "later.jsonl", "--overwrite"]),
            )
            .await;
        assert!(succeeded, "{output}");
    }

    /// The stored row of the latest game.
    pub async fn stored_game(&self) -> Value {
        let rows = self.dump().await;
        rows.iter().rfind(|it| it["table"] == "game").unwrap()["row"].clone()
    }

    /// Of `/healthz`, in a club with `monitor = 0`.
    pub async fn health(&self) -> (u16, String) {
        let address = self.bot.logs("/metrics address=").await;
        fetch(|client| client.get(format!("http://{address}/healthz"))).await
    }

    /// Whether `status` says that the bot is well, and all that it printed.
    pub async fn status(&self) -> (bool, String) {
        finish(self.command().arg("status")).await
    }

    pub fn actor(&self, user: User) -> Actor {
        self.discord.actor(user, GENERAL)
    }

    pub fn pair(&self) -> [Actor; 2] {
        [OTTER, LYNX].map(|user| self.actor(user))
    }

    pub fn new_channel(&self) -> u64 {
        self.discord.change(|world| world.add_channel(Some(SERVER)))
    }

    /// Adds the bot to another server, and gives a channel there.
    pub async fn new_server(&self, server: u64) -> u64 {
        let channel = self.discord.change(|world| world.add_channel(Some(server)));
        let line = format!("added to a server server={server}\n");
        self.bot.logs(&line).await;
        channel
    }

    pub async fn board(&self, text: &str) -> Message {
        self.discord.board(GENERAL, text).await
    }

    /// The newest private board of this player's that holds `text`.
    pub async fn own_board(&self, player: &Actor, text: &str) -> Message {
        let is_it = |it: &&Message| {
            it.only_for == Some(player.user.id) && it.file.is_some() && it.content.contains(text)
        };
        let find = |world: &World| world.messages_in(player.channel).rfind(is_it).cloned();
        self.discord.until(text, find).await
    }

    pub async fn message(&self, text: &str) -> Message {
        self.discord.message(GENERAL, text).await
    }

    /// Waits until a message has been edited to hold `text`, in its words or its alt text.
    pub async fn edited(&self, message: &Message, text: &str) -> Message {
        let holds = |it: &&Message| {
            it.content.contains(text) || it.file.is_some() && it.alt_text().contains(text)
        };
        let find = |world: &World| world.messages.get(&message.id).filter(holds).cloned();
        self.discord.until(text, find).await
    }

    pub async fn is_deleted(&self, message: &Message) {
        let is_gone = |world: &World| (!world.messages.contains_key(&message.id)).then_some(());
        self.discord.until("a message's deletion", is_gone).await;
    }

    fn check_log(&self) {
        let log = self.bot.log();
        for secret in [TOKEN, "interaction-secret", "panicked"] {
            assert!(!log.contains(secret), "{log}");
        }
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}\n{}", self.discord.world().transcript(), self.bot.log());
        } else {
            assert_eq!(self.discord.world().violations, [""; 0]);
            self.check_log();
        }
    }
}

pub fn bot_command(discord: &Discord, folder: &Path) -> Command {
    let mut command = binary(folder);
    command
        .env("DISCORD_TOKEN", TOKEN)
        .env("QUORIDOR_API_URL", discord.url());
    command
}

/// The text of a backup in this format.
pub fn backup_of(format: u8, rows: &[Value]) -> String {
    let header = json!({ "quoridor_bot_backup": format });
    let lines = [&header].into_iter().chain(rows);
    let text: String = lines.map(|line| format!("{line}\n")).collect();
    let footer = json!({ "rows": rows.len(), "crc32": crc32fast::hash(text.as_bytes()) });
    format!("{text}{footer}\n")
}
