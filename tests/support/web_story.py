"""An invented story for the page. Running this file remakes docs/images/ui.png."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from secrets import token_urlsafe
from tempfile import TemporaryDirectory

import chromium
from memloft import Loft, Message
from memloft.conversations import titles
from memloft_web import web_app
from serving import served

CHATS = {
    "2025-03-04": [
        ("I live in Leeds.", "Noted. Is there something nearby that I can help with?"),
        ("I work as a sound engineer.", "That explains the late nights."),
    ],
    "2025-10-12": [
        ("I love baking sourdough bread.", "I recommend a rye starter for sourdough bread."),
        ("My sourdough bread comes out flat.", "Proof the sourdough bread for less time."),
        ("Which flour suits sourdough bread?", "Strong white flour suits sourdough bread."),
        ("I bake sourdough bread every morning.", "Then keep the sourdough starter warm."),
        ("My family loves my sourdough bread.", "Bake two loaves of sourdough bread, then."),
        ("Can I freeze sourdough bread?", "Yes, sourdough bread freezes well in slices."),
    ],
    "2025-11-20": [
        ("I moved to Glasgow.", "Congratulations on the move!"),
        ("I prefer short answers.", "Understood."),
    ],
    "2026-04-02": [
        ("I am training for a half marathon.", "Build your half marathon training slowly."),
        ("How long should my half marathon runs be?", "Take the long run up to 18 km."),
    ],
    "2026-09-15": [
        ("I now live in Tromsø. What should I see first?", "Take the cable car at dusk."),
        ("My flat looks out on the harbour.", "That is a fine place for the northern lights."),
        ("My sister Maren lives in Bergen.", "That is a two-hour flight away."),
    ],
    "2026-11-28": [
        ("I need a warm coat for the winter.", "Look for a long down parka."),
        ("I hate wool, because it itches.", "Then try fleece under the parka."),
        ("Our dog Pixel loves the snow.", "Check his paws for ice after walks."),
        ("Which microphone copes with the cold?", "Dynamic microphones cope best."),
    ],
}


def tell(loft):
    """Fills the memory of the user `ines`, and returns it."""
    memory = loft.memory("ines")
    for day, exchanges in CHATS.items():
        start = datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC)
        messages = [
            Message(role, text, at=start + timedelta(minutes=minute))
            for minute, exchange in enumerate(exchanges)
            for role, text in zip(("user", "assistant"), exchange, strict=True)
        ]
        memory.observe(messages, session=f"chat-{day}")
    titles.name(memory.scope, "chat-2026-09-15", "Settling in up north", [])
    memory.add("I am allergic to hazelnuts.", tags=["health"], at="2026-02-10T12:00")
    loft.memory("ines", space="podcast").add("Episodes go out on Fridays.", at="2026-10-02T12:00")
    memory.consolidate()
    return memory


def photograph(path):
    key = token_urlsafe()
    with TemporaryDirectory() as folder, Loft(folder) as loft:
        app = web_app(loft, key=key, user=tell(loft).user)
        with served(app) as url, chromium.launched() as browser:
            page = browser.new_page(
                viewport={"width": 1400, "height": 860}, device_scale_factor=1.5
            )
            page.goto(f"{url}/#key={key}")
            page.get_by_text("I now live in Tromsø.").click()
            page.mouse.move(0, 0)
            page.wait_for_selector(".timeline")
            page.screenshot(path=path, animations="disabled")


if __name__ == "__main__":
    photograph(Path(__file__).parents[2] / "docs/images/ui.png")
