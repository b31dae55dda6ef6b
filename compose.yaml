# Ninedots on PostgreSQL. Put POSTGRES_PASSWORD=<letters and digits> in a file named .env, then:
#   docker compose up --detach
services:
  ninedots:
    build: .
    restart: unless-stopped
    stop_grace_period: 20s
    ports:
      - "3000:3000"
    environment:
      DATABASE_URL: postgres://ninedots:${POSTGRES_PASSWORD:?Set it in .env}@database/ninedots
      NINEDOTS_TIMEZONE: ${NINEDOTS_TIMEZONE:-}
      NINEDOTS_PUBLIC_URL: ${NINEDOTS_PUBLIC_URL:-}
      NINEDOTS_TRUST_PROXY: ${NINEDOTS_TRUST_PROXY:-off}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ninedots
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "ninedots"]
      interval: 5s

volumes:
  database:
