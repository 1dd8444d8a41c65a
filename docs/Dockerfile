# From the project's root: docker build -f docs/Dockerfile -t quoridor-bot .

FROM rust:1-slim-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends make
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# The bot has its own time zones and root certificates. The fonts are for names in other scripts.
FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk \
    && rm -rf /var/lib/apt/lists/*
RUN install -d -m 700 -o 10001 -g 10001 /data
COPY --from=build /source/target/release/quoridor-bot /usr/local/bin/
USER 10001:10001
# A config.toml in the volume is read too.
WORKDIR /data
ENV QUORIDOR_DATA_DIR=/data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["quoridor-bot", "status"]
ENTRYPOINT ["quoridor-bot"]
