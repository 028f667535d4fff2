"""A lesson as a student meets it."""

from playwright.sync_api import expect

from tests.browser.table import OVERFLOWING, Controls, violations


class LessonPage(Controls):
    def __init__(self, page):
        self.page, self.root = page, page.locator(".go-lesson")
        expect(page.locator(".go-part[tabindex] .go-route")).to_be_visible(timeout=90_000)

    def go(self, title):
        self.page.locator(".go-route button", has_text=title).click()
        expect(self.page.locator("[aria-current]")).to_contain_text(title)

    def type(self, text):
        self.page.locator(".go-entry-box input").fill(text)
        self.page.keyboard.press("Enter")

    def answer(self, text, says="✓ Right."):
        self.type(text)
        self.says(says)

    def says(self, words):
        expect(self.root.locator("form > [role=status]")).to_contain_text(words)

    def predict(self, then="Next: Play"):
        """Anything that is taken."""
        expect(self.submit_button).to_be_visible()
        for group in self.root.locator(".go-lane[role], .go-options").all():
            group.locator("input").first.check()
        for box in self.root.locator(".go-entry-box input").all():
            box.fill("1/2")
        self.submit_button.click()
        expect(self.button(then)).to_be_visible()

    def next_question(self, number):
        expect(self.button("Next question")).to_be_focused()
        self.page.keyboard.press("Enter")
        expect(self.root.locator("h3").first).to_contain_text(number)

    def sound(self):
        assert self.page.evaluate(OVERFLOWING) == []
        assert violations(self.page) == []
