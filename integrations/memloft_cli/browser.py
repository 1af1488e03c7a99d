"""Opens a link that other accounts on this machine must not see."""

import html
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def opened(link: str) -> Iterator[None]:
    """Anyone can list a command's arguments, so the browser gets a private file that leads on."""
    # A browser that is a snap sees neither the system's temporary folder nor hidden ones.
    place = Path.home() if Path("/snap").is_dir() else None
    with TemporaryDirectory(prefix="memloft-ui-", dir=place) as folder:
        page = Path(folder, "open.html")
        page.write_text(f'<meta http-equiv="refresh" content="0;url={html.escape(link)}">', "utf-8")
        # Some launchers return only when the browser closes.
        threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
        yield
