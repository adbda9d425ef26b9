"""Form fields that read exactly what was meant, or say what is wrong."""

from typing import Any, cast

from wtforms import BooleanField, Field, IntegerField, RadioField, SelectField, ValidationError

from app.web.text.numbers import ungrouped
from app.web.text.typed import is_ambiguous, tidy, whole_number
from app.web.text.words import _


class WholeNumberField(IntegerField):
    """A whole number in `allowed`. Left out or emptied, it takes its default."""

    def __init__(self, label: str, allowed: range, **options: Any) -> None:
        super().__init__(label, **options)
        self.allowed = allowed

    @property
    def number(self) -> int:
        """The value, for use once the form is valid."""
        return int(self.data or 0)

    @property
    def number_or_default(self) -> int:
        return int(cast(int, self.default)) if self.errors else self.number

    @property
    def typed(self) -> str:
        """What the box shows: the number as it was read, or the text that was no number."""
        return str(self.raw_data[0] if self.raw_data and self.data is None else self.data)

    def process_formdata(self, valuelist: list[Any]) -> None:
        if valuelist and tidy(valuelist[0]):
            self.data = whole_number(valuelist[0])
        else:
            self.raw_data = []

    def pre_validate(self, form: Any) -> None:
        if self.data is None and is_ambiguous(self.typed):
            raise ValidationError(
                _("This could mean two numbers. Write it without a dot or a comma.")
            )
        if self.data is None or self.data not in self.allowed:
            raise ValidationError(
                _(
                    "Use a whole number from %(low)s to %(high)s.",
                    low=ungrouped(self.allowed[0]),
                    high=ungrouped(self.allowed[-1]),
                )
            )

    def excuse(self) -> None:
        """Forget a bad value in a field that is hidden, where nobody could correct it."""
        if self.errors:
            self.process(None)
            self.raw_data, self.errors = None, []


class CheckboxField(BooleanField):
    """On when sent as "y". WTForms' own would also read "0" and "no" as on."""

    def process_formdata(self, valuelist: list[Any]) -> None:
        value = valuelist[0] if valuelist else ""
        self.data = value == "y"
        if value not in {"y", "", "n", "0"}:
            raise ValueError(_("Send “y” to switch this on, or leave it out."))


class MenuField(SelectField):
    def pre_validate(self, form: Any) -> None:
        if not any(option.checked for option in self):
            raise ValidationError(_("Not a valid choice."))


class RadiosField(MenuField, RadioField):
    """The same choice, with every option on show."""


def refuse(field: Field, message: str) -> None:
    field.errors = [*field.errors, message]
