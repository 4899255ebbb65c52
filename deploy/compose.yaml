# Put the settings in deploy/.env (see docs/hosting.md), then:
#   docker compose --file deploy/compose.yaml up --build --detach

x-skunkline: &skunkline
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  environment:
    SKUNKLINE_URL: ${SKUNKLINE_URL:?Set it to the site's https address}
    DATABASE_URL: postgres://skunkline:${POSTGRES_PASSWORD:?Set it to long random letters}@postgres/skunkline
    REDIS_URL: redis://redis:6379/0
    EMAIL_URL: ${EMAIL_URL:-}
    SKUNKLINE_MAIL_FROM: ${SKUNKLINE_MAIL_FROM:-}
    SKUNKLINE_HOSTS: ${SKUNKLINE_HOSTS:-}
    SKUNKLINE_SECRET_KEY: ${SKUNKLINE_SECRET_KEY:-}
    SKUNKLINE_BACKUPS: ${SKUNKLINE_BACKUPS:-}
    SKUNKLINE_BACKUP_MINUTES: ${SKUNKLINE_BACKUP_MINUTES:-}
    WEB_CONCURRENCY: ${WEB_CONCURRENCY:-}
  volumes:
    - data:/data
    # A folder for backups has the same path inside. With none, a spare volume takes its place.
    - ${SKUNKLINE_BACKUPS:-spare}:${SKUNKLINE_BACKUPS:-/spare}
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_started

services:
  migrate:
    <<: *skunkline
    command: skunkline migrate
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *skunkline
    command: gunicorn --config python:deploy.gunicorn
    healthcheck:
      test: python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"
      interval: 30s

  worker:
    <<: *skunkline
    command: celery --app deploy.worker worker --concurrency 2 --without-mingle --without-gossip

  beat:
    <<: *skunkline
    command: celery --app deploy.worker beat

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: skunkline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username skunkline
      interval: 3s
      retries: 20

  # It keeps nothing on disk: whatever matters is in the database.
  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save "" --maxmemory 256mb --maxmemory-policy volatile-lru

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy run --config /etc/caddy/Caddyfile --adapter caddyfile
    environment:
      SKUNKLINE_URL: ${SKUNKLINE_URL}
      SKUNKLINE_BIND: web:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  data:
  database:
  spare:
