# Reserves places for a party of four: on a server that is already in use if one has room, or else on a ready one.
# For another size, change both `minAvailable` and the `amount`.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - gameServerState: Allocated
      matchLabels:
        agones.dev/fleet: scrump
        scrump/current: "true"
      matchExpressions:
        - {key: agones.dev/sdk-closed, operator: NotIn, values: ["true"]} # Draining, or about to exit as idle.
      counters:
        players: {minAvailable: 4}
    - gameServerState: Ready
      matchLabels:
        agones.dev/fleet: scrump
        scrump/current: "true"
      matchExpressions:
        - {key: agones.dev/sdk-closed, operator: NotIn, values: ["true"]}
      counters:
        players: {minAvailable: 4}
  counters:
    players: {action: Increment, amount: 4}
