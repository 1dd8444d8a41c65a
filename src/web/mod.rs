//! The live board: a page for the same games, which a WebSocket keeps in step.

mod actions;
mod files;
mod listener;
mod page;
mod protocol;
mod rematch;
mod routes;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use reqwest::Url;
use tokio::net::TcpListener;
use tokio_util::sync::{CancellationToken, DropGuard};

pub use files::is_own_page;
pub use listener::bind;

use crate::app::App;
use page::Pages;

/// Where the live board is served, and where members' browsers find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    pub listen: SocketAddr,
    /// It ends with a slash.
    pub url: Url,
}

/// Serves it until the guard is dropped, and puts its button under the boards.
pub fn start(listener: TcpListener, url: &Url, app: &Arc<App>) -> io::Result<DropGuard> {
    tracing::info!(address = %listener.local_addr()?, %url, "serving the live board");
    let stop = CancellationToken::new();
    let router = routes::router(Pages::new(app, stop.clone()), url);
    app.delivery()
        .live_board_url
        .get_or_init(|| url.to_string());
    tokio::spawn(
        stop.clone()
            .run_until_cancelled_owned(listener::serve(listener, router)),
    );
    Ok(stop.drop_guard())
}
