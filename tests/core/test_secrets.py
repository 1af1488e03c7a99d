import base64
import hashlib
import json
import random
from string import ascii_letters, ascii_uppercase, digits

import pytest
from hypothesis import given
from hypothesis import strategies as st

from import_files import chatgpt_chat, mem0_row, save
from memloft import Loft, Settings, UsageError, limits
from memloft.formats import export, import_path
from memloft.private import without_private
from memloft.text.masking import mask_secrets, secret_spans
from stores import assistant, files_holding, said, texts, user

HEX = hashlib.sha256(b"invented").hexdigest()[:32]
BASE64 = base64.b64encode(hashlib.sha512(b"invented").digest()).decode()
TOKEN = BASE64.replace("/", "").replace("+", "")[:36]
PGP = "PGP PRIVATE " + "KEY BLOCK-----"
SECRETS = [
    ("SECRET_KEY = '", "dev-only-4k!p9$w2m#z", "'"),
    ('SIGNING_SECRET="', "a very quiet heron 19", '"'),
    ("mail:\n  password: '", "open-the-side-gate", "'"),
    ("mysql -uroot -p", "Wren58x", " shop"),
    ("mysqldump -u ana -p", "swordfish", " shop > a.sql"),
    ("mysql -p'", "two words", "'"),
    ("curl -u a:", "Wren58x", " https://a.test"),
    ("curl -s \\\n  --user 'ana@b.test:", "Wren58x", "' https://a.test"),
    ("docker login -p ", "Wren58x", ""),
    ("Run `podman login -u ana -p ", "Wren58x", " r.test` first."),
    ("The login is a@b.test / ", "Wren58x", "."),
    ("Login for the shop: ana / ", "Wren58x!", ""),
    ("pw: ", "Wren58x", ""),
    ("PW=", "swordfish", " ./run"),
    ("**Password:** ", "Wren58x", ""),
    ("- **Password**: `", "swordfish", "`"),
    ("| Host | Password |\n|--|--|\n| db | `", "Wren58x", "` |"),
    ("ANY_KEY=", HEX, ""),
    ("weatherKey: '", TOKEN, "',"),
    ("AccountName=a;AccountKey=", BASE64, ";EndpointSuffix=a.test"),
    ("https://hooks.slack" + ".com/services/", f"T01AB/B02CD/{TOKEN}", " is the hook"),
    ("https://discord" + ".com/api/webhooks/", f"1234/{TOKEN}", ""),
    (f"-----BEGIN {PGP}", f"\nComment: a\n\n{BASE64}\n=Ab3d\n", f"-----END {PGP}"),
    (f"-----BEGIN {PGP}", f"\n{BASE64}", "\n\nIs that all of it?"),
    ("postgres://ana:", "Wren/58x", "@db.test/shop"),
    ("https://ana:", "W@ren/58x", "@a.test/@ana/posts"),
    ("Charge ", "4111 1111 " + "1111 1111", " for it."),
    ("Amex ", "3782-822463" + "-10005", "."),
    ("It takes ", f"memloft_{TOKEN}-a_b3Cd", " as its bearer."),
    ("My PIN is ", "5083", "."),
    ("The password for db.test is ", "Wren58x", "."),
    ('{"Password": "', 'Wr\\"en58x', '"}'),
    ("我的密码是", "Wren58x", "，别忘了"),
    ("EMAIL_HOST_PASSWORD=", "Wren58x", ""),
    ("My iPad passcode is ", "508317", "."),
    ("GHOST_KEY=", HEX, ""),
    ("JWT_SECRET=", "supersecret", ""),
    ("DB_PASSWORD=", "mysecretpassword", " ./run"),
    ("my password is ", "W@ren(58)", "."),
    ("passphrase: ", "wren kettle orbit slate", "\nThanks"),
    ("token=", TOKEN * 20, " is long"),
    ("they sent a temporary password, ", "Wr4-58Lp-Qa", ", which has expired"),
    ("I typed ", "Wren#58x", " as my password twice"),
    ("is ", "Kettle2011!", " a good password?"),
    ("", "Wren_Kettle_58", " is the password, user is backup2024"),
    ("my bank password was short but now it's ", "Wren-Kettle-5083", ""),
    ("My account is falcon1977 and the pass is ", "wr3nk3ttle58", "."),
    ("das Passwort vom Router ist ", "Wren_5083", ""),
    ("the password is just ", "swordfish", " all lowercase"),
    ("the passphrase on my ssh key is ", "wren kettle orbit slate", ""),
    ("here is the token they sent over:\n\n", TOKEN, "\n\ntry again"),
    ("they gave me ", TOKEN, " as a key"),
    ("so the pin for the tablet is like ", "5083", " I think"),
    ("sim pin ", "0583", ", it asks at each start"),
    ("the alarm code for the shop is ", "508317", " in case I forget"),
    ("the safe's combination is ", "50-8-31", "."),
    ("recovery key ", "-".join(["508317"] * 8), " is refused"),
    ('ConvertTo-SecureString "', "Wren58x", '" -AsPlainText'),
    ("net use Z: \\\\a\\b /user:CORP\\ana ", "Wren58x", ""),
    ("ssh in as root with ", "Wr3n&kettle", ""),
    ("the ssh password for the pi is ", "swordfish", ""),
    ("TOTP seed: ", "WREN2KETTLE3ORBIT", ""),
    ('mysqli_connect("db", "ana", "', "Wren58x", '", "shop")'),
    ("db.test:5432:shop:ana:", "Wren58x", ""),
    ("is this valid? ", TOKEN, ""),
    ("try ", "Kettle2025!", " first"),
    ("https://chat.test/hooks/", TOKEN, ""),
    ("", "5083", " is my PIN"),
    ("backup codes:\n", "8f3k-29dk\n77ab-c9d0", "\nKeep them."),
    ("snmpwalk -v2c -c ", "Wren58x", " a.test"),
    ("", f"key_{HEX}", ""),
    ("it refuses ", f"shop_live_{HEX}", " today"),
    ("", f"wren_v1_{TOKEN}aB3cD4", " fails"),
    ("API Key\n", HEX, "\nRegion\neu"),
    ("PEM_B64=", base64.b64encode(f"-----BEGIN {PGP[4:15]}-----\n{BASE64}".encode()).decode(), ""),
]
PROSE = [
    '"password": "Must be at least 8 characters"',
    'secret: "shop-tls-secret"',
    *(f"The password is {word}." for word in ("mandatory", "necessary", "obsolete", "unchanged")),
    "If the password is forgotten, call Ana.",
    "The password is base64 encoded.",
    "Password: ask Ana for it",
    "pk_customer_orders_2024",
    "ALTER TABLE a DROP CONSTRAINT sk_invoice_lines_2024_v2;",
    "memloft_langgraph_adapter_tests_for_the_store_class",
    f"It starts with -----BEGIN {PGP} and then comes the key. Keep it safe.",
    f"It is between -----BEGIN {PGP} and -----END {PGP}.",
    "docker login -p is insecure, and mysql -p asks for it.",
    "The password is `DB_PASSWORD` in .env.",
    "password = new_value",
    "Add the password to UserModel, and send the password to ana@b.test",
    "The password is 8-12 characters.",
    "API_KEY=OPENAI_API_KEY",
    "login(user, password=given)",
    f"cache_key={HEX}",
    "Order 4111 1111 " + "1111 1112 has shipped.",
    "postgres://user:password@host/db",
    "I reset the password for backup2024 on Server2019, see SEC-1234 and commit 3fa91c07b.",
    "Kettle2011x broke the password reset page.",
    "The password is hashed with Argon2id or PBKDF2-SHA256 on iPhone15Pro.",
    "The password is too short for that form",
    "The passphrase is never shown again here",
    f"The token is rotated since commit {HEX}.",
    f"My public key is {TOKEN}",
    "I have had this PIN since 2019, and pin it to 2048.",
    "The PIN code for my address is 560034.",
    "ssh deploy@web01 fails since shop#1234, and login broke on Windows11!",
    "class PasswordResetTokenV2Test extends TestCase",
    "The password for the router is underneath.",
    f"The folder id is {TOKEN}, and msg_{TOKEN} failed.",
    "I finally passed Calculus101!",
    "key_rotation_schedule_for_the_staging_cluster and shop_live_updates_channel_v2",
    "Change your password\nStep2: sign in again",
    "The colour token is --color-primary-600",
    "password: !vault_lookup db_password",
]


@pytest.mark.parametrize(("before", "secret", "after"), SECRETS, ids=range(len(SECRETS)))
def test_a_secret_is_masked_and_nothing_beside_it(before, secret, after):
    masked = f"{before}[masked]{after}"

    assert mask_secrets(before + secret + after) == masked
    assert mask_secrets(masked) == masked


@pytest.mark.parametrize("text", PROSE)
def test_prose_is_unchanged(text):
    assert mask_secrets(text) == text


@pytest.mark.parametrize("before", ["ANY_KEY=", "token: ", "sk-", "glpat-", "The API key is "])
@pytest.mark.parametrize("alphabet", [ascii_letters + digits, ascii_uppercase + "234567"], ids=len)
def test_random_keys_are_masked(before, alphabet):
    chance = random.Random(0)
    keys = ["".join(chance.choices(alphabet, k=32)) for _ in range(100)]

    assert [key for key in keys if key in mask_secrets(before + key)] == []


@given(st.text(st.sampled_from("aZ4 -p=:/|,\"'`\n{}[]()*密é\0"), max_size=40), st.integers(0, 40))
def test_any_text_around_a_label_is_masked_within_its_bounds(noise, place):
    text = f"{noise[:place]} password {noise[place:]}"

    assert all(0 <= start < end <= len(text) for start, end in secret_spans(text))


def test_a_secret_is_found_however_much_comes_before_it():
    log = "".join(f"token check {number}: ok\n" for number in range(400))

    assert mask_secrets(f"{log}DB_PASSWORD=Wren58x") == f"{log}DB_PASSWORD=[masked]"


def test_no_tool_stores_a_secret(memory, store):
    tools = memory.tools(on_text=True)
    for index, parts in enumerate(SECRETS):
        text = f"Note {index}.\n{''.join(parts)}"
        old = memory.add(f"Draft {index}.")
        for name, arguments in [
            ("add_memory", {"content": text, "tags": [f"ANY_KEY={HEX}"]}),
            ("update_memory", {"id": old.id, "content": text}),
            ("summarize_context", {"text": text}),
            ("filter_context", {"text": f"{text}\nIt rains.", "drop": "the weather"}),
        ]:
            assert not tools.call(name, arguments).is_error
        assert "[masked]" in memory.get(old.id).text

    # Random ids can spell a PIN.
    sought = [secret for _, secret, _ in SECRETS if not secret.isdigit() or len(secret) > 7]
    assert [secret for secret in sought if files_holding(store, secret)] == []


def test_every_token_that_we_issue_is_masked(loft):
    for _ in range(20):
        assert mask_secrets(f"Use {loft.tokens.issue('ana')[1]}.") == "Use [masked]."


def test_tools_obey_the_setting(store):
    with Loft(store, settings=Settings(capture={"mask_secrets": False})) as loft:
        loft.memory("ana").tools().call("add_memory", {"content": "pw: Wren58x"})
        assert texts(loft.memory("ana").entries()) == ["pw: Wren58x"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("I am <private>not</private> well.", "I am [private] well."),
        ("a <PRIVATE>x\n\ny</Private > b <private>z", "a [private] b [private]"),
        ("a <private>x<private>y</private>z</private> b", "a [private] b"),
        ('a <private why="health">x</private>', "a [private]"),
        (" <private>x</private>\n<private>y", ""),
        (
            "Paste <private key> or <private-key> here.",
            "Paste <private key> or <private-key> here.",
        ),
    ],
)
def test_private_text_leaves_a_visible_gap(text, kept):
    assert without_private(text) == kept


@given(st.lists(st.sampled_from(["<private>", "</private>", "<pri", "vate>", "a"])).map("".join))
def test_no_private_tag_is_left_or_made(text):
    assert "<private>" not in without_private(text)


@pytest.mark.parametrize("masks", [True, False])
@pytest.mark.parametrize("hidden", ["<private>I take Zorblax.</private>", "<Private>\n\n- Zorblax"])
def test_private_text_is_stored_by_no_route(store, tmp_path, masks, hidden):
    def text(route):
        return f"I use {route}. {hidden}"

    with Loft(store, settings=Settings(capture={"mask_secrets": masks})) as loft:
        memory = loft.memory("ana")
        tools = memory.tools(on_text=True)
        memory.observe([user(text("observe")), assistant(hidden)], metadata={"a": [hidden]})
        memory.submit([user(text("submit"))], session="s")
        memory.submit([assistant(text("summaries"))], as_summary=True)
        memory.add(text("add"), metadata={"a": hidden})
        memory.update(memory.add("One.").id, text("update"))
        tools.call("add_memory", {"content": text("add_memory")})
        tools.call("update_memory", {"id": memory.add("Two.").id, "content": text("update_memory")})
        tools.call("summarize_context", {"text": text("summarize_context")})
        tools.call("filter_context", {"text": text("filter_context"), "drop": "rain"})
        save(tmp_path / "in" / "a.md", text("notes"))
        save(tmp_path / "in" / "b.json", [chatgpt_chat("c", text("chats"))])
        save(tmp_path / "in" / "c.json", [mem0_row("m", text("mem0"), metadata={"a": hidden})])
        import_path(loft, tmp_path / "in", user="ana")

        kept = {each for each in texts(memory.entries()) if each.endswith(". [private]")}
        assert len(kept) == 12
        assert "[private]" not in said(memory)
        assert files_holding(store, "Zorblax") == []


def test_private_text_in_an_export_is_not_restored(loft, memory, store, tmp_path):
    memory.add("I row. HERE")
    export(loft, file := tmp_path / "a.jsonl")
    loft.erase("ana")
    save(file, file.read_text("utf-8").replace("HERE", "<private>Zorblax"))

    import_path(loft, file, user="ana")

    assert texts(loft.memory("ana").entries()) == ["I row. [private]"]


def test_a_message_that_is_archived_in_parts_hides_its_private_text(memory):
    hidden = "It rains. " * (limits.TEXT_CHARACTERS // 15) + "Zorblax."

    memory.tools(on_text=True).call("summarize_context", {"text": f"I row. <private>{hidden}"})

    assert said(memory) == ["I row. [private]"]


def test_what_cannot_be_stored_without_its_private_text_is_refused(memory):
    with pytest.raises(UsageError, match="<private>"):
        memory.add("<private>I row.</private>")
    with pytest.raises(UsageError, match="<private>"):
        memory.add("I row.", tags=["<private>health</private>"])
    call = json.dumps({"content": "<private>I row."})
    assert "<private>" in memory.tools().call("add_memory", call).text
    assert memory.entries() == []


@pytest.mark.parametrize(
    "heading", ["Anna", "Maria Lopez", "Sophie", "Admin", "Liverpool", "Wallet"]
)
def test_a_word_under_a_notes_heading_is_no_password(heading):
    for word in ("Rows.", "Vegan", "Lisbon", "green", "Neovim"):
        assert mask_secrets(f"{heading}: {word}") == f"{heading}: {word}"


@pytest.mark.parametrize("frame", ["password: {}", "Password: {}", "my password is {}"])
def test_a_password_that_is_an_ordinary_word_is_masked(frame):
    for word in ("sunshine", "sunflower", "dragon", "trombone"):
        assert mask_secrets(frame.format(word)) == frame.format("[masked]")
    for word in ("mandatory", "expired", "incorrect"):
        assert mask_secrets(frame.format(word)) == frame.format(word)


@pytest.mark.parametrize("note", ["Code 5083", "Shed: code 7741", "- Rows\n- Code 2290\n- Swims"])
def test_a_bare_code_and_the_lines_around_it_stay(note):
    assert mask_secrets(note) == note
