"""What a reader of a PDF sees."""

from contextlib import closing

import pypdfium2


class Printed:
    def __init__(self, path):
        self.pages, self.boxes = [], []
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            self.width = pdf[0].get_width()
            for page in pdf:
                text = page.get_textpage()
                count = range(text.count_chars())
                self.pages.append("".join(text.get_text_range(at, 1) or " " for at in count))
                self.boxes += [text.get_charbox(at, loose=True) for at in count]
        self.raw = "".join(self.pages)
        self.text = " ".join(self.raw.split())

    def has(self, words):
        """Whatever the spaces, which a PDF only implies."""
        return words.replace(" ", "") in self.text.replace(" ", "")

    def page_of(self, words):
        return next(number for number, page in enumerate(self.pages, 1) if words in page)

    def mark_of(self, number):
        """How far from the left this number's decimal mark is."""
        return self.boxes[self.raw.index(number) + number.index(".")][0]

    def right_margin(self):
        inked = (box for box, char in zip(self.boxes, self.raw, strict=True) if char.strip())
        return self.width - max(box[2] for box in inked)
