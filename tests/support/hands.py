"""Give an entry on a real page, as a child would work each control."""

from tests.support.browser import tab_to

MOST_STEPS = 60


class Hands:
    def __init__(self, page, way):
        """`way` is `touch`, `keyboard` or `no scripts`."""
        self.page, self.way = page, way

    def give(self, prompt, entry):
        self.setup = prompt.setup
        getattr(self, prompt.control)(entry)
        if prompt.control != "choice":
            self.press("[name=send]")

    def press(self, selector, key="Enter"):
        control = self.page.locator(f".question {selector}").first
        if self.way == "keyboard":
            tab_to(control)
            return self.page.keyboard.press(key)
        if self.way == "touch" or key != "Enter":
            return control.tap()
        with self.page.expect_navigation():
            return control.tap()

    def choice(self, entry):
        self.press(f"button[name=entry][value='{entry[0]}']")

    def keypad(self, entry):
        for sign in entry[0]:
            self.press("[data-decimal]" if sign == "." else f"[name=key][value='{sign}']")

    def multi(self, entry):
        for value in entry:
            self.press(f"[name=entry][value='{value}']", "Space")

    def order(self, entry):
        for value in entry:
            self.press(f"[name=tile][value='{value}']")

    match = order

    def boxes(self, entry):
        for place, digits in enumerate(entry):
            if digits and not self.page.locator(f".box[value='{place}'][aria-current]").count():
                self.press(f".box[value='{place}']")
            for digit in digits:
                self.press(f"[name=digit][value='{digit}']")

    def pieces(self, entry):
        """One too many is taken, and put back."""
        self.press(".gather__piece[value^='0:']")
        self.press(".gather__pile[value^='0:']")
        for place, count in enumerate(entry):
            for _ in range(int(count)):
                self.press(f".gather__piece[value^='{place}:']")

    def regions(self, entry):
        for place in entry:
            if self.way != "keyboard":
                inside, figure = (
                    self.setup.regions[int(place)],
                    self.page.locator(".regions").bounding_box(),
                )
                width, height = self.setup.figure.size
                scale = min(figure["width"] / width, figure["height"] / height)
                self.page.touchscreen.tap(
                    figure["x"] + figure["width"] / 2 + (inside.x - width / 2) * scale,
                    figure["y"] + figure["height"] / 2 + (inside.y - height / 2) * scale,
                )
            elif self.setup.only_one:
                self.press("[name=entry]", "Space")
                for _ in range(int(place)):
                    self.page.keyboard.press("ArrowRight")
            else:
                self.press(f"[name=entry][value='{place}']", "Space")

    def dials(self, entry):
        for index, wanted in enumerate(entry):
            for _ in range(MOST_STEPS):
                if self.page.locator(".dial [name=entry]").nth(index).input_value() == wanted:
                    break
                self.press(f".dial__on[value^='{index}:']")
