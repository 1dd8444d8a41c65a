use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

use anyhow::Context;

use super::{Listener, Query, Reply, UnixStream};
use crate::locked;
use crate::ops::status::Status;
use crate::ops::{control, recovery};
use crate::store::Store;

/// A client that stalls must not hold the store's one snapshot for long.
const CLIENT_TIME: Duration = Duration::from_secs(30);
const MAX_QUERY_BYTES: u64 = 1024;
/// After a failure to accept, such as too many open files.
const PAUSE: Duration = Duration::from_secs(1);

/// It holds nothing that would keep the store open once the bot stops.
pub struct Server {
    pub store: Weak<Store>,
    pub status: Box<dyn Fn() -> Option<Status> + Send + Sync>,
}

impl Server {
    /// Each client has a thread, so that `status` is answered during a backup.
    pub fn start(self, data_dir: &Path) -> io::Result<Listener> {
        let listener = Listener::bind(data_dir)?;
        let server = Arc::new(self);
        let socket = listener.socket()?;
        let named = || thread::Builder::new().name("control".to_owned());
        let accept = move || {
            for stream in socket.incoming() {
                let server = Arc::clone(&server);
                if let Err(error) =
                    stream.and_then(|stream| named().spawn(move || server.serve(&stream)))
                {
                    tracing::warn!(%error, "could not serve a command from the shell");
                    thread::sleep(PAUSE);
                }
            }
        };
        named().spawn(accept)?;
        Ok(listener)
    }

    fn serve(&self, stream: &UnixStream) -> io::Result<()> {
        stream.set_read_timeout(Some(CLIENT_TIME))?;
        stream.set_write_timeout(Some(CLIENT_TIME))?;
        let query = control::receive(BufReader::new(stream.take(MAX_QUERY_BYTES)));
        let replies = Replies(Mutex::new(BufWriter::new(stream)));
        let last = query
            .context("the running bot does not know this command; restart it first")
            .and_then(|query| self.answer(query, &replies))
            .unwrap_or_else(|error| match recovery::damage_in(&error) {
                Some(damage) => Reply::Damaged(damage.clone()),
                None => Reply::Failed(format!("{error:#}")),
            });
        replies.send(&last)?;
        (&replies).flush()
    }

    fn answer(&self, query: Query, mut replies: &Replies<'_>) -> anyhow::Result<Reply> {
        const STOPPING: &str = "the bot is stopping";
        let store = || self.store.upgrade().context(STOPPING);
        Ok(match query {
            Query::Status => Reply::Status((self.status)().context(STOPPING)?.into()),
            Query::Check => Reply::Checked(store()?.check()?),
            Query::Backup => {
                // If this fails, so does the next line.
                let progress =
                    move |done, total| drop(replies.send(&Reply::Progress { done, total }));
                let rows = store()?.write_backup(&mut replies, &progress)?;
                Reply::BackedUp { rows }
            }
        })
    }
}

struct Replies<'a>(Mutex<BufWriter<&'a UnixStream>>);

impl Replies<'_> {
    fn send(&self, reply: &Reply) -> io::Result<()> {
        control::send(&mut *locked(&self.0), reply)
    }
}

/// A backup is written a whole line at a time.
impl Write for &Replies<'_> {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(line).map_err(io::Error::other)?;
        self.send(&Reply::Line(text.to_owned()))?;
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        locked(&self.0).flush()
    }
}
