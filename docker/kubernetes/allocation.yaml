# Finds a place for a player: on a server that is already in use if one has room, or else on a ready one.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - matchLabels:
        agones.dev/fleet: scrump
      gameServerState: Allocated
      counters:
        players:
          minAvailable: 4 # A margin, since the count is up to 2 s old.
    - matchLabels:
        agones.dev/fleet: scrump
      gameServerState: Ready
