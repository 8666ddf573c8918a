# Stonetable on PostgreSQL, at 127.0.0.1:8000. Put a proxy in front of it for HTTPS.
services:
  stonetable:
    build: .
    command: ["--metrics"]
    restart: unless-stopped
    ports:
      - 127.0.0.1:8000:8000
    environment:
      STONETABLE_DATABASE: postgresql://stonetable@database/stonetable
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD in the file .env.}
      # The proxy arrives from Docker's gateway, and only this machine can reach the port.
      FORWARDED_ALLOW_IPS: "*"
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: stonetable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      # By TCP, because the server that sets up a new volume listens only on a Unix socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "stonetable"]
      interval: 2s
      retries: 30

volumes:
  database:
