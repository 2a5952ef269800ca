"""The client is sent without its comments, and is otherwise as it was written."""

from pathlib import Path

from cuckoo.server.assets import without_comments

WEB = Path(__file__).parents[2] / "src/cuckoo/web"


def test_only_comments_with_lines_to_themselves_go():
    kept = [b'/** @type {A} */ (a).go("//"); // b', b"/* c */ d(); /* e */", b"f = g /* h */"]
    source = b"\n".join([b"  // One.", b"/** Two,", b" * three. */", *kept])
    assert without_comments(source).split(b"\n") == [b"", b"", b"", *kept]


def test_no_string_in_the_client_has_a_line_that_could_pass_for_a_comment():
    for script in WEB.rglob("*.js"):
        for line in without_comments(script.read_bytes()).splitlines():
            assert line.count(b"`") % 2 == 0 and not line.endswith(b"\\"), script
