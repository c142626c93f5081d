# A Postgres server to use as DATABASE_URL. See docs/database.md.
name: legwork

services:
  postgres:
    image: postgres:17
    command: ["postgres", "-c", "max_connections=300"]
    environment:
      POSTGRES_USER: legwork
      POSTGRES_DB: legwork
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a password of your choice}
    ports:
      - "127.0.0.1:${POSTGRES_PORT:-5432}:5432"
    volumes:
      - data:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP, because the image's first-run setup already answers on the socket.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "legwork"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  data:
