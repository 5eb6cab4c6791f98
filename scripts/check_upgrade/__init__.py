"""What scripts/check-upgrade runs. Each part is a module with a `check(upgrade)`."""
