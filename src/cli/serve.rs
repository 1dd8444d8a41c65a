//! Runs the app, on Discord or on the demo page, until it is told to stop.

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Context;
use tokio::net::TcpListener;
use tokio::runtime::Handle;

use super::VERSION;
use crate::app::App;
use crate::config::Config;
use crate::demo::{self, Room};
use crate::discord::{Connection, Gateway, Rest};
use crate::ops::log::{self, Faults};
use crate::ops::status::{self, BackupStatus, Status};
use crate::ops::upkeep::Upkeep;
use crate::ops::{backups, control, recovery};
use crate::service::ServiceClock;
use crate::store::{self, Folder, OpenError, Store};
use crate::web;

pub(super) const NO_TOKEN: &str = "there is no bot token.
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token, and copy the token.
  3. Set DISCORD_TOKEN to it, or put `token = \"...\"` in config.toml, and start again.
To try the bot without a token, run `quoridor-bot demo`.";

const CONNECT_TIME: Duration = Duration::from_secs(5);
/// A burst opens many more, and each keeps its buffers.
const IDLE_CONNECTIONS: usize = 32;
const DRAIN_TIME: Duration = Duration::from_secs(20);

pub async fn bot(config: Config) -> anyhow::Result<()> {
    let faults = Faults::load(config.data_dir.join("faults"));
    log::start(&config, Some(faults.clone()));
    let client = http_client(&config)?;
    run_bot(config, client, faults, stop_signal()?).await
}

pub(super) fn http_client(config: &Config) -> reqwest::Result<reqwest::Client> {
    let client = reqwest::Client::builder()
        .use_rustls_tls()
        .pool_max_idle_per_host(IDLE_CONNECTIONS)
        .connect_timeout(CONNECT_TIME);
    match config.api_url {
        // That address is the proxy already, whatever the environment names.
        Some(_) => client.no_proxy().build(),
        None => client.build(),
    }
}

pub(super) async fn run_bot(
    config: Config,
    client: reqwest::Client,
    faults: Faults,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let token = config.token.as_ref().context(NO_TOKEN)?;
    recovery::check_existence(&config)?;
    let store = open_store(&config.data_dir, &config.backup_dir()).await?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), folder = %config.data_dir.display(), "opened the store");
    let rest = Arc::new(Rest::new(token, config.api_url.as_deref(), client));
    let clock = Arc::new(ServiceClock::stopped_at(store.uptime()));
    let app = App::new(
        Arc::clone(&store),
        rest.clone(),
        clock.clone(),
        config.timing,
    );
    if let Some(address) = config.monitor {
        status::start(address, Arc::clone(&app)).await?;
    }

    let live_board = config.site().map(|site| {
        let listener = web::bind(site.listen);
        let listener =
            listener.with_context(|| format!("`web_listen` cannot listen on {}", site.listen))?;
        anyhow::Ok(web::start(listener, &site.url, &app)?)
    });
    let live_board = live_board.transpose()?;

    let failures = app.metrics().backup_failures.clone();
    let upkeep = Upkeep::start(config.clone(), &store, faults.clone(), failures)?;
    let discord = Arc::clone(&rest);
    let outside = move || (Some(discord.connection()), upkeep.backup_status());
    let listening = listen(
        &config,
        &store,
        status_reporter(&app, faults.clone(), outside),
    );
    if listening
        .as_ref()
        .is_some_and(|listener| listener.follows_a_crash)
    {
        tracing::warn!("the run before ended in a crash, a kill or a power cut");
    }
    faults.save(SystemTime::now());

    let identifies = config.data_dir.join("identifies");
    let gateway = Gateway {
        app: Arc::clone(&app),
        rest,
        identifies,
    };
    let outcome = tokio::select! {
        outcome = gateway.run(stop) => outcome,
        never = app.run(&clock) => match never {},
    };
    clock.set_running(false);
    drop(live_board);
    drain(&app).await;
    faults.save(SystemTime::now());
    Ok(outcome?)
}

/// Not every file system can hold a socket, and the games need none.
fn listen(
    config: &Config,
    store: &Arc<Store>,
    status: impl Fn() -> Option<Status> + Send + Sync + 'static,
) -> Option<control::Listener> {
    let server = control::Server {
        store: Arc::downgrade(store),
        status: Box::new(status),
    };
    let listening = server.start(&config.data_dir).inspect_err(|error| {
        tracing::warn!(%error, "cannot open the control socket, so `status`, `check` and `backup` cannot reach the bot");
    });
    listening.ok()
}

/// It reports nothing once the bot has stopped, and hangs if the async threads do. `outside` gives
/// what the app does not know.
fn status_reporter<F: Fn() -> (Option<Connection>, BackupStatus)>(
    app: &Arc<App>,
    faults: Faults,
    outside: F,
) -> impl Fn() -> Option<Status> + use<F> {
    let app = Arc::downgrade(app);
    let runtime = Handle::current();
    let started = Instant::now();
    move || {
        runtime.block_on(runtime.spawn(async {})).ok()?;
        let app = app.upgrade()?;
        let now = SystemTime::now();
        let (connection, backups) = outside();
        Some(Status {
            version: VERSION.clone(),
            running_for: started.elapsed(),
            now,
            connection,
            running_games: app.service().tables().count_running().ok(),
            live_board: app
                .delivery()
                .live_board_url
                .get()
                .map(|url| (url.clone(), app.metrics().live_boards.get())),
            troubles: app.troubles().iter().map(ToString::to_string).collect(),
            backups,
            faults: faults.of_the_last_day(now),
        })
    }
}

/// Reading every row now, when memory no longer matters, spares the next start from it.
pub fn verify_after_stop(config: &Config) {
    match store::verify(&Folder::new(&config.data_dir)) {
        Ok(()) => tracing::info!("verified the store"),
        Err(OpenError::Damaged(damage)) => {
            tracing::error!(%damage, "the store is damaged; run `quoridor-bot check`")
        }
        Err(error) => tracing::info!(%error, "the next start verifies the store"),
    }
}

pub async fn demo(config: Config, port: u16) -> anyhow::Result<()> {
    let config = config.of_demo();
    let folder = &config.data_dir;
    let faults = Faults::load(folder.join("faults"));
    log::start(&config, Some(faults.clone()));
    let stop = stop_signal()?;
    let store = open_store(folder, &config.backup_dir()).await;
    let store = store.map_err(|error| match recovery::damage_in(&error) {
        Some(_) => error.context(format!("delete {} to start afresh", folder.display())),
        None => error,
    })?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    let room = Room::open(&folder.join("page"), &store);
    let clock = Arc::new(ServiceClock::stopped_at(store.uptime()));
    let app = App::new(
        Arc::clone(&store),
        room.clone(),
        clock.clone(),
        config.timing,
    );
    let status = status_reporter(&app, faults, || (None, BackupStatus::default()));
    let _listening = listen(&config, &store, status);
    // On the next port if that is free, so that links outlast a restart.
    let mut beside = listener.local_addr()?;
    beside.set_port(beside.port().wrapping_add(1));
    let pages = web::bind(beside).or_else(|_| web::bind((Ipv4Addr::LOCALHOST, 0).into()))?;
    let url = format!("http://{}/", pages.local_addr()?).parse()?;
    let live_board = web::start(pages, &url, &app)?;

    println!(
        "Open http://{} in a browser. Ctrl-C stops the demo.",
        listener.local_addr()?
    );
    tokio::select! {
        outcome = demo::serve(listener, Arc::clone(&app), room) => outcome?,
        never = app.run(&clock) => match never {},
        () = stop => {}
    }
    drop(live_board);
    drain(&app).await;
    if store.has_leftovers_since()?.is_some() {
        tokio::task::spawn_blocking(move || store.purge()).await??;
    }
    Ok(())
}

async fn open_store(folder: &Path, backup_dir: &Path) -> anyhow::Result<Arc<Store>> {
    let backup = backup_dir.join(backups::new_name(backups::PREFIX));
    Ok(Arc::new(
        Store::open_migrated(&Folder::new(folder), &backup).await?,
    ))
}

async fn drain(app: &App) {
    match tokio::time::timeout(DRAIN_TIME, app.stop()).await {
        Ok(()) => tracing::info!("stopped"),
        Err(_) => {
            tracing::warn!("stopped with messages unsent; boards are redrawn at the next start")
        }
    }
}

/// Listens from now on, so that a signal during start-up is not fatal.
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("stopping");
    })
}
