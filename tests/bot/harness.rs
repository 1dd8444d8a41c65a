//! Runs the binary, and plays games with it.

use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::watch;

use crate::stand_in::{
    Actor, Discord, GENERAL, Message, SERVER, TIMEOUT, TOKEN, User, World, permission,
};

pub const OTTER: User = User::new(1, "Otter");
pub const LYNX: User = User::new(2, "Lynx");
pub const HERON: User = User::new(3, "Heron");
pub const GECKO: User = User::new(4, "Gecko");
pub const MANAGER: User = User {
    permissions: permission::MANAGE_SERVER,
    ..User::new(5, "Manager")
};

/// The first player walks straight up, and the second steps aside and loses.
pub const MINI_GAME: &str = "c2 b5 c3 a5 c4 a4 c5";

/// The binary with none of this shell's settings. With no API address, it must get no token.
pub fn binary(folder: &Path) -> Command {
    let installed = std::env::var_os("QUORIDOR_TEST_BINARY");
    let mut command = Command::new(installed.unwrap_or(env!("CARGO_BIN_EXE_quoridor-bot").into()));
    command
        .env_clear()
        .current_dir(folder)
        .kill_on_drop(true)
        .stdin(Stdio::null());
    command
}

/// What a command printed on both streams, and whether it succeeded.
pub async fn finish(command: &mut Command) -> (bool, String) {
    let output = tokio::time::timeout(TIMEOUT, command.output())
        .await
        .unwrap()
        .unwrap();
    (
        output.status.success(),
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned(),
    )
}

#[track_caller]
pub fn assert_outcome((succeeded, output): (bool, String), expected: bool, text: &str) {
    assert!(succeeded == expected && output.contains(text), "{output}");
}

/// Asks again and again until `holds`, for what only a request can show.
pub async fn eventually(wanted: &str, mut holds: impl AsyncFnMut() -> bool) {
    let asking = async {
        while !holds().await {
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
    };
    let outcome = tokio::time::timeout(TIMEOUT, asking).await;
    outcome.unwrap_or_else(|_| panic!("never saw {wanted}"));
}

pub struct Process {
    child: Child,
    log: Arc<watch::Sender<String>>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let log = Arc::new(watch::Sender::new(String::new()));
        let streams: [Box<dyn tokio::io::AsyncRead + Send + Unpin>; 2] = [
            Box::new(child.stdout.take().unwrap()),
            Box::new(child.stderr.take().unwrap()),
        ];
        for stream in streams {
            let (mut lines, log) = (BufReader::new(stream).lines(), Arc::clone(&log));
            tokio::spawn(async move {
                while let Ok(Some(line)) = lines.next_line().await {
                    log.send_modify(|log| log.extend([&line, "\n"]));
                }
            });
        }
        Self { child, log }
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    pub fn log(&self) -> String {
        self.log.borrow().clone()
    }

    /// Waits for the `times`th line that holds `text`, and gives what follows it there.
    pub async fn logs_times(&self, text: &str, times: usize) -> String {
        let mut log = self.log.subscribe();
        let seen = tokio::time::timeout(
            TIMEOUT,
            log.wait_for(|log| log.matches(text).count() >= times),
        )
        .await;
        assert!(
            seen.is_ok_and(|seen| seen.is_ok()),
            "{text:?} is not in the log:\n{}",
            self.log()
        );
        self.log()
            .split(text)
            .nth(times)
            .unwrap()
            .lines()
            .next()
            .unwrap_or_default()
            .to_owned()
    }

    pub async fn logs(&self, text: &str) -> String {
        self.logs_times(text, 1).await
    }

    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    pub async fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.id());
        assert!(
            Command::new("sh")
                .args(["-c", &command])
                .status()
                .await
                .unwrap()
                .success()
        );
    }

    pub async fn exit(&mut self) -> ExitStatus {
        tokio::time::timeout(TIMEOUT, self.child.wait())
            .await
            .unwrap()
            .unwrap()
    }
}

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
        bot_command(&self.discord, self.folder.path())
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

    async fn dump(&self) -> Vec<Value> {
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

    /// Restarts the bot as if it had been in service for `seconds` more.
    pub async fn skip(&mut self, seconds: u64) {
        self.edit_rows("service", |row| add_seconds(row, seconds))
            .await;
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
        let lines = rows.iter().map(|row| format!("{row}\n"));
        let text = "{\"quoridor_bot_backup\":2}\n".to_owned() + &String::from_iter(lines);
        let footer = json!({ "rows": rows.len(), "crc32": crc32fast::hash(text.as_bytes()) });
        std::fs::write(self.path("later.jsonl"), format!("{text}{footer}\n")).unwrap();
        let (succeeded, output) =
            finish(
                self.command()
                    .args(["restore", "later.jsonl", "--overwrite"]),
            )
            .await;
        assert!(succeeded, "{output}");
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

/// Moves on the time in the `service` row.
pub fn add_seconds(row: &mut Value, seconds: u64) {
    row["uptime"] = (row["uptime"].as_u64().unwrap() + 1000 * seconds).into();
}

pub fn bot_command(discord: &Discord, folder: &Path) -> Command {
    let mut command = binary(folder);
    command
        .env("DISCORD_TOKEN", TOKEN)
        .env("QUORIDOR_API_URL", discord.url());
    command
}

/// Starts a game in the order given, and gives its first board.
pub async fn begin(players: &[Actor], mut options: Value) -> Message {
    options["first"] = "me".into();
    let mut message = players[0].command("challenge", options).await.clone();
    for player in &players[1..] {
        message = player.press(&message, message.labels()[0]).await.clone();
    }
    message
}

/// Types each move in turn, and gives the last board.
pub async fn play(players: &[Actor], moves: &str) -> Message {
    let mut board = Message::default();
    for (text, player) in moves.split_whitespace().zip(players.iter().cycle()) {
        board = player.play(text).await.clone();
        assert!(
            board.only_for.is_none() && board.file.is_some(),
            "{text}: {}",
            board.content
        );
    }
    board
}

/// A whole game on the smallest board, which the first player wins.
pub async fn quick_game(players: &[Actor], mut options: Value) -> Message {
    options["variant"] = "mini".into();
    begin(players, options).await;
    play(players, MINI_GAME).await
}

/// Opens the picker and presses its first number, which previews a wall unless the clock is fast.
/// `way` is "━" or "┃".
pub async fn choose_a_wall(player: &Actor, board: &Message, way: &str) -> Message {
    let picker = player.press(board, way).await;
    player.press(&picker, "1").await.clone()
}

pub async fn place_a_wall(player: &Actor, board: &Message, way: &str) {
    let chosen = choose_a_wall(player, board, way).await;
    if chosen.labels().contains(&"Place") {
        player.press(&chosen, "Place").await;
    }
}

/// The walls that a picker's alt text numbers, in order.
pub fn numbered_walls(picker: &Message) -> Vec<&str> {
    let list = picker.alt_text().split("by number. ").nth(1).unwrap();
    let entries = list.split('.').next().unwrap().split(", ").zip(1..);
    Vec::from_iter(
        entries.map(|(entry, number)| entry.strip_prefix(&format!("{number}: ")).unwrap()),
    )
}

/// Pages through a picker to a wall, and presses its number.
pub async fn press_wall(player: &Actor, picker: &Message, wall: &str) -> Message {
    let mut picker = picker.clone();
    for _ in 0..5 {
        match numbered_walls(&picker).iter().position(|it| *it == wall) {
            Some(index) => {
                return player
                    .press(&picker, &(index + 1).to_string())
                    .await
                    .clone();
            }
            None => picker = player.press(&picker, "More").await.clone(),
        }
    }
    panic!("no page has {wall}");
}

pub async fn resign(player: &Actor) {
    player.press(&*player.run("resign").await, "Resign").await;
}

/// The text of the record's file.
pub async fn export(player: &Actor, options: Value) -> String {
    let reply = player.command("export", options).await;
    String::from_utf8(
        reply
            .file
            .as_ref()
            .unwrap_or_else(|| panic!("{}", reply.content))
            .bytes
            .to_vec(),
    )
    .unwrap()
}

/// The moves of the channel's latest game, without numbers or a result.
pub async fn moves(player: &Actor) -> String {
    let record = export(player, json!({})).await;
    let words = record.split("\n\n").nth(1).unwrap().split_whitespace();
    Vec::from_iter(words.filter(|word| word.starts_with(char::is_alphabetic))).join(" ")
}

/// The status and body of a plain HTTP request to a port of ours.
pub async fn fetch(
    request: impl FnOnce(&reqwest::Client) -> reqwest::RequestBuilder,
) -> (u16, String) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = request(&client).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}
