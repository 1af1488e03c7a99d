import re
import shutil

import pytest

from client_homes import git, repository
from memloft import project_space


def test_subfolders_links_and_worktrees_share_a_readable_space(tmp_path):
    shop = repository(tmp_path / "My Shop")
    (shop / "src").mkdir()
    (tmp_path / "link").symlink_to(shop)
    git(shop, "commit", "--allow-empty", "-m", "Start")
    git(shop, "worktree", "add", tmp_path / "fix")

    folders = [shop, shop / "src", shop / "gone/deep", tmp_path / "link", tmp_path / "fix"]

    [space] = {project_space(folder) for folder in folders}
    assert re.fullmatch("my-shop-[0-9a-f]{8}", space)


def test_worktrees_of_a_bare_repository_share_a_space(tmp_path):
    git(repository(tmp_path / "origin"), "commit", "--allow-empty", "-m", "Start")
    git(tmp_path, "clone", "--bare", "origin", "shop.git")
    for name in ("one", "two"):
        git(tmp_path / "shop.git", "worktree", "add", tmp_path / name)

    assert project_space(tmp_path / "one") == project_space(tmp_path / "two")
    assert project_space(tmp_path / "one").startswith("shop-")


def test_unrelated_and_nested_repositories_differ(tmp_path):
    folders = [repository(tmp_path / path) for path in ("a/app", "b/app", "a/app/app")]

    assert len({project_space(folder) for folder in folders}) == 3


def test_a_first_commit_a_remote_and_deleting_it_all_change_nothing(tmp_path):
    shop = repository(tmp_path / "shop")
    space = project_space(shop)

    git(shop, "commit", "--allow-empty", "-m", "Start")
    git(shop, "remote", "add", "origin", "https://ana:secret@example.com/other.git")
    assert project_space(shop) == space
    shutil.rmtree(shop)
    assert project_space(shop) == space


def test_home_and_plain_folders_have_no_space_even_with_dotfiles_in_git(home, tmp_path):
    (repository(home) / "notes").mkdir()

    assert [project_space(each) for each in (home, home / "notes", tmp_path, "")] == [None] * 4


@pytest.mark.parametrize("marker", [b"", b"\xff\0", b"gitdir: \0"])
def test_a_stray_git_file_is_no_repository(tmp_path, marker):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/.git").write_bytes(marker)

    assert project_space(tmp_path / "notes") is None


def test_a_windows_path_is_not_taken_for_a_subfolder_of_this_one(tmp_path, monkeypatch):
    monkeypatch.chdir(repository(tmp_path / "here"))

    assert project_space(r"C:\Code\Shop") == project_space(r"c:\code\shop")
    assert project_space(r"C:\Code\Shop").startswith("shop-")
