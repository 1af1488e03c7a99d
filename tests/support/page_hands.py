"""Works the page as a person would: with a mouse, or on a phone's width with the keyboard alone."""

from playwright.sync_api import expect

_MOST_TABS = 150
_KEY_TOWARDS = """target => {
    const active = document.activeElement;
    if (target === active) return null;
    const isBefore = active.compareDocumentPosition(target) === Node.DOCUMENT_POSITION_PRECEDING;
    return isBefore ? "Shift+Tab" : "Tab";
}"""


class Hands:
    def __init__(self, page, *, by_keyboard):
        self.page, self._by_keyboard = page, by_keyboard

    def use(self, control, key="Enter"):
        self.settle()
        if not self._by_keyboard:
            control.click()
            return
        expect(control).to_be_enabled()
        self._reach(control)
        # A finger could press it too: it is in view, and nothing lies over it.
        control.click(trial=True)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        self.page.keyboard.press(key)

    def press(self, name, within=None):
        self.use((within or self.page).get_by_role("button", name=name, exact=True))

    def follow(self, name):
        self.use(self.page.get_by_role("link", name=name).first)

    def go_to(self, view):
        self.use(self.page.get_by_role("navigation").get_by_role("link", name=view))
        expect(self.page.get_by_role("heading", level=1)).to_have_text(view)

    def open(self, text):
        self.use(self.page.get_by_role("button", name=f"Open: {text}").first)
        expect(self.page.locator("#panel .whole")).to_contain_text(text)

    def tick(self, text):
        self.use(self.page.get_by_role("checkbox", name=f"Select: {text}").first, key="Space")

    def write(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        if self._by_keyboard:
            self._reach(field)
        else:
            field.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def answer(self, name):
        self.press(name, within=self.page.locator("dialog"))
        expect(self.page.locator("dialog")).to_have_count(0)

    def settle(self):
        expect(self.page.locator("[aria-busy]")).to_have_count(0)

    def holds(self, locator, texts):
        """Now, and after a reload. That is slow, so only the keyboard's pass makes one."""
        self._shows(locator, texts)
        if self._by_keyboard:
            self.page.reload()
            self._shows(locator, texts)

    def _shows(self, locator, texts):
        expect(self.page.locator("h1")).to_be_attached()
        self.settle()
        expect(locator).to_have_text(texts)

    def _reach(self, control):
        for _ in range(_MOST_TABS):
            if not (key := control.evaluate(_KEY_TOWARDS)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab does not reach {control}")
