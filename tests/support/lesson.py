"""A teacher and pupils, each in a browser of their own."""

from tests.support.player import Player


class Teacher(Player):
    def open_class(self):
        self.open("/class")
        self.code = self.press("/class/open").select_one("[data-class-code]")["data-class-code"]
        return self

    def begin(self, **fields):
        self.open("/class?new=y")
        return self.press("/class", **{"rules": "classic"} | fields)

    def throw(self, *rolls):
        for roll in rolls:
            self.dice.will_show(roll)
            self.open("/class")
            self.press("/class/roll")
        return self.page

    def scores(self):
        pupils = self.open("/class").select("[data-pupil]")
        return {each["data-pupil"]: int(each["data-score"]) for each in pupils}

    def manage(self, action, pupil, **fields):
        row = self.open("/class/pupils").select_one(f'[name=name][value="{pupil}"]').parent
        hidden = {each["name"]: each["value"] for each in row.select("[type=hidden]")}
        return self.send(f"/class/{action}", hidden | fields)

    def pupil(self, name):
        pupil = Pupil(self.client.application, self.code)
        pupil.join(name)
        return pupil


class Pupil(Player):
    def __init__(self, app, code):
        super().__init__(app)
        self.home = f"/join/{code}"

    def look(self):
        return self.open(self.home)

    def join(self, name):
        self.look()
        return self.press(self.home, name=name)

    def sit(self):
        """On the page as it was last seen."""
        return self.press(f"{self.home}/sit")

    def enter(self, entry):
        self.look()
        return self.press(f"{self.home}/entry", entry=entry)

    def throw(self, turns):
        self.look()
        return self.press(f"{self.home}/throw", turns=turns)
