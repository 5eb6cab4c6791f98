# docker compose up -d                          a public server on UDP port 7460
# docker compose --profile monitoring up -d     with Prometheus, and Grafana on http://localhost:3000
# docker compose run --rm bots                  a load test against it
#
# Put settings such as SCRUMP_NAME=My orchard in a file named .env beside this one. See docs/hosting.md.
name: scrump

x-scrump: &scrump
  build:
    context: ..
    dockerfile: docker/Dockerfile
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  server:
    <<: *scrump
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      SCRUMP_PORT: ${SCRUMP_PORT:-7460}
    ports:
      - "${SCRUMP_PORT:-7460}:${SCRUMP_PORT:-7460}/udp"
      - "127.0.0.1:7461:7461"
    volumes:
      - data:/data
    # Only an upper limit, with room for SCRUMP_DRAIN_SECONDS to cover a round.
    stop_grace_period: 4m
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "5"

  bots:
    <<: *scrump
    profiles: [load-test]
    env_file: # For the password.
      - path: .env
        required: false
    depends_on:
      server:
        condition: service_healthy
    entrypoint: [scrump-bots, "server:${SCRUMP_PORT:-7460}"]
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
  prometheus:
