name: quoridor-bot

services:
  bot:
    build:
      context: ..
      dockerfile: docs/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in docs/.env}
    volumes:
      - data:/data
    restart: unless-stopped
    # It finishes what is in flight, and then verifies its store.
    stop_grace_period: 1m
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
