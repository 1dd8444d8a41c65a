//! The binary as a process, and its log.

use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::watch;

use crate::stand_in::TIMEOUT;

/// In place of the system's, so that pictures are the same on every machine.
const FONTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/fonts/fonts.conf"
);

/// The binary with none of this shell's settings. With no API address, it must get no token.
pub fn binary(folder: &Path) -> Command {
    let installed = std::env::var_os("QUORIDOR_TEST_BINARY");
    let mut command = Command::new(installed.unwrap_or(env!("CARGO_BIN_EXE_quoridor-bot").into()));
    command
        .env_clear()
        .env("FONTCONFIG_FILE", FONTS)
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
            let mut lines = BufReader::new(stream).lines();
            let log = Arc::clone(&log);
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
