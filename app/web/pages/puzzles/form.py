"""The rules to keep practising under."""

from app.game.messages import Message
from app.game.thumb import Rule
from app.web.components.fields import MenuField, WholeNumberField
from app.web.components.rules_form import RulesForm

SETS = range(1_000_000)


class MoreForm(RulesForm):
    class Meta:
        csrf = False  # This form only chooses what to show.

    seed = WholeNumberField(Message("Set number"), SETS, default=1)
    rule = MenuField(
        Message("Rule to practise"),
        choices={
            "": Message("All three"),
            Rule.HOLD.value: Message("Hold at N"),
            Rule.RACE.value: Message("End the race"),
            Rule.PACE.value: Message("Keep pace"),
        },
        default="",
    )
