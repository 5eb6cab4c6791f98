# Run ./start, and see docs/docker.md. Settings go in .env and config/, and changes to this file in compose.override.yaml.
# ./compose rewrites the `name` and `env_file` lines for Compose 1.29, so keep each to one line.
name: scrump

x-scrump: &scrump
  image: scrump
  pull_policy: never
  env_file: [{path: .env, required: false}]
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  server:
    <<: *scrump
    build: &build
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    environment:
      SCRUMP_PORT: ${SCRUMP_PORT:-7460}
    ports:
      - "${SCRUMP_PORT:-7460}:${SCRUMP_PORT:-7460}/udp"
      - "127.0.0.1:7461:7461"
    volumes:
      - ${DATA_FOLDER:-data}:/data
      - ./config:/config:ro
    # Only an upper limit, with room for SCRUMP_DRAIN_SECONDS to cover a round.
    stop_grace_period: 4m
    logging: &logging
      driver: json-file
      options:
        max-size: 10m
        max-file: "5"

  directory:
    <<: *scrump
    profiles: [directory]
    build: *build
    restart: unless-stopped
    entrypoint: [scrump-directory]
    environment:
      # With this set, the directory leaves the ports and the file in .env to the server.
      SCRUMP_DIRECTORY_PORT: "${SCRUMP_DIRECTORY_PORT:-7470}"
      SCRUMP_PASSWORD: "" # The server's, which it has no need of.
    ports:
      - "${SCRUMP_DIRECTORY_PORT:-7470}:${SCRUMP_DIRECTORY_PORT:-7470}/udp"
      - "127.0.0.1:7471:7471"
    volumes:
      - directory:/data
      - ./config:/config:ro
    healthcheck:
      test: [CMD, scrump-directory, health]
    logging: *logging

  bots:
    <<: *scrump
    profiles: [load-test]
    depends_on:
      server:
        condition: service_healthy
    volumes:
      - ./config:/config:ro
      - ./reports:/data # The working folder.
    # Root only to become the owner of reports/, who can write there and should own the reports.
    user: root
    cap_add: [SETUID, SETGID]
    entrypoint:
      - sh
      - -c
      - exec setpriv --reuid "$$(stat -c %u /data)" --regid "$$(stat -c %g /data)" --clear-groups "$$0" "$$@"
      - scrump-bots
      - server:${SCRUMP_PORT:-7460}
    command: [--count, "16", --seconds, "60"]
    healthcheck:
      disable: true

  prometheus:
    image: prom/prometheus:v2.53.0
    profiles: [monitoring]
    restart: unless-stopped
    ports:
      - "127.0.0.1:9090:9090"
    volumes:
      - ./monitoring/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./monitoring/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus

  grafana:
    image: grafana/grafana:11.1.0
    profiles: [monitoring]
    restart: unless-stopped
    depends_on: [prometheus]
    # It is published on loopback only, so looking needs no login, and there is no default password to forget.
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/scrump.json
    ports:
      - "127.0.0.1:3000:3000"
    volumes:
      - ./monitoring/grafana-datasource.yaml:/etc/grafana/provisioning/datasources/scrump.yaml:ro
      - ./monitoring/grafana-dashboards.yaml:/etc/grafana/provisioning/dashboards/scrump.yaml:ro
      - ./monitoring/dashboard.json:/etc/grafana/dashboards/scrump.json:ro

volumes:
  data:
  directory:
  prometheus:
