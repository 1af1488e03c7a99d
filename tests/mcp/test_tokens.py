import pytest

from command_line import run, run_json
from memloft import Loft, NotFoundError, UsageError
from stores import files_holding, is_untouched


def test_a_secret_finds_its_token_in_any_process_but_is_in_no_file(loft, store, clock):
    token, secret = loft.tokens.issue("ana", space="shop", label="laptop")

    with Loft(store) as other:
        assert other.tokens.verify(secret) == token
    assert (token.user, token.space, token.issued) == ("ana", "shop", clock.now)
    assert not files_holding(store, secret[-20:])
    for wrong in ("", token.id, secret[:-1], secret.upper(), "\ud800"):
        assert loft.tokens.verify(wrong) is None


def test_looking_for_tokens_creates_nothing(loft, store):
    assert (loft.tokens.list(), loft.tokens.verify("x")) == ([], None)
    loft.erase("ana")

    assert not loft.tokens.ever_issued()
    assert is_untouched(store)


def test_a_token_is_revoked_by_its_id_or_its_secret(loft):
    (first, _), (second, secret), (third, _) = (loft.tokens.issue("ana") for _ in range(3))

    assert loft.tokens.revoke(first.id.upper()) == first
    assert loft.tokens.revoke(f"{secret}\n") == second
    assert loft.tokens.list() == [third]
    with pytest.raises(NotFoundError) as raised:
        loft.tokens.revoke(secret)
    assert secret not in str(raised.value)


def test_erasing_a_user_revokes_their_tokens_and_leaves_no_name(loft, store):
    secrets = [loft.tokens.issue("wilhelmina", label="her tablet")[1] for _ in range(60)]
    kept, _ = loft.tokens.issue("Wilhelmina")
    loft.memory("wilhelmina").add("I keep bees.")

    loft.erase("wilhelmina")

    assert not any(map(loft.tokens.verify, secrets))
    assert loft.tokens.list() == [kept]
    assert not files_holding(store, "wilhelmina")
    assert not files_holding(store, "her tablet")


@pytest.mark.parametrize("user", ["", None])
def test_no_token_is_issued_or_revoked_for_nobody(loft, user):
    token, _ = loft.tokens.issue("ana")

    for action in (loft.tokens.issue, loft.tokens.revoke_all):
        with pytest.raises(UsageError, match="user"):
            action(user)
    assert loft.tokens.list() == [token]


def test_a_service_token_is_issued_only_when_asked_for_and_outlives_any_user(loft, tmp_path):
    for unclear in ([], ["ana", "--service"]):
        assert "either a USER, or --service" in run("token", "issue", *unclear).err
    secret = run("token", "issue", "--service", "--label", "backend").out.strip()

    loft.erase("ana")
    loft.backup(tmp_path / "copy")

    [token] = loft.tokens.list()
    assert (token.user, loft.tokens.list("ana")) == (None, [])
    assert "a service, as any user (backend)" in run("token", "list").out
    with Loft(tmp_path / "copy") as copy:
        assert copy.tokens.verify(secret) == token


def test_the_commands_issue_list_and_revoke(loft):
    secret = run("token", "issue", "ana", "--space", "shop", "--label", "laptop").out.strip()
    bens = run_json("token", "issue", "ben")
    anas = loft.tokens.verify(secret)

    assert loft.tokens.verify(bens["token"]).user == "ben"
    assert run_json("token", "list", "ana") == [anas.to_dict()]
    listed = run("token", "list").out
    assert f"{anas.id}  {anas.issued:%Y-%m-%d}  ana in shop (laptop)" in listed
    assert secret not in listed

    assert run("token", "revoke", anas.id).status == 0
    assert run("token", "revoke", anas.id).status == 1
    assert [token["id"] for token in run_json("token", "list")] == [bens["id"]]
