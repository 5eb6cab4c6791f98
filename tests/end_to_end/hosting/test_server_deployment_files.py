"""The files in docker/ and the manual must agree with the program."""
import json
import re
import subprocess
import tomllib
from pathlib import Path

import pytest
import yaml

from running_server import run_server_command
from stand_in_sidecar import CLOSED, GameServer, manifest


def settings(**env):
    result = run_server_command("--print-config", env=env)
    assert result.returncode == 0, result.stderr
    return tomllib.loads(result.stdout)


def test_the_fleet_agrees_with_the_settings_that_it_gives(tmp_path):
    spec = manifest("fleet")["spec"]["template"]["spec"]
    pod = spec["template"]["spec"]
    variables = {variable["name"]: variable["value"] for variable in pod["containers"][0]["env"]}
    bans = manifest("bans")
    [(name, text)] = bans["data"].items()
    [volume] = [each["name"] for each in pod["volumes"] if each.get("configMap") == bans["metadata"]]
    [folder] = [each["mountPath"] for each in pod["containers"][0]["volumeMounts"] if each["name"] == volume]
    assert variables["SCRUMP_BAN_FILE"] == f"{folder}/{name}"
    (tmp_path / name).write_text(text)
    variables["SCRUMP_BAN_FILE"] = str(tmp_path / name)
    assert run_server_command("--check-config", "--data-dir", tmp_path, env=variables).returncode == 0
    given = settings(**variables)
    assert all(str(given[name.removeprefix("SCRUMP_").lower()]) == value for name, value in variables.items())
    assert spec["ports"][0]["containerPort"] == given["port"]
    assert spec["counters"]["players"]["capacity"] == given["rooms"] * given["max_players"]
    assert pod["terminationGracePeriodSeconds"] > given["drain_seconds"] > given["round_seconds"]


def test_the_fleet_is_public_with_its_directorys_settings_and_contacts_none_without():
    given = manifest("directory")
    container = manifest("fleet")["spec"]["template"]["spec"]["template"]["spec"]["containers"][0]
    assert container["envFrom"] == [{"configMapRef": given["metadata"] | {"optional": True}}]
    assert not given["data"].keys() & {variable["name"] for variable in container["env"]}
    assert settings(**given["data"])["public"] and settings(**given["data"])["directory"]


def test_the_fleet_lets_nodes_drain_and_leaves_its_size_to_the_autoscaler():
    fleet = manifest("fleet")
    server = fleet["spec"]["template"]["spec"]
    assert server["eviction"] == {"safe": "Always"}
    assert server["template"]["spec"]["terminationGracePeriodSeconds"] <= 600  # Agones' condition for that.
    assert "replicas" not in fleet["spec"]
    assert manifest("autoscaler")["spec"]["fleetName"] == fleet["metadata"]["name"]


@pytest.mark.parametrize("state", ["Ready", "Allocated"])
def test_an_allocation_passes_by_a_server_that_is_replaced_closed_or_too_full(state):
    def is_allocated(labels, free):
        server = GameServer()
        server.state = state
        server.labels |= labels
        server.counter["count"] = server.counter["capacity"] - free
        return server.allocate()

    party = manifest("allocation")["spec"]["counters"]["players"]["amount"]
    assert is_allocated({}, free=party)
    assert not is_allocated({}, free=party - 1)
    assert not is_allocated({CLOSED: "true"}, free=party)
    assert not is_allocated(manifest("fleet")["spec"]["allocationOverflow"]["labels"], free=party)


def test_composes_directory_takes_its_own_ports_and_file_beside_the_servers_variables():
    service = yaml.safe_load(Path("docker/compose.yaml").read_text().replace("${SCRUMP_DIRECTORY_PORT:-7470}", "7470"))
    service = service["services"]["directory"]
    example = re.sub(r"(?m)^#(?=\w)", "", Path("docker/.env.example").read_text())
    variables = dict(re.findall(r"(?m)^(SCRUMP_\w+)=(.*)$", example)) | service["environment"]
    result = run_server_command("--print-config", env=variables, name=service["entrypoint"][0])
    assert result.returncode == 0, result.stderr
    given = tomllib.loads(result.stdout)
    assert [port.rsplit(":", 1)[1] for port in service["ports"]] == [f"{given['port']}/udp", str(given["http_port"])]


def test_the_dashboard_and_alerts_are_valid_queries_of_real_metrics(start_server, tmp_path):
    panels = json.loads(Path("docker/monitoring/dashboard.json").read_text())["panels"]
    queries = [target["expr"].replace("$__rate_interval", "1m") for panel in panels for target in panel["targets"]]
    rules = [{"record": f"panel:{index}", "expr": query} for index, query in enumerate(queries)]
    (tmp_path / "rules.yaml").write_text(json.dumps({"groups": [{"name": "dashboard", "rules": rules}]}))
    subprocess.run(["promtool", "check", "rules", tmp_path / "rules.yaml"], check=True)
    subprocess.run(["promtool", "check", "config", "docker/monitoring/prometheus.yaml"], check=True)

    text = " ".join(queries) + Path("docker/monitoring/alerts.yaml").read_text()
    used = set(re.findall(r"\b(?:scrump|process)_\w+", text))
    assert used and used <= {sample.split("{")[0] for sample in start_server().metrics()}


def test_the_manual_names_every_setting_and_metric(start_server):
    manual = Path("docs/hosting.md").read_text()
    flags = ["--" + key.replace("_", "-") for key in settings() if key != "tuning"]
    metrics = re.findall(r"^# TYPE (\w+)", start_server().get("/metrics")[1], re.MULTILINE)
    assert [name for name in flags + metrics if f"`{name}`" not in manual] == []


def test_the_images_build_context_has_every_folder_that_the_build_enters():
    let_in = {line[1:] for line in Path(".dockerignore").read_text().splitlines() if line.startswith("!")}
    entered = {top.name for top in Path().iterdir()
               if top.is_dir() and top.name not in ("build", "tests") and any(top.rglob("CMakeLists.txt"))}
    assert "server" in entered and entered <= let_in


def test_git_ignores_what_holds_secrets_or_addresses(tmp_path):
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    (tmp_path / ".gitignore").write_text(Path(".gitignore").read_text())
    private = ["docker/.env", "docker/server.key", "docker/backup.db", "data/scrump.db", "backup-schema-1.db",
               "docker/config/server.toml", "docker/secrets/password", "docker/data/replays/a", "docker/scrump.backup"]
    ignored = subprocess.run(["git", "check-ignore", *private, "docker/compose.yaml"], cwd=tmp_path,
                             capture_output=True, text=True)
    assert ignored.stdout.split() == private


def check_env(tmp_path, content):
    (tmp_path / ".env").write_bytes(content)
    return subprocess.run(["docker/check-env", tmp_path / ".env"], capture_output=True, text=True)


def test_the_example_env_is_accepted_with_every_line_in_use_and_as_windows_saves_it(tmp_path):
    text = re.sub(r"(?m)^#(?=\w)", "", Path("docker/.env.example").read_text())
    text += "SCRUMP_NAME=My orchard\nSCRUMP_ROOMS=4 # four\nexport SCRUMP_PASSWORD = ${FROM_THE_SHELL}"
    assert check_env(tmp_path, text.encode()).returncode == 0
    assert check_env(tmp_path, text.replace("\n", "\r\n").encode("utf-8-sig")).returncode == 0
    assert "UTF-8" in check_env(tmp_path, text.encode("utf-16")).stderr


@pytest.mark.parametrize("rest", ["=sesame #1", "=sesame$s", '="sesame$s"', "='sesame's'", "='sesame", '="sesame"s',
                                  "='sesame${s}'", " sesame", ": sesame", ""])
def test_a_line_that_compose_would_misread_is_refused_without_showing_it(tmp_path, rest):
    result = check_env(tmp_path, f"SCRUMP_ROOMS=2\nSCRUMP_PASSWORD{rest}\n".encode())
    assert result.returncode == 2
    assert ".env:2: " in result.stderr and "sesame" not in result.stderr
