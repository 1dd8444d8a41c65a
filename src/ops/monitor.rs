//! `/healthz` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use crate::app::App;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn start(address: SocketAddr, app: Arc<App>) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("`monitor` cannot listen on {address}"))?;
    tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
    let router = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, router.with_state(app)).into_future());
    Ok(())
}

async fn health(State(app): State<Arc<App>>) -> impl IntoResponse {
    let troubles = app.troubles();
    if troubles.is_empty() {
        return (StatusCode::OK, "ok\n".to_owned());
    }
    let lines = troubles.iter().map(|trouble| format!("{trouble}\n"));
    (StatusCode::SERVICE_UNAVAILABLE, lines.collect())
}

async fn metrics(State(app): State<Arc<App>>) -> Result<impl IntoResponse, StatusCode> {
    let text = tokio::task::spawn_blocking(move || app.encode_metrics()).await;
    Ok((
        [(CONTENT_TYPE, OPEN_METRICS)],
        text.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?,
    ))
}
