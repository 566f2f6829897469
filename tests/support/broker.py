"""Mosquitto on loopback: plain, and with TLS and a password as the players' page sets it up."""

import datetime
import getpass
import ipaddress
import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from tests.support.playing import eventually

LOCKED = "certfile {folder}/relay.crt\nkeyfile {folder}/relay.key\npassword_file {folder}/passwords"
CONFIGURATION = f"""
user {{user}}
per_listener_settings true
set_tcp_nodelay true
listener {{plain}} 127.0.0.1
allow_anonymous true
listener {{tls}} 127.0.0.1
{LOCKED}
listener {{wss}} 127.0.0.1
socket_domain ipv4
protocol websockets
{LOCKED}
"""


@contextmanager
def mosquitto(folder):
    """Yields its URLs, and `overheard`: every topic and frame that passes through it."""
    program = shutil.which("mosquitto", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Mosquitto")
    with ExitStack() as held:
        spare = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3)]
        plain, tls, wss = (each.getsockname()[1] for each in spare)
    _certify(folder)
    subprocess.run(["mosquitto_passwd", "-b", "-c", folder / "passwords", "3b", "clap"], check=True)
    settings = folder / "mosquitto.conf"
    settings.write_text(
        CONFIGURATION.format(user=getpass.getuser(), folder=folder, plain=plain, tls=tls, wss=wss)
    )
    spy, overheard, subscribed = Client(CallbackAPIVersion.VERSION2), [], []
    spy.on_connect = lambda client, *_: client.subscribe("#")
    spy.on_subscribe = lambda *_: subscribed.append(True)
    spy.on_message = lambda _, __, message: overheard.append(message.topic.encode() + b" " + message.payload)
    spy.reconnect_delay_set(0.1, 0.2)
    with subprocess.Popen([program, "-c", settings], stderr=subprocess.DEVNULL) as broker:
        try:
            spy.connect_async("127.0.0.1", plain)
            spy.loop_start()
            eventually(lambda: subscribed)
            yield SimpleNamespace(
                plain=f"mqtt://127.0.0.1:{plain}",
                tls=f"mqtts://3b:clap@127.0.0.1:{tls}?ca={folder}/relay.crt",
                wss=f"wss://3b:clap@127.0.0.1:{wss}/mqtt?ca={folder}/relay.crt",
                overheard=overheard,
            )
        finally:
            spy.disconnect()
            spy.loop_stop()
            broker.kill()


def _certify(folder):
    key, today = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=relay"), datetime.timedelta(1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, today - day, today + day)
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    (folder / "relay.crt").write_bytes(certificate.public_bytes(pem))
    (folder / "relay.key").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
