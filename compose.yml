# Three replicas in Socket Mode. Put the Slack tokens, the sources and POSTGRES_PASSWORD in .env.
services:
  firstlight:
    build: .
    deploy:
      replicas: 3
    env_file: .env
    environment:
      FIRSTLIGHT_DATABASE_URL: postgresql://firstlight@postgres/firstlight
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      FIRSTLIGHT_CHROMA_URL: http://chroma:8000
    volumes:
      - models:/models
    depends_on:
      postgres:
        condition: service_healthy
      chroma:
        condition: service_started
    restart: unless-stopped
    stop_grace_period: 20s

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: firstlight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --username=firstlight]
      interval: 5s
    restart: unless-stopped

  # It needs no volume: the index is rebuilt from the database.
  chroma:
    image: chromadb/chroma:1.5.9
    restart: unless-stopped

volumes:
  models:
  postgres:
