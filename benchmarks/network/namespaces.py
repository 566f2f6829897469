"""A private network of Linux namespaces, which nothing leaves. It needs root, and for delay Debian's
vde-switch and vde-wirefilter."""

import secrets
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def private_network(laptops: int, delay_ms: int = 0, jitter_ms: int = 0) -> Iterator[list[list[str]]]:
    """Yields, for each laptop, the start of a command that runs on it.

    Every link but the first laptop's delays each packet, each way, by `delay_ms` give or take `jitter_ms`.
    """
    with ExitStack() as stack:
        switch, *names = (_namespace(stack) for _ in range(laptops + 1))
        _bridge(switch, "net")
        for number, name in enumerate(names):
            link = f"link{number}"
            _ip(switch, f"link add {link} type veth peer name eth0 netns {name}")
            for words in (
                f"address add 10.77.0.{number + 2}/24 dev eth0",
                "link set eth0 up",
                "link set lo up",
            ):
                _ip(name, words)
            bridge = (
                _delayed(stack, switch, number, f"{delay_ms}+{jitter_ms}") if number and delay_ms else "net"
            )
            _ip(switch, f"link set {link} master {bridge} up")
        yield [["ip", "netns", "exec", name] for name in names]


def _namespace(stack: ExitStack) -> str:
    name = f"epirus-{secrets.token_hex(4)}"
    subprocess.run(["ip", "netns", "add", name], check=True, capture_output=True)
    stack.callback(subprocess.run, ["ip", "netns", "delete", name], check=True)
    return name


def _ip(namespace: str, words: str) -> None:
    subprocess.run(["ip", "-n", namespace, *words.split()], check=True)


def _bridge(namespace: str, name: str) -> None:
    _ip(namespace, f"link add {name} up type bridge mcast_snooping 0")


def _delayed(stack: ExitStack, switch: str, number: int, delay: str) -> str:
    """Returns a bridge that is joined to the network through a filter that delays."""
    near, far, bridge = f"near{number}", f"far{number}", f"slow{number}"
    _bridge(switch, bridge)
    for tap, master in ((near, bridge), (far, "net")):
        _ip(switch, f"tuntap add {tap} mode tap")
        _ip(switch, f"link set {tap} master {master} up")
    sockets = Path(stack.enter_context(TemporaryDirectory())) / "hub"
    _run(stack, switch, f"vde_switch --hub --tap {near} --sock {sockets}")
    deadline = time.monotonic() + 30
    while not (sockets / "ctl").exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    _run(stack, switch, f"wirefilter -v {sockets}:tap://{far} -d {delay}")
    return bridge


def _run(stack: ExitStack, namespace: str, words: str) -> None:
    """Both programs end when their input does, so neither outlives us."""
    command = ["ip", "netns", "exec", namespace, *words.split()]
    process = stack.enter_context(
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    )
    stack.callback(process.terminate)
