groups:
  - name: scrump
    rules:
      - alert: ScrumpDown
        expr: up{job="scrump"} == 0
        for: 1m
        annotations:
          summary: The server is stopped, or unable to tick.
      - alert: ScrumpTicksLate
        expr: rate(scrump_late_ticks_total[5m]) / rate(scrump_ticks_total[5m]) > 0.01
        for: 5m
        annotations:
          summary: Over 1% of ticks are late. Give the server more CPU, or fewer rooms.
      - alert: ScrumpKernelDrops
        expr: rate(scrump_dropped_datagrams_total{reason="kernel"}[5m]) > 1
        for: 5m
        annotations:
          summary: The receive buffer overflows. Raise net.core.rmem_max on the host.
      - alert: ScrumpStorageFailing
        expr: scrump_storage_ok == 0
        for: 1m
        annotations:
          summary: Results and bans are not being saved. The log gives the cause.
