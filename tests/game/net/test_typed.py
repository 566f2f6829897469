import pytest

from assets.errors import UserError
from game.net.addresses import Address, Relay, confined_to, parse_address, parse_relay
from game.net.clock_sync import ClockSync
from game.net.codes import Code, new_code, parse_code


@pytest.mark.parametrize(
    "typed", ["1234567890", " 1234 567 890\n", "１２３４－５６７　８９０", "1234–567–890\u200b"]
)
def test_a_code_is_read_as_people_type_it(typed):
    assert parse_code(typed) == parse_code("567890", room="1234") == Code("1234", "567890")


@pytest.mark.parametrize(
    "typed", ["", "567890", "12345678901", "123456789O", "١٢٣٤٥٦٧٨٩٠", "9" * 10**6], ids=len
)
def test_anything_else_is_no_code(typed):
    with pytest.raises(UserError, match="10 digits"):
        parse_code(typed)


def test_new_codes_differ_and_survive_being_read_as_numbers():
    codes = {str(new_code()) for _ in range(200)}
    assert len(codes) == 200 and all(str(parse_code(str(int(code)))) == code for code in codes)


def test_an_address_is_read_as_people_type_it():
    assert parse_address("１９２。１６８。１。２０：５０１２３ ") == Address("192.168.1.20", 50123)
    assert parse_address("Ada-PC.local") == Address("ada-pc.local", 47470)
    assert str(parse_address("[::1]:9")) == "[::1]:9"
    for typed in (
        "",
        "1.2.3",
        "1.2.3.999",
        "host:0",
        "host:70000",
        "host:x",
        "a@b",
        "a/b",
        "a..b",
        "[",
        "x" * 300,
    ):
        with pytest.raises(UserError, match="not an address"):
            parse_address(typed)


def test_a_relays_password_is_taken_whole_and_never_shown():
    relay = parse_relay("MQTTS://3b:p@ss/w?rd%21@school.example?ca=school.crt")
    assert relay == Relay("mqtts", Address("school.example", 8883), "", "3b", "p@ss/w?rd!", "school.crt")
    assert "p@ss" not in f"{relay} {relay!r}"
    assert parse_relay("wss://school.example/mqtt").address.port == 443
    for typed in ("school.example", "http://me:secret@a", "mqtt://me:secret@", "mqtt://a:0", "mqtt://a?b=c"):
        with pytest.raises(UserError, match="not a relay") as caught:
            parse_relay(typed)
        assert "secret" not in str(caught.value)


@pytest.mark.parametrize("typed", ["eth0", "0.0.0.0", "203.0.113.9"])
def test_an_interface_that_is_not_ours_is_refused_rather_than_ignored(typed, monkeypatch):
    monkeypatch.setenv("EPIRUS_INTERFACE", typed)
    with pytest.raises(UserError, match="EPIRUS_INTERFACE"):
        confined_to()


def test_the_fastest_trip_each_way_sets_the_clock_until_a_sleep_proves_it_wrong():
    sync = ClockSync()
    for sent, (there, back) in enumerate([(0.09, 0.01), (0.05, 0.02), (0.01, 0.2)]):
        sync.hear(sent, sent + there + 5, sent + there + back)
    assert sync.offset == pytest.approx(5, abs=0.001) and sync.lag == pytest.approx(0.1)
    sync.hear(3, 3.05 + 7, 3.1)
    assert sync.offset == pytest.approx(7)
