apiVersion: 1
providers:
  - name: scrump
    type: file
    options:
      path: /etc/grafana/dashboards
