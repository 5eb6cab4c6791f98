global:
  scrape_interval: 5s

rule_files:
  - alerts.yaml

scrape_configs:
  - job_name: scrump
    static_configs:
      - targets: ["server:7461"]
